#include "app/controllers/edit_controller.h"

#include "app/action_registry.h"
#include "model/builtin/document_loader.h"
#include "model/core/limits.h"
#include "views/common/message_bar.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QInputDialog>

namespace meadow {

EditController::EditController(const ActionRegistry &actions, Document &document,
                               MessageBar &messageBar, QWidget *window)
    : QObject(window)
    , m_document(document)
    , m_messageBar(messageBar)
    , m_window(window)
{
    actions.connectAction(ActionId::ClearGrid, this,
                          [this] { m_document.applyGridEdit({.clearsGrid = true}); });
    actions.connectAction(ActionId::ResizeGrid, this, &EditController::showResizeDialog);
    actions.connectAction(ActionId::PasteGrid, this, &EditController::pasteGrid);
    actions.getAction(ActionId::ClearGrid)->setIconText(tr("Clear"));
    actions.getAction(ActionId::ResizeGrid)->setIconText(tr("Resize…"));
    actions.getAction(ActionId::PasteGrid)->setIconText(tr("Paste"));
    connect(&m_editTask, &BackgroundTask::failed, &messageBar, &MessageBar::showWarning);
    connect(&document, &Document::changed, &m_editTask, &BackgroundTask::cancelTask);
}

void EditController::showResizeDialog()
{
    m_document.getPlaybackTimer().setPlaying(false);
    auto *dialog = new QInputDialog(m_window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Resize the World"));
    dialog->setLabelText(tr("The world as it is now becomes the start of a run of this size:"));
    dialog->setIntRange(1, limits::maxGridSize);
    dialog->setIntValue(m_document.getPlayer().getConfig().size);
    connect(dialog, &QInputDialog::intValueSelected, this, &EditController::resizeGrid);
    dialog->open();
}

void EditController::resizeGrid(int size)
{
    const PlaybackController &player = m_document.getPlayer();
    m_editTask.startTask(
        [timeline = player.getTimeline(),
         time = player.getTargetTime()](const ProgressReporter &progress) {
            return std::make_shared<InitialState>(
                timeline->computeTransition(time, progress)->getCurrentState().toInitialState());
        },
        [this, size](const std::shared_ptr<InitialState> &initialState) {
            const RunConfig &previousConfig = m_document.getPlayer().getConfig();
            restartRun(tr("Resize the World"),
                       {previousConfig.rules, size, previousConfig.cycleCount, previousConfig.seed,
                        initialState});
        });
}

void EditController::pasteGrid()
{
    const QString text = QGuiApplication::clipboard()->text();
    if (text.trimmed().isEmpty()) {
        m_messageBar.showWarning(tr("There is no text on the clipboard."));
        return;
    }
    m_editTask.startTask(
        [text, currentConfig = m_document.getPlayer().getConfig()](const ProgressReporter &) {
            return loadPastedWorld(text, currentConfig);
        },
        [this](const LoadResult &loadResult) {
            const RunConfig &pastedConfig = loadResult.lesson.config;
            const RunConfig &currentConfig = m_document.getPlayer().getConfig();
            if (pastedConfig.rules == currentConfig.rules
                && pastedConfig.size == currentConfig.size)
                m_document.applyGridEdit({true, pastedConfig.initialState->placements});
            else
                restartRun(tr("Paste a Grid"), pastedConfig);
            if (!loadResult.warnings.isEmpty())
                m_messageBar.showWarning(loadResult.warnings.mid(0, 5).join(u'\n'));
        });
}

void EditController::restartRun(const QString &commandName, const RunConfig &config)
{
    m_document.getPlaybackTimer().setPlaying(false);
    m_document.applyChange(commandName, m_document.getLesson().withConfig(config));
    m_document.getPlayer().seekTo({});
    m_messageBar.showInfo(tr("The run starts over from this world, as cycle 0."));
}

} // namespace meadow
