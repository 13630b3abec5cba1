#pragma once

#include "views/grid/cell_painter.h"

namespace meadow {

/// Paints the 3x3 input neighborhood of a decision, an arrow, and the resulting cell.
class NeighborhoodDiagramPainter
{
public:
    /// `font` is for the captions. `diagram` must outlive this object.
    NeighborhoodDiagramPainter(const NeighborhoodDiagram &diagram, const QFont &font, int cellSize);

    QSize getSize() const { return m_size; }
    /// Paints into the rectangle of getSize() at the origin of `painter`.
    void paintDiagram(QPainter &painter, const QList<CellType> &cellTypes,
                      CellPainter &cellPainter) const;

private:
    void paintAnnotations(QPainter &painter, CellPainter &cellPainter) const;

    const NeighborhoodDiagram &m_diagram;
    QFont m_font;
    int m_cellSize;
    int m_captionHeight;
    int m_resultWidth;
    QRect m_neighborhoodRect;
    QRect m_resultRect;
    QSize m_size;
};

} // namespace meadow
