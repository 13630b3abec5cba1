#pragma once

#include "model/formats/text_exporter.h"
#include "model/session/playback_controller.h"
#include "views/export/export_dialog_base.h"

class QCheckBox;
class QComboBox;
class QPlainTextEdit;

namespace meadow {

class CycleRangeEdit;

/// Exports a run as text, with a selectable format and cycle range and a preview.
class TextExportDialog : public ExportDialogBase
{
    Q_OBJECT

public:
    TextExportDialog(const PlaybackController &player, TextExporter::Format format,
                     QWidget *parent = nullptr);

protected:
    ExportRequest makeRequest() const override;

private:
    TextExporter makeExporter() const;
    void updatePreview();

    std::shared_ptr<Timeline> m_timeline;
    QComboBox *m_formatComboBox;
    QCheckBox *m_detailsCheckBox;
    CycleRangeEdit *m_cycleRangeEdit;
    QPlainTextEdit *m_previewEdit;
    BackgroundTask m_previewTask{this};
};

} // namespace meadow
