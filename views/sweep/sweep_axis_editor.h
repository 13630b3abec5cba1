#pragma once

#include "model/sweep/sweep_results.h"

#include <QObject>

class QComboBox;
class QLineEdit;
class QWidget;

namespace meadow {

/// The two fields that define one axis of a sweep: its parameter, and the text of its values.
class SweepAxisEditor : public QObject
{
    Q_OBJECT

public:
    /// `noneText` is the choice for no parameter. The fields are children of `parent`, which must
    /// lay them out.
    SweepAxisEditor(QString noneText, QWidget *parent);

    QComboBox &getParameterComboBox() const { return *m_parameterComboBox; }
    QLineEdit &getValuesEdit() const { return *m_valuesEdit; }

    /// If `keepsSelection` is true, a parameter whose label is unchanged stays selected.
    void setParameters(const QList<SweepParameter> &parameters, bool keepsSelection);
    void setEnabled(bool isEnabled);
    /// Returns the axis, or nullopt if the editor is disabled or no parameter is selected. The axis
    /// has no values if their text is invalid.
    std::optional<SweepAxis> getAxis() const;

signals:
    void changed();

private:
    const SweepParameter *findParameter() const;
    void setDefaultValueRange();

    QString m_noneText;
    QList<SweepParameter> m_parameters;
    QComboBox *m_parameterComboBox;
    QLineEdit *m_valuesEdit;
};

} // namespace meadow
