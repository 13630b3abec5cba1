#include "app/controllers/compare_controller.h"

#include "app/action_registry.h"
#include "app/controllers/file_controller.h"
#include "app/settings.h"
#include "model/checking/tracer_export.h"
#include "model/core/user_error.h"
#include "views/common/file_dialogs.h"
#include "views/common/message_bar.h"
#include "views/common/message_box.h"
#include "views/common/window_utils.h"
#include "views/compare/check_tool_bar.h"
#include "views/compare/compare_window.h"
#include "views/grading/assignment_form.h"
#include "views/grading/grading_window.h"

#include <QSettings>

namespace meadow {

CompareController::CompareController(const ActionRegistry &actions, Document &document,
                                     FileController &fileController, MessageBar &messageBar,
                                     QWidget *window)
    : QObject(window)
    , m_document(document)
    , m_fileController(fileController)
    , m_messageBar(messageBar)
    , m_window(window)
{
    connect(&document, &Document::opened, this, [this] { m_isDiagnosisOpen = false; });
    actions.connectAction(ActionId::CompareOutput, this, [this] { showCompareWindow(); });
    actions.connectAction(ActionId::CompareClipboard, this,
                          [this] { showCompareWindow().pasteOutput(); });
    actions.connectAction(ActionId::CheckProgram, this,
                          [this] { showCompareWindow().showCheckToolBar(); });
    actions.connectAction(ActionId::GradeClass, this, &CompareController::showGradingWindow);
    actions.connectAction(ActionId::SaveTracer, this, [this] {
        showDirectoryDialog(m_window, tr("Choose the Lab's huglife Folder"),
                            [this](const QString &directory) { saveTracer(directory); });
    });
}

QWidget &CompareController::compareFiles(const QStringList &paths,
                                         const std::shared_ptr<const RuleSet> &rules)
{
    CompareWindow &window = showCompareWindow();
    if (rules)
        window.setRules(rules);
    window.openFiles(paths);
    return *m_compareWindow;
}

bool CompareController::hasUnsavedGrades() const
{
    return m_gradingWindow && m_gradingWindow->getSession().hasUnsavedScores();
}

void CompareController::confirmUnsavedGrades(const std::function<void()> &continuation)
{
    if (m_gradingWindow)
        m_gradingWindow->confirmUnsavedGrades(continuation);
    else
        continuation();
}

CompareWindow &CompareController::showCompareWindow()
{
    if (!m_compareWindow) {
        m_compareWindow = new CompareWindow(m_window);
        CheckToolBar *checkToolBar = &m_compareWindow->getCheckToolBar();
        restoreCheckSettings(QSettings(), *checkToolBar);
        connect(checkToolBar, &CheckToolBar::checkRequested, this, [checkToolBar] {
            QSettings settings;
            saveCheckSettings(settings, *checkToolBar);
        });
        connect(m_compareWindow, &CompareWindow::rulesComparisonRequested, this,
                [this](const RunConfig &studentConfig, const RunConfig &referenceConfig) {
                    m_compareWindow->close();
                    m_window->activateWindow();
                    m_fileController.confirmUnsavedChanges([this, studentConfig, referenceConfig] {
                        m_document.openRun({studentConfig, {1}});
                        m_isDiagnosisOpen = true;
                        m_document.getBaselineRun().pinRun(referenceConfig);
                        emit diagnosisOpened();
                    });
                });
    }
    if (!m_isDiagnosisOpen)
        m_compareWindow->syncWorkbenchRules(m_document.getPlayer().getConfig().rules);
    bringToFront(*m_compareWindow);
    return *m_compareWindow;
}

void CompareController::showGradingWindow()
{
    if (!m_gradingWindow) {
        m_gradingWindow = new GradingWindow(m_window);
        connect(m_gradingWindow, &GradingWindow::studentOpened, this,
                [this](const QString &name, const QList<ProgramOutput> &outputs,
                       const std::shared_ptr<const RuleSet> &rules) {
                    showCompareWindow().openStudentOutputs(name, outputs, rules);
                });
    }
    if (!m_isDiagnosisOpen)
        m_gradingWindow->getForm().syncWorkbenchRules(m_document.getPlayer().getConfig().rules);
    bringToFront(*m_gradingWindow);
}

void CompareController::saveTracer(const QString &directory)
{
    try {
        showMessageBox(m_window, {.title = tr("The Tracer Was Saved"),
                                  .text = exportTracerFiles(directory),
                                  .textFormat = Qt::PlainText,
                                  .isTextSelectable = true});
    } catch (const UserError &error) {
        m_messageBar.showWarning(error.getMessage());
    }
}

} // namespace meadow
