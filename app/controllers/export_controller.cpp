#include "app/controllers/export_controller.h"

#include "app/action_registry.h"
#include "model/builtin/builtin_registry.h"
#include "model/core/string_utils.h"
#include "model/formats/world_file.h"
#include "model/io/file_utils.h"
#include "model/rule_file/rule_file.h"
#include "views/charts/population_chart_pane.h"
#include "views/common/file_dialogs.h"
#include "views/common/message_bar.h"
#include "views/common/message_box.h"
#include "views/export/text_export_dialog.h"
#include "views/grid/grid_pane.h"
#include "views/teaching/teaching_renderables.h"
#include "views/workbench/workbench.h"

#include <QAction>
#include <QClipboard>
#include <QDir>
#include <QGuiApplication>

namespace meadow {

namespace {

/// Large enough for the unannotated text of a grid of the maximum size.
constexpr qsizetype maxClipboardByteCount = qsizetype{20} << 20;

} // namespace

ExportController::ExportController(const ActionRegistry &actions, const PlaybackController &player,
                                   const CellSelection &selection, Workbench &workbench,
                                   QWidget *window)
    : QObject(window)
    , m_player(player)
    , m_selection(selection)
    , m_workbench(workbench)
    , m_messageBar(workbench.getMessageBar())
    , m_window(window)

{
    connectRunActions(actions);
    connectWorldActions(actions);
    connect(&m_copyTask, &BackgroundTask::failed, &m_messageBar, &MessageBar::showWarning);
    connect(&m_validationTask, &BackgroundTask::failed, &m_messageBar, &MessageBar::showWarning);
}

void ExportController::connectRunActions(const ActionRegistry &actions)
{
    actions.connectAction(ActionId::ExportTranscript, this,
                          [this] { openTextExportDialog(TextExporter::Format::Transcript); });
    actions.connectAction(ActionId::ExportPopulations, this,
                          [this] { openTextExportDialog(TextExporter::Format::Populations); });
    actions.connectAction(ActionId::ExportImage, this,
                          [this] { openImageExportDialog(ImageExportDialog::Grid); });
    actions.connectAction(ActionId::ExportAnimation, this,
                          [this] { openImageExportDialog(ImageExportDialog::Gif); });
    actions.connectAction(ActionId::Print, this, [this] {
        if (ImageExportDialog *dialog = openImageExportDialog(ImageExportDialog::Grid))
            dialog->showPrintDialog();
    });
    actions.connectAction(ActionId::CopyCycle, this,
                          [this] { copyCycle(TextExporter::Format::Transcript); });
    actions.connectAction(ActionId::CopyAnnotatedCycle, this,
                          [this] { copyCycle(TextExporter::Format::Annotated); });
    QAction *copyCommandAction =
        actions.connectAction(ActionId::CopyJavaCommand, this, &ExportController::copyCommand);
    connect(&m_player, &PlaybackController::configChanged, this, [this, copyCommandAction] {
        copyCommandAction->setEnabled(
            !builtin::formatAssignmentCommand(m_player.getConfig()).isEmpty());
    });
}

void ExportController::connectWorldActions(const ActionRegistry &actions)
{
    actions.connectAction(ActionId::ExportRules, this, &ExportController::exportRules);
    QAction *worldAction =
        actions.connectAction(ActionId::ExportWorld, this, &ExportController::exportWorld);
    QAction *labWorldAction =
        actions.connectAction(ActionId::ExportLabWorld, this, &ExportController::exportWorldForLab);
    const auto updateActions = [this, worldAction, labWorldAction] {
        const bool hasCurrentState = m_player.isTransitionCurrent();
        worldAction->setEnabled(hasCurrentState);
        labWorldAction->setVisible(
            hasCurrentState && getWorldFormat(m_player.getTransition()->getRules()).labFormat);
    };
    connect(&m_player, &PlaybackController::configChanged, this, updateActions);
    connect(&m_player, &PlaybackController::transitionChanged, this, updateActions);
    updateActions();
}

void ExportController::openTextExportDialog(TextExporter::Format format)
{
    (new TextExportDialog(m_player, format, m_window))->openWithAutoDelete(m_messageBar);
}

ImageExportDialog *
ExportController::openImageExportDialog(ImageExportDialog::ContentType contentType)
{
    if (!m_player.isTransitionCurrent())
        return nullptr;
    const std::shared_ptr<const Transition> transition = m_player.getTransition();
    const ImageExportDialog::ViewContent viewContent{
        m_workbench.getGridPane().makeExportLayers(),
        m_workbench.getGridPane().getSymbolModeAction()->isChecked(),
        std::bind_front(&PopulationChartPane::makeRenderable, &m_workbench.getChartPane()),
        std::bind_front(makeExplanationRenderable,
                        transition->explainCell(m_selection.getPosition()),
                        transition->getRules().getCellTypes()),
        [transition](const GridStyle &style) {
            return makeRuleOverviewRenderable(transition->getRules(), style);
        }};
    auto *dialog = new ImageExportDialog(m_player, viewContent, contentType, m_window);
    dialog->openWithAutoDelete(m_messageBar);
    return dialog;
}

void ExportController::copyCycle(TextExporter::Format format)
{
    const int cycle = m_player.getTargetTime().cycle;
    m_copyTask.startTask(
        [exporter = TextExporter{.format = format, .firstCycle = cycle, .lastCycle = cycle},
         timeline = m_player.getTimeline()](const ProgressReporter &progress) {
            return exporter.makePreview(*timeline, maxClipboardByteCount, progress);
        },
        [this, cycle](const TextExporter::Preview &preview) {
            if (!preview.isComplete) {
                m_messageBar.showWarning(
                    tr("Cycle %1 is too large for the clipboard. Export it to a file instead.")
                        .arg(cycle));
                return;
            }
            QGuiApplication::clipboard()->setText(preview.text);
            m_messageBar.showInfo(tr("Cycle %1 was copied.").arg(cycle));
        });
}

void ExportController::copyCommand()
{
    const QString command = builtin::formatAssignmentCommand(m_player.getConfig());
    QGuiApplication::clipboard()->setText(command);
    m_messageBar.showInfo(tr("The command \"%1\" was copied.").arg(command));
}

void ExportController::exportWorld()
{
    showWorldSaveDialog([state = m_player.getTransition()->getSharedCurrentState()](
                            QIODevice &file) { writeWorld(file, *state); });
}

void ExportController::exportWorldForLab()
{
    const auto state = m_player.getTransition()->getSharedCurrentState();
    const LabWorldFormat *format = getWorldFormat(state->getRules()).labFormat;
    if (!format)
        return;
    m_validationTask.startTask(
        [state, format](const ProgressReporter &) {
            return format->listExportWarnings(state->toInitialState(), state->getRules());
        },
        [this, state, format](const QStringList &warnings) {
            confirmLossyExport(warnings, [state, format](QIODevice &file) {
                BufferedWriter writer(file);
                format->writeWorld(writer, state->toInitialState(), state->getRules());
                writer.flushBuffer();
            });
        });
}

void ExportController::confirmLossyExport(const QStringList &warnings,
                                          const WriteCallback &writeContent)
{
    if (warnings.isEmpty()) {
        showWorldSaveDialog(writeContent);
        return;
    }
    showMessageBox(m_window,
                   {.title = tr("Export for the Original Lab"),
                    .text = tr("The lab's files cannot hold all of this world."),
                    .informativeText = warnings.join(u'\n'),
                    .standardButtons = QMessageBox::Cancel,
                    .customButtons = {{tr("&Export the Rest…"), QMessageBox::AcceptRole}}},
                   this, [this, writeContent](QMessageBox::ButtonRole role) {
                       if (role == QMessageBox::AcceptRole)
                           showWorldSaveDialog(writeContent);
                   });
}

void ExportController::showWorldSaveDialog(const WriteCallback &writeContent)
{
    const WorldFormat &format = getWorldFormat(m_player.getTransition()->getRules());
    showSaveFileDialog(
        m_window, tr("Export World"), format.getDefaultFileName(), format.fileFormat,
        [this, writeContent](const QString &path) { startWriteTask(path, writeContent); });
}

void ExportController::exportRules()
{
    const auto rules = m_player.getConfig().rules;
    showSaveFileDialog(
        m_window, tr("Export Rules"),
        FileFormat::fromId(FileFormatId::Rules).makeFileName(rules->getMetadata().name),
        FileFormatId::Rules, [this, rules](const QString &path) {
            startWriteTask(
                path, [rules](QIODevice &file) { file.write(formatRuleFile(*rules).toUtf8()); });
        });
}

void ExportController::startWriteTask(const QString &path, const WriteCallback &writeContent)
{
    // Uses one task per file, since starting an export must not cancel a running export.
    auto *task = new BackgroundTask(this);
    connect(task, &BackgroundTask::failed, &m_messageBar, &MessageBar::showWarning);
    connect(task, &BackgroundTask::failed, task, &QObject::deleteLater);
    task->startTask(
        [path, writeContent](const ProgressReporter &) {
            saveAtomically(path, writeContent);
            return QDir::toNativeSeparators(path);
        },
        [this, task](const QString &writtenPath) {
            m_messageBar.showInfo(tr("%1 was written.").arg(writtenPath));
            task->deleteLater();
        });
}

} // namespace meadow
