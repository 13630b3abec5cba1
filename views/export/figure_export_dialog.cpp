#include "views/export/figure_export_dialog.h"

#include "model/core/string_utils.h"
#include "views/common/theme.h"
#include "views/common/widget_factory.h"
#include "views/export/image_export_requests.h"
#include "views/export/renderable_preview.h"

#include <QCheckBox>
#include <QComboBox>
#include <QSpinBox>

namespace meadow {

FigureExportDialog::FigureExportDialog(QList<ExportFigure> figures, QWidget *parent)
    : PrintableExportDialog(parent)
    , m_figures(std::move(figures))
    , m_figureComboBox(new QComboBox)
    , m_formatComboBox(new QComboBox)
    , m_widthSpinBox(makeSpinBox("width", 200, maxImageSizePx, 1000))
    , m_heightSpinBox(makeSpinBox("height", 200, maxImageSizePx, 560))
    , m_whiteBackgroundCheckBox(new QCheckBox(tr("&On white")))
    , m_preview(new RenderablePreview)
{
    setWindowTitle(tr("Export a Picture"));
    m_figureComboBox->setObjectName("subject");
    m_figureComboBox->setAccessibleName(tr("What to export"));
    for (const ExportFigure &figure : std::as_const(m_figures))
        m_figureComboBox->addItem(figure.name);
    m_formatComboBox->setObjectName("format");
    m_formatComboBox->setAccessibleName(tr("Format"));
    m_formatComboBox->addItems({u"PNG"_s, u"SVG"_s, u"PDF"_s});
    m_whiteBackgroundCheckBox->setChecked(true);
    setUpLayout(makeWidgetRow({m_figureComboBox, m_formatComboBox, nullptr,
                               makeLabeledField(tr("&Width"), m_widthSpinBox),
                               makeLabeledField(tr("&Height"), m_heightSpinBox),
                               m_whiteBackgroundCheckBox}),
                m_preview);

    connect(m_figureComboBox, &QComboBox::currentIndexChanged, this,
            &FigureExportDialog::updatePreview);
    connect(m_whiteBackgroundCheckBox, &QCheckBox::toggled, this,
            &FigureExportDialog::updatePreview);
    for (QSpinBox *spinBox : {m_widthSpinBox, m_heightSpinBox})
        connect(spinBox, &QSpinBox::valueChanged, this, &FigureExportDialog::updatePreview);
    connect(m_preview, &RenderablePreview::failed, this, &FigureExportDialog::setStatusText);
    updatePreview();
}

const ExportFigure &FigureExportDialog::getFigure() const
{
    return m_figures.at(m_figureComboBox->currentIndex());
}

void FigureExportDialog::updatePreview()
{
    m_preview->showRenderable(makeRenderable());
}

Renderable FigureExportDialog::makeRenderable() const
{
    return getFigure().makeRenderable({m_widthSpinBox->value(), m_heightSpinBox->value()},
                                      m_whiteBackgroundCheckBox->isChecked() ? makeLightPalette()
                                                                             : palette());
}

ExportRequest FigureExportDialog::makeRequest() const
{
    return makeImageRequest(getFigure().fileStem, makeRenderable(),
                            static_cast<Renderable::Format>(m_formatComboBox->currentIndex()),
                            m_widthSpinBox->value(), std::nullopt);
}

} // namespace meadow
