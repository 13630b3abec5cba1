#pragma once

#include <QWidget>

class QSpinBox;

namespace meadow {

/// Two spin boxes for an inclusive cycle range. The first cycle is kept less than or equal to the
/// last cycle.
class CycleRangeEdit : public QWidget
{
    Q_OBJECT

public:
    explicit CycleRangeEdit(int maxCycle, QWidget *parent = nullptr);

    int getFirstCycle() const;
    int getLastCycle() const;
    int getCycleCount() const { return getLastCycle() - getFirstCycle() + 1; }

signals:
    void rangeChanged();

private:
    QSpinBox *m_firstCycleSpinBox;
    QSpinBox *m_lastCycleSpinBox;
};

} // namespace meadow
