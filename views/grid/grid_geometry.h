#pragma once

#include "model/core/position.h"

#include <QRect>
#include <QRectF>

#include <cmath>
#include <optional>

namespace meadow {

/// Maps between cell positions and view coordinates.
struct GridGeometry
{
    int size = 1;
    double cellSize = 1; ///< Side length of a cell in logical pixels.
    QPointF origin;      ///< Top left corner of cell (0,0).
    QRectF viewportRect; ///< The area of the view in which cells are drawn.

    QRectF getCellRect(Position position) const
    {
        return {origin + QPointF(position.column, position.row) * cellSize,
                QSizeF(cellSize, cellSize)};
    }

    QRectF getVisibleRect() const
    {
        return QRectF(origin, QSizeF(size, size) * cellSize) & viewportRect;
    }

    /// Converts `point` to fractional cell coordinates: x is the column and y is the row.
    QPointF toGridCoordinates(QPointF point) const { return (point - origin) / cellSize; }

    std::optional<Position> findPosition(QPointF point) const
    {
        const QPointF gridPoint = toGridCoordinates(point);
        const Position position{static_cast<int>(std::floor(gridPoint.y())),
                                static_cast<int>(std::floor(gridPoint.x()))};
        return viewportRect.contains(point) && position.isInside(size) ? std::optional(position)
                                                                       : std::nullopt;
    }

    /// Returns the range of visible cells, with columns as x and rows as y.
    QRect getVisibleCellRange() const
    {
        const QRectF visibleRect = getVisibleRect();
        return QRectF(toGridCoordinates(visibleRect.topLeft()),
                      toGridCoordinates(visibleRect.bottomRight()))
                   .toAlignedRect()
               & QRect(0, 0, size, size);
    }
};

} // namespace meadow
