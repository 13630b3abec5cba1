#pragma once

#include <QObject>

namespace meadow {

/// Scales the user interface of all windows.
class InterfaceScale : public QObject
{
    Q_OBJECT

public:
    explicit InterfaceScale(QObject *parent);
    /// Restores the original font size of the application, which outlives this object.
    ~InterfaceScale() override;

    double getFactor() const { return m_factor; }
    void setFactor(double factor);
    /// Returns the factor at which the application font has `pointSize`.
    double computeFactor(double pointSize) const;
    void increaseFactor();
    void decreaseFactor();
    void resetFactor() { setFactor(m_defaultFactor); }
    double getDefaultFactor() const { return m_defaultFactor; }
    /// Sets the factor that resetFactor() restores. A large `factor` raises the upper limit.
    void setDefaultFactor(double factor) { m_defaultFactor = factor; }

private:
    double m_originalPointSize;
    double m_factor = 1;
    double m_defaultFactor = 1;
};

} // namespace meadow
