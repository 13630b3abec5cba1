#pragma once

#include "model/grading/batch_grader.h"
#include "model/grading/grading_request.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QFormLayout;
class QLineEdit;

namespace meadow {

class RuleSetComboBox;

/// Form for the submission source and the grading options.
class AssignmentForm : public QWidget
{
    Q_OBJECT

public:
    explicit AssignmentForm(QWidget *parent = nullptr);

    /// Returns the request that the form describes. Throws UserError if a required field is empty
    /// or a value is invalid.
    GradingRequest getRequest() const;
    void setSource(const QString &path);
    /// Preselects the workbench's `rules`. A selection in this form is kept until `rules` changes.
    void syncWorkbenchRules(const std::shared_ptr<const RuleSet> &rules);
    /// Selects the Lab method if `isHugLife` is true, and the Programs method otherwise.
    void selectExecutionMethod(bool isHugLife);

signals:
    void submitted();

private:
    enum GradingMethod { Outputs, Programs, Lab };

    QLineEdit *addField(const QString &label, const char *name, const QString &placeholder);
    QLineEdit *addDirectoryField(const QString &label, const char *name,
                                 const QString &placeholder);
    void updateRowVisibility();

    QFormLayout *m_formLayout;
    QLineEdit *m_sourceEdit;
    RuleSetComboBox *m_rulesComboBox;
    QComboBox *m_methodComboBox;
    QDoubleSpinBox *m_timeoutSpinBox;
    QCheckBox *m_sandboxCheckBox;
    QLineEdit *m_runsEdit = nullptr;
    QLineEdit *m_suiteKeyEdit = nullptr;
    QLineEdit *m_buildCommandEdit = nullptr;
    QLineEdit *m_runCommandEdit = nullptr;
    QLineEdit *m_labDirectoryEdit = nullptr;
    QLineEdit *m_starterDirectoryEdit = nullptr;
    QLineEdit *m_toolDirectoryEdit = nullptr;
    QLineEdit *m_classPathEdit = nullptr;
    std::shared_ptr<const RuleSet> m_workbenchRules;
    bool m_hasUserSelectedRules = false;
};

} // namespace meadow
