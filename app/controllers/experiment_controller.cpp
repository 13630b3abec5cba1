#include "app/controllers/experiment_controller.h"

#include "app/action_registry.h"
#include "views/common/window_utils.h"
#include "views/sweep/experiment_window.h"
#include "views/sweep/sweep_results_pane.h"

namespace meadow {

ExperimentController::ExperimentController(const ActionRegistry &actions, Document &document,
                                           FileController &fileController, QWidget *window)
    : QObject(window)
    , m_document(document)
    , m_fileController(fileController)
    , m_window(window)
{
    actions.connectAction(ActionId::ShowExperiment, this,
                          &ExperimentController::showExperimentWindow);
}

void ExperimentController::showExperimentWindow()
{
    if (!m_experimentWindow) {
        m_experimentWindow = new ExperimentWindow(m_window);
        connect(&m_experimentWindow->getResultsPane(), &SweepResultsPane::runSelected, this,
                &ExperimentController::openRun);
    }
    m_experimentWindow->setConfig(m_document.getPlayer().getConfig());
    bringToFront(*m_experimentWindow);
}

void ExperimentController::openRun(const RunConfig &config, int cycle)
{
    // Hides the Experiment window because it would cover the workbench. The hidden window retains
    // its results.
    m_experimentWindow->hide();
    m_window->activateWindow();
    m_fileController.confirmAndOpenRun(tr("Open a Run of the Experiment"), {config, {cycle}});
}

} // namespace meadow
