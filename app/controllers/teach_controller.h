#pragma once

#include "app/controllers/file_controller.h"
#include "app/document.h"
#include "model/session/rule_occurrence_finder.h"

class QAction;
class QDockWidget;
class QMainWindow;

namespace meadow {

class ActionRegistry;
class QuizWindow;
class ProjectorWindow;
class RuleOverviewWindow;
class WalkthroughWindow;
class Workbench;

/// Handles the actions that open the walkthrough, the rule finder, the quiz, the rule overview
/// and the worksheet dialog.
class TeachController : public QObject
{
    Q_OBJECT

public:
    TeachController(const ActionRegistry &actions, Document &document,
                    FileController &fileController, Workbench &workbench, QMainWindow *window);

private:
    void showWalkthrough(bool startsAtSelection);
    void showQuiz();
    void showRuleOverview();
    void toggleRuleFinder();
    void goToOccurrence(const RuleOccurrence &occurrence);
    void showProjectorWindow(ProjectorWindow &projectorWindow);

    Document &m_document;
    FileController &m_fileController;
    Workbench &m_workbench;
    QMainWindow *m_window;
    QAction *m_ruleOverviewAction;
    WalkthroughWindow *m_walkthroughWindow = nullptr;
    QuizWindow *m_quizWindow = nullptr;
    RuleOverviewWindow *m_ruleOverviewWindow = nullptr;
    QDockWidget *m_finderDock = nullptr;
    int m_walkthroughStartCycle = 0;
};

} // namespace meadow
