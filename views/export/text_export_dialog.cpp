#include "views/export/text_export_dialog.h"

#include "views/common/text_utils.h"
#include "views/common/widget_factory.h"
#include "views/controls/cycle_range_edit.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QPlainTextEdit>

#include <array>

namespace meadow {

namespace {

constexpr qsizetype maxPreviewByteCount = 24'000;

FileFormatId getTextFileFormat(TextExporter::Format format)
{
    constexpr std::array fileFormats{FileFormatId::Transcript, FileFormatId::AnnotatedTranscript,
                                     FileFormatId::Populations, FileFormatId::Trace};
    return fileFormats.at(static_cast<size_t>(format));
}

} // namespace

TextExportDialog::TextExportDialog(const PlaybackController &player, TextExporter::Format format,
                                   QWidget *parent)
    : ExportDialogBase(parent)
    , m_timeline(player.getTimeline())
    , m_formatComboBox(new QComboBox)
    , m_detailsCheckBox(new QCheckBox(player.getConfig().rules->getAttributeOptionText()))
    , m_cycleRangeEdit(new CycleRangeEdit(player.getConfig().cycleCount))
    , m_previewEdit(new QPlainTextEdit)
{
    setWindowTitle(tr("Export as Text"));
    using enum TextExporter::Format;
    m_formatComboBox->setObjectName("form");
    m_formatComboBox->setAccessibleName(tr("Form"));
    for (const TextExporter::Format textFormat : {Transcript, Annotated, Populations, Trace}) {
        if (textFormat != Trace || player.getConfig().rules->hasTics())
            m_formatComboBox->addItem(FileFormat::fromId(getTextFileFormat(textFormat)).name,
                                      QVariant::fromValue(textFormat));
    }
    m_formatComboBox->setCurrentIndex(static_cast<int>(format));
    m_previewEdit->setAccessibleName(tr("Preview"));
    m_previewEdit->setReadOnly(true);
    m_previewEdit->setTabChangesFocus(true);
    m_previewEdit->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_previewEdit->setFont(makeMonospaceFont(font()));
    setUpLayout(makeWidgetRow({m_formatComboBox, m_detailsCheckBox, nullptr, m_cycleRangeEdit}),
                m_previewEdit);
    resize(780, 500);

    connect(m_cycleRangeEdit, &CycleRangeEdit::rangeChanged, this,
            &TextExportDialog::updatePreview);
    connect(m_formatComboBox, &QComboBox::currentIndexChanged, this,
            &TextExportDialog::updatePreview);
    connect(m_detailsCheckBox, &QCheckBox::toggled, this, &TextExportDialog::updatePreview);
    connect(&m_previewTask, &BackgroundTask::failed, this, &TextExportDialog::setStatusText);
    updatePreview();
}

TextExporter TextExportDialog::makeExporter() const
{
    return {m_formatComboBox->currentData().value<TextExporter::Format>(),
            m_detailsCheckBox->isChecked(), m_cycleRangeEdit->getFirstCycle(),
            m_cycleRangeEdit->getLastCycle()};
}

ExportRequest TextExportDialog::makeRequest() const
{
    const TextExporter exporter = makeExporter();
    const RunConfig &config = m_timeline->getConfig();
    // Estimated bytes per cell, indexed by format, assuming that about half of the cells are
    // occupied.
    const std::array bytesPerCell{exporter.includesAttributes ? 3.0 : 1.0, 30.0, 0.0, 45.0};
    const auto formatIndex = static_cast<int>(exporter.format);
    return {config.formatFileStem(exporter.lastCycle), getTextFileFormat(exporter.format),
            (bytesPerCell.at(formatIndex) * config.size * config.size + 20)
                * m_cycleRangeEdit->getCycleCount(),
            makeAtomicFileWriter([exporter, timeline = m_timeline](
                                     QIODevice &file, const ProgressReporter &progress) {
                exporter.writeRun(*timeline, file, progress);
            })};
}

void TextExportDialog::updatePreview()
{
    m_detailsCheckBox->setEnabled(makeExporter().format == TextExporter::Format::Transcript
                                  || makeExporter().format == TextExporter::Format::Annotated);
    setStatusText(tr("Preparing the preview…"));
    m_previewTask.startTask(
        [exporter = makeExporter(), timeline = m_timeline](const ProgressReporter &progress) {
            return exporter.makePreview(*timeline, maxPreviewByteCount, progress);
        },
        [this](const TextExporter::Preview &preview) {
            m_previewEdit->setPlainText(preview.text);
            setStatusText(preview.isComplete ? QString()
                                             : tr("The preview shows only the beginning."));
        });
}

} // namespace meadow
