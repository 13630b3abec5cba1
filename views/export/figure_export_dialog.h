#pragma once

#include "views/export/printable_export_dialog.h"

class QCheckBox;
class QComboBox;
class QSpinBox;

namespace meadow {

class RenderablePreview;

/// An image that can be laid out at any size and needs no run, such as a chart of a sweep.
struct ExportFigure
{
    QString name;
    QString fileStem;
    std::function<Renderable(QSize, const QPalette &)> makeRenderable;
};

/// Exports, copies or prints one of several figures.
class FigureExportDialog final : public PrintableExportDialog
{
    Q_OBJECT

public:
    /// `figures` must not be empty.
    explicit FigureExportDialog(QList<ExportFigure> figures, QWidget *parent = nullptr);

protected:
    ExportRequest makeRequest() const override;
    Renderable makeRenderable() const override;

private:
    const ExportFigure &getFigure() const;
    void updatePreview();

    QList<ExportFigure> m_figures;
    QComboBox *m_figureComboBox;
    QComboBox *m_formatComboBox;
    QSpinBox *m_widthSpinBox;
    QSpinBox *m_heightSpinBox;
    QCheckBox *m_whiteBackgroundCheckBox;
    RenderablePreview *m_preview;
};

} // namespace meadow
