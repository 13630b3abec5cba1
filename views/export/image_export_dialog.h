#pragma once

#include "model/session/playback_controller.h"
#include "views/export/printable_export_dialog.h"
#include "views/export/renderable_preview.h"

class QCheckBox;
class QComboBox;
class QSpinBox;

namespace meadow {

class CycleRangeEdit;

/// Exports the grid, the chart, the explanation or the rule overview as an image, or the run as an
/// animated GIF or an HTML page.
class ImageExportDialog final : public PrintableExportDialog
{
    Q_OBJECT

public:
    enum ContentType { Grid, Chart, Explanation, Rules, Gif, WebPage };

    /// The content that the main window currently displays.
    struct ViewContent
    {
        GridLayers layers;
        bool isSymbolMode = false;
        std::function<Renderable(QSize, const QPalette &)> makeChartRenderable;
        std::function<Renderable(const GridStyle &)> makeExplanationRenderable;
        std::function<Renderable(const GridStyle &)> makeRulesRenderable;
    };

    ImageExportDialog(const PlaybackController &player, ViewContent viewContent,
                      ContentType contentType, QWidget *parent = nullptr);

protected:
    ExportRequest makeRequest() const override;
    Renderable makeRenderable() const override;

private:
    ContentType getContentType() const;
    GridStyle getGridStyle() const;
    void updateControlsAndPreview();

    std::shared_ptr<Timeline> m_timeline;
    int m_cycle;
    ViewContent m_viewContent;
    QComboBox *m_contentTypeComboBox;
    QComboBox *m_formatComboBox;
    QSpinBox *m_widthSpinBox;
    QSpinBox *m_heightSpinBox;
    QSpinBox *m_speedSpinBox;
    QCheckBox *m_whiteBackgroundCheckBox;
    CycleRangeEdit *m_cycleRangeEdit;
    RenderablePreview *m_previewLabel;
};

} // namespace meadow
