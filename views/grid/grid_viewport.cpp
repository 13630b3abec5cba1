#include "views/grid/grid_viewport.h"

#include <algorithm>

namespace meadow {

namespace {

constexpr double maxCellSizePx = 200;

/// Rounds `cellSize` down to an integer so that cells are uniform. Sizes below 6 pixels stay
/// fractional to fill the viewport.
double snapCellSize(double cellSize)
{
    return cellSize >= 6 ? std::floor(cellSize) : cellSize;
}

double computeFitCellSize(const QRectF &viewportRect, int size)
{
    return std::clamp(std::min(viewportRect.width(), viewportRect.height()) / size, 1e-3,
                      maxCellSizePx);
}

} // namespace

GridGeometry GridViewport::computeGeometry(const QRectF &viewportRect, int size) const
{
    const double cellSize = snapCellSize(
        std::max(m_cellSize, computeFitCellSize(viewportRect, m_regionCellSpan > 0
                                                                  ? std::min(m_regionCellSpan, size)
                                                                  : size)));
    const auto clampCenter = [&](double requestedCenter, double extentPx) {
        const double halfSpan = std::min(extentPx / cellSize, static_cast<double>(size)) / 2;
        return std::clamp(requestedCenter, halfSpan, size - halfSpan);
    };
    const QPointF center(clampCenter(m_center.x(), viewportRect.width()),
                         clampCenter(m_center.y(), viewportRect.height()));
    return {size, cellSize, (viewportRect.center() - center * cellSize).toPoint(), viewportRect};
}

void GridViewport::zoomToFit()
{
    m_cellSize = 0;
    m_regionCellSpan = 0;
    emit viewportChanged();
}

void GridViewport::zoomToRegion(Position position, int cellSpan)
{
    m_cellSize = 0;
    m_regionCellSpan = cellSpan;
    m_center = QPointF(position.column + 0.5, position.row + 0.5);
    emit viewportChanged();
}

void GridViewport::zoomAtPoint(const GridGeometry &geometry, double factor, QPointF anchor)
{
    const double fitCellSize = computeFitCellSize(geometry.viewportRect, geometry.size);
    m_cellSize =
        std::min(std::max({m_cellSize, fitCellSize, geometry.cellSize}) * factor, maxCellSizePx);
    m_regionCellSpan = 0;
    m_center = geometry.toGridCoordinates(anchor)
               + (geometry.viewportRect.center() - anchor) / snapCellSize(m_cellSize);
    if (m_cellSize <= fitCellSize * 1.001)
        m_cellSize = 0;
    emit viewportChanged();
}

void GridViewport::panByOffset(const GridGeometry &geometry, QPointF offsetPx)
{
    m_center = geometry.toGridCoordinates(geometry.viewportRect.center() - offsetPx);
    emit viewportChanged();
}

void GridViewport::ensureCellVisible(const GridGeometry &geometry, Position position)
{
    const QRectF cellRect = geometry.getCellRect(position);
    const QRectF &viewportRect = geometry.viewportRect;
    const QPointF offset(std::max(0.0, viewportRect.left() - cellRect.left())
                             - std::max(0.0, cellRect.right() - viewportRect.right()),
                         std::max(0.0, viewportRect.top() - cellRect.top())
                             - std::max(0.0, cellRect.bottom() - viewportRect.bottom()));
    if (!offset.isNull())
        panByOffset(geometry, offset);
}

} // namespace meadow
