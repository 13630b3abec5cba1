#include "views/export/image_export_dialog.h"

#include "model/core/string_utils.h"
#include "views/common/theme.h"
#include "views/common/widget_factory.h"
#include "views/controls/cycle_range_edit.h"
#include "views/export/image_export_requests.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QSpinBox>

namespace meadow {

ImageExportDialog::ImageExportDialog(const PlaybackController &player, ViewContent viewContent,
                                     ContentType contentType, QWidget *parent)
    : PrintableExportDialog(parent)
    , m_timeline(player.getTimeline())
    , m_cycle(player.getTargetTime().cycle)
    , m_viewContent(std::move(viewContent))
    , m_contentTypeComboBox(new QComboBox)
    , m_formatComboBox(new QComboBox)
    , m_widthSpinBox(makeSpinBox("width", 200, maxImageSizePx, 1000))
    , m_heightSpinBox(makeSpinBox("height", 200, maxImageSizePx, 560))
    , m_speedSpinBox(makeSpinBox("cyclesASecond", 1, 50, 2))
    , m_whiteBackgroundCheckBox(new QCheckBox(tr("&On white")))
    , m_cycleRangeEdit(new CycleRangeEdit(player.getConfig().cycleCount))
    , m_previewLabel(new RenderablePreview)
{
    m_contentTypeComboBox->setObjectName("subject");
    m_contentTypeComboBox->setAccessibleName(tr("What to export"));
    m_contentTypeComboBox->addItems({tr("The grid"), tr("The chart"), tr("The explanation"),
                                     tr("The rule overview"), tr("The run as an animated GIF"),
                                     tr("The run as a web page")});
    m_contentTypeComboBox->setCurrentIndex(contentType);
    m_formatComboBox->setObjectName("format");
    m_formatComboBox->setAccessibleName(tr("Format"));
    m_formatComboBox->addItems({u"PNG"_s, u"SVG"_s, u"PDF"_s});
    m_whiteBackgroundCheckBox->setChecked(true);
    auto *optionsWidget = new QWidget;
    auto *optionsLayout = new QVBoxLayout(optionsWidget);
    optionsLayout->setContentsMargins({});
    optionsLayout->addWidget(
        makeWidgetRow({m_contentTypeComboBox, m_formatComboBox, nullptr, m_cycleRangeEdit}));
    optionsLayout->addWidget(
        makeWidgetRow({makeLabeledField(tr("&Width"), m_widthSpinBox),
                       makeLabeledField(tr("&Height"), m_heightSpinBox),
                       makeLabeledField(tr("Cycles a &second"), m_speedSpinBox),
                       m_whiteBackgroundCheckBox, nullptr}));
    setUpLayout(optionsWidget, m_previewLabel);

    connect(m_contentTypeComboBox, &QComboBox::currentIndexChanged, this,
            &ImageExportDialog::updateControlsAndPreview);
    connect(m_whiteBackgroundCheckBox, &QCheckBox::toggled, this,
            &ImageExportDialog::updateControlsAndPreview);
    for (QSpinBox *spinBox : {m_widthSpinBox, m_heightSpinBox})
        connect(spinBox, &QSpinBox::valueChanged, this,
                &ImageExportDialog::updateControlsAndPreview);
    connect(m_previewLabel, &RenderablePreview::failed, this, &ImageExportDialog::setStatusText);
    updateControlsAndPreview();
}

ImageExportDialog::ContentType ImageExportDialog::getContentType() const
{
    return static_cast<ContentType>(m_contentTypeComboBox->currentIndex());
}

GridStyle ImageExportDialog::getGridStyle() const
{
    return {m_widthSpinBox->value(),
            m_whiteBackgroundCheckBox->isChecked() ? makeLightPalette() : palette(),
            m_viewContent.isSymbolMode};
}

Renderable ImageExportDialog::makeRenderable() const
{
    if (getContentType() == Chart)
        return m_viewContent.makeChartRenderable(
            {m_widthSpinBox->value(), m_heightSpinBox->value()}, getGridStyle().palette);
    if (getContentType() == Explanation)
        return m_viewContent.makeExplanationRenderable(getGridStyle());
    if (getContentType() == Rules)
        return m_viewContent.makeRulesRenderable(getGridStyle());
    return getContentType() == Grid
               ? makeGridRenderable(m_viewContent.layers, getGridStyle())
               : GifExporter::makeFrame(m_viewContent.layers.state, getGridStyle());
}

void ImageExportDialog::updateControlsAndPreview()
{
    const bool isStillImage = getContentType() != Gif && getContentType() != WebPage;
    setWindowTitle(isStillImage ? tr("Export a Picture") : tr("Export an Animation or a Web Page"));
    m_formatComboBox->setVisible(isStillImage);
    m_cycleRangeEdit->setVisible(!isStillImage);
    m_widthSpinBox->parentWidget()->setEnabled(getContentType() != WebPage);
    m_heightSpinBox->parentWidget()->setVisible(getContentType() == Chart);
    m_speedSpinBox->parentWidget()->setVisible(getContentType() == Gif);
    m_whiteBackgroundCheckBox->setEnabled(getContentType() != WebPage);
    setCopyAndPrintVisible(isStillImage);
    if (getContentType() == WebPage) {
        m_previewLabel->showText(tr(
            "One file for any browser, in which a student steps through the cycles and clicks a square for its reason."));
        return;
    }
    m_previewLabel->showRenderable(makeRenderable());
}

ExportRequest ImageExportDialog::makeRequest() const
{
    const int firstCycle = m_cycleRangeEdit->getFirstCycle();
    const int lastCycle = m_cycleRangeEdit->getLastCycle();
    if (getContentType() == WebPage)
        return makeWebPageRequest(m_timeline, firstCycle, lastCycle);
    if (getContentType() == Gif)
        return makeGifRequest(m_timeline, {getGridStyle(), firstCycle, lastCycle,
                                           static_cast<double>(m_speedSpinBox->value())});
    const RunConfig &config = m_timeline->getConfig();
    const QString runStem = config.formatFileStem(m_cycle);
    const QMap<ContentType, QString> fileStems{{Grid, runStem},
                                               {Chart, runStem + u"_chart"_s},
                                               {Explanation, runStem + u"_explanation"_s},
                                               {Rules, runStem + u"_rules"_s}};
    return makeImageRequest(fileStems.value(getContentType()), makeRenderable(),
                            static_cast<Renderable::Format>(m_formatComboBox->currentIndex()),
                            m_widthSpinBox->value(),
                            getContentType() == Grid ? std::optional(config.size) : std::nullopt);
}

} // namespace meadow
