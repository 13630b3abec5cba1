#pragma once

#include "model/session/comparison_session.h"

#include <QToolBar>

class QComboBox;
class QLineEdit;

namespace meadow {

class RuleSetComboBox;

/// Tool bar that selects the displayed file, its run parameters and the reference rules.
class CompareToolBar : public QToolBar
{
    Q_OBJECT

public:
    /// `inputActions` are the actions that load output; they are added at the start of the tool
    /// bar.
    CompareToolBar(ComparisonSession &session, const QList<QAction *> &inputActions,
                   QWidget *parent = nullptr);

    /// Returns the reference rules for the next output, used if their engine matches it. Null means
    /// automatic detection.
    const std::shared_ptr<const RuleSet> &getRules() const { return m_selectedRules; }
    void setRules(const std::shared_ptr<const RuleSet> &rules);
    /// Selects the workbench's `rules`; see RuleSetComboBox::selectWorkbenchRules().
    void setWorkbenchRules(const std::shared_ptr<const RuleSet> &rules);
    /// Until there is a report, `isLab` determines which detected rules the Rules box displays.
    void setProgramIsLab(bool isLab);
    /// If `acceptsWorld` is true, an initial world and a cycle count are accepted instead of run
    /// parameters.
    void setRunEditable(bool isEditable, bool acceptsWorld);

signals:
    void runSelected(const std::optional<meadow::RunParameters> &run);
    void rulesSelected();
    void inputRejected(const QString &message);

private:
    void updateControls();
    void updateRulesBox();
    void commitRun();

    ComparisonSession &m_session;
    std::shared_ptr<const RuleSet> m_selectedRules;
    std::optional<Engine>
        m_programEngine; ///< The program's engine; nullopt until a program directory is selected.
    QComboBox *m_fileBox;
    QLineEdit *m_runEdit;
    RuleSetComboBox *m_rulesBox;
    QAction *m_chooseWorldAction = nullptr;
    QAction *m_fileBoxAction = nullptr;
    QList<QAction *> m_runFieldActions;
};

} // namespace meadow
