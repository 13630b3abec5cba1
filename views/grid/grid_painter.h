#pragma once

#include "views/grid/cell_painter.h"
#include "views/grid/grid_geometry.h"
#include "views/grid/grid_layers.h"

namespace meadow {

/// Paints GridLayers with rulers. The cost depends on the pixel count, not on the grid size.
class GridPainter
{
public:
    GridPainter(QPainter &painter, CellPainter &cellPainter, const GridLayers &layers,
                const GridGeometry &geometry);

    /// Returns the margins that the rulers need around the viewport.
    static QMarginsF computeRulerMargins(const QFont &font, int size,
                                         CoordinateSystem coordinateSystem);

    void paintGrid();
    /// Paints `brush` at `positions`, the cells of a stroke that is not yet committed to the state.
    void paintStroke(const QList<Position> &positions, CellValue brush);

private:
    void paintColors();
    QRgb getCellColor(Position position, std::span<const QRgb> colorsByType) const;
    /// Marks the changed cells in `pixels`, which holds the color of the cell in `row` for each of
    /// `columns`.
    void markChanges(QRgb *pixels, int row, std::span<const int> columns) const;
    bool isChanged(Position position) const;
    /// Returns the appearance of the cell at `position` in `sourceState`. The attribute is included
    /// only if attributes are displayed.
    CellAppearance getAppearance(const SimulationState &sourceState, Position position) const;
    void paintShapes();
    void paintSprites();
    void paintGridLines();
    void paintMismatchFrames();
    void paintOutline();
    void paintSelection();
    void paintActionArrow();
    void paintRulers();

    template <typename Visitor>
    void forEachVisibleCell(Visitor visitor) const;

    QPainter &m_painter;
    CellPainter &m_cellPainter;
    const ThemeColors &m_colors;
    const GridLayers &m_layers;
    const SimulationState &m_state;
    GridGeometry m_geometry;
    QRect m_visibleCells;
};

} // namespace meadow
