#pragma once

#include "views/grid/grid_geometry.h"

#include <QObject>

namespace meadow {

/// Zoom and pan state. Adjacent views share one instance to stay synchronized.
class GridViewport : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    GridGeometry computeGeometry(const QRectF &viewportRect, int size) const;

    void zoomToFit();
    /// Shows `cellSpan` cells per side, centered on `position`, also after the view is resized.
    void zoomToRegion(Position position, int cellSpan);
    /// Scales by `factor` and keeps the point under `anchor` fixed. The minimum zoom shows the
    /// entire grid.
    void zoomAtPoint(const GridGeometry &geometry, double factor, QPointF anchor);
    void panByOffset(const GridGeometry &geometry, QPointF offsetPx);
    /// Pans by the minimum offset that makes the cell at `position` visible.
    void ensureCellVisible(const GridGeometry &geometry, Position position);

signals:
    void viewportChanged();

private:
    /// The cell size in pixels. A value too small to fill the viewport means zoom to fit.
    double m_cellSize = 0;
    int m_regionCellSpan = 0; ///< Cells per side to fit, or 0 for the entire grid.
    QPointF m_center;         ///< The viewport center in cell coordinates.
};

} // namespace meadow
