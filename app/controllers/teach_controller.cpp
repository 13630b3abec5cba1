#include "app/controllers/teach_controller.h"

#include "app/action_registry.h"
#include "views/common/action_factory.h"
#include "views/common/message_bar.h"
#include "views/common/widget_factory.h"
#include "views/common/window_utils.h"
#include "views/grid/grid_pane.h"
#include "views/teaching/quiz_window.h"
#include "views/teaching/rule_frequency_pane.h"
#include "views/teaching/rule_overview_window.h"
#include "views/teaching/walkthrough_window.h"
#include "views/teaching/worksheet_dialog.h"
#include "views/workbench/workbench.h"

#include <QDockWidget>
#include <QLabel>
#include <QToolButton>

namespace meadow {

TeachController::TeachController(const ActionRegistry &actions, Document &document,
                                 FileController &fileController, Workbench &workbench,
                                 QMainWindow *window)
    : QObject(window)
    , m_document(document)
    , m_fileController(fileController)
    , m_workbench(workbench)
    , m_window(window)
    , m_ruleOverviewAction(actions.connectAction(ActionId::ShowRuleOverview, this,
                                                 &TeachController::showRuleOverview))
{
    actions.connectAction(ActionId::ShowWalkthrough, this, [this] { showWalkthrough(false); });
    actions.connectAction(ActionId::ShowCellWalkthrough, this, [this] { showWalkthrough(true); });
    actions.connectAction(ActionId::ShowQuiz, this, &TeachController::showQuiz);
    actions.connectAction(ActionId::ToggleRuleFinder, this, &TeachController::toggleRuleFinder);
    actions.connectAction(ActionId::ExportWorksheets, this, [this] {
        (new WorksheetDialog(m_document.getPlayer().getConfig().rules, m_window))
            ->openWithAutoDelete(m_workbench.getMessageBar());
    });
}

void TeachController::showProjectorWindow(ProjectorWindow &projectorWindow)
{
    m_document.getPlaybackTimer().setPlaying(false);
    projectorWindow.setSymbolMode(m_workbench.getGridPane().getSymbolModeAction()->isChecked());
    // Copies the main window's geometry and state, so that `presentationWindow` opens on the same
    // screen, such as a projector.
    projectorWindow.setGeometry(m_window->geometry());
    projectorWindow.setWindowState(m_window->windowState());
    bringToFront(projectorWindow);
    projectorWindow.setFocus();
}

void TeachController::showWalkthrough(bool startsAtSelection)
{
    PlaybackController &player = m_document.getPlayer();
    if (!m_walkthroughWindow) {
        m_walkthroughWindow = new WalkthroughWindow(m_window);
        m_walkthroughWindow->addAction(m_ruleOverviewAction);
        connect(m_walkthroughWindow, &ProjectorWindow::closed, this, [this, &player] {
            const Walkthrough &walkthrough = m_walkthroughWindow->getWalkthrough();
            const bool hasAdvanced = walkthrough.getCycle() != m_walkthroughStartCycle
                                     || !walkthrough.getFrame().position;
            if (hasAdvanced && walkthrough.getFrame().transition
                && walkthrough.getTimeline() == player.getTimeline())
                player.seekTo({walkthrough.getCycle() - (walkthrough.getFrame().position ? 1 : 0)});
        });
    }
    const SimulationTime currentTime = player.getTargetTime();
    const bool usesCurrentCycle =
        currentTime.cycle > 0
        && (startsAtSelection || currentTime.tic != SimulationTime::completeCycle);
    m_walkthroughStartCycle = currentTime.cycle + (usesCurrentCycle ? 0 : 1);
    m_walkthroughWindow->getWalkthrough().openCycle(
        player.getTimeline(),
        usesCurrentCycle ? currentTime : SimulationTime{m_walkthroughStartCycle},
        startsAtSelection ? std::optional(m_document.getSelection().getPosition()) : std::nullopt);
    showProjectorWindow(*m_walkthroughWindow);
}

void TeachController::showQuiz()
{
    if (!m_quizWindow)
        m_quizWindow = new QuizWindow(m_window);
    const PlaybackController &player = m_document.getPlayer();
    m_quizWindow->getQuiz().openRun(player.getTimeline(), player.getTargetTime(),
                                    m_document.getSelection().getPosition());
    showProjectorWindow(*m_quizWindow);
}

void TeachController::showRuleOverview()
{
    const PlaybackController &player = m_document.getPlayer();
    if (!m_ruleOverviewWindow) {
        m_ruleOverviewWindow = new RuleOverviewWindow(m_window);
        connect(&player, &PlaybackController::configChanged, this, [this, &player] {
            if (m_ruleOverviewWindow->isVisible())
                m_ruleOverviewWindow->setRules(*player.getConfig().rules);
        });
    }
    m_ruleOverviewWindow->setRules(*player.getConfig().rules);
    showProjectorWindow(*m_ruleOverviewWindow);
}

void TeachController::toggleRuleFinder()
{
    if (!m_finderDock) {
        m_finderDock = new QDockWidget(tr("Find an Example"), m_window);
        auto *finder = new RuleOccurrenceFinder(m_document.getPlayer(), m_document.getSelection(),
                                                m_finderDock);
        m_finderDock->setFeatures(QDockWidget::NoDockWidgetFeatures);
        // The default title bar of QDockWidget would ignore the interface scale.
        QAction *closeAction = makeAction(m_finderDock, tr("Close"), {}, QStringLiteral("close"));
        connect(closeAction, &QAction::triggered, this, &TeachController::toggleRuleFinder);
        m_finderDock->setTitleBarWidget(makeWidgetRow(
            {makeHeadingLabel(m_finderDock->windowTitle()), makeActionButton(closeAction)}));
        m_finderDock->setWidget(new RuleFrequencyPane(m_document.getPlayer(), *finder));
        m_window->addDockWidget(Qt::RightDockWidgetArea, m_finderDock);
        m_finderDock->hide();
        connect(finder, &RuleOccurrenceFinder::occurrenceFound, this,
                &TeachController::goToOccurrence);
        connect(finder, &RuleOccurrenceFinder::failed, &m_workbench.getMessageBar(),
                &MessageBar::showWarning);
    }
    m_finderDock->setVisible(m_finderDock->isHidden());
    (m_finderDock->isHidden() ? &m_workbench : m_finderDock->widget())->setFocus();
}

void TeachController::goToOccurrence(const RuleOccurrence &occurrence)
{
    const std::optional<Position> position = occurrence.time.tic == SimulationTime::completeCycle
                                                 ? std::optional(occurrence.position)
                                                 : std::nullopt;
    if (occurrence.exampleConfig) {
        m_fileController.confirmAndOpenRun(tr("Find an Example"),
                                           {*occurrence.exampleConfig, occurrence.time, position});
        m_workbench.getMessageBar().showWarning(tr(
            "That rule never fired in your run, so this is the smallest world that was found to show it. Undo takes you back."));
        return;
    }
    m_document.getRunSession().goTo(occurrence.time, position);
}

} // namespace meadow
