#pragma once

#include "model/formats/text_exporter.h"
#include "model/session/cell_selection.h"
#include "views/export/image_export_dialog.h"

class QWidget;

namespace meadow {

class ActionRegistry;
class MessageBar;
class Workbench;

/// Exports the run, the displayed state or the rules to a file or to the clipboard.
class ExportController : public QObject
{
    Q_OBJECT

public:
    ExportController(const ActionRegistry &actions, const PlaybackController &player,
                     const CellSelection &selection, Workbench &workbench, QWidget *window);

private:
    using WriteCallback = std::function<void(QIODevice &)>;

    void connectRunActions(const ActionRegistry &actions);
    void connectWorldActions(const ActionRegistry &actions);

    void openTextExportDialog(TextExporter::Format format);
    /// Returns null if the current run has no transition yet.
    ImageExportDialog *openImageExportDialog(ImageExportDialog::ContentType contentType);
    void copyCycle(TextExporter::Format format);
    void copyCommand();

    void exportWorld();
    void exportWorldForLab();
    void confirmLossyExport(const QStringList &warnings, const WriteCallback &writeContent);
    void showWorldSaveDialog(const WriteCallback &writeContent);
    void exportRules();
    void startWriteTask(const QString &path, const WriteCallback &writeContent);

    const PlaybackController &m_player;
    const CellSelection &m_selection;
    Workbench &m_workbench;
    MessageBar &m_messageBar;
    QWidget *m_window;
    BackgroundTask m_copyTask{this};
    BackgroundTask m_validationTask{this};
};

} // namespace meadow
