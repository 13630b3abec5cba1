#pragma once

#include "model/teaching/worksheet.h"

#include <QPainter>

namespace meadow {

/// The space that the rulers of a WorksheetGrid need outside its cells.
inline constexpr double worksheetRulerSizePx = 14;
/// A fill on which black text is legible after photocopying.
inline constexpr QColor worksheetShadeColor(0xE4, 0xE4, 0xE4);

/// Paints `grid` in black and gray, with its first cell at `topLeft`.
void paintWorksheetGrid(QPainter &painter, const WorksheetGrid &grid, QPointF topLeft,
                        double cellSize);

/// Paints `before`, an arrow in a gap of `gapWidth`, and `after`, vertically centered on each
/// other.
void paintWorksheetGridPair(QPainter &painter, const WorksheetGrid &before,
                            const WorksheetGrid &after, QPointF topLeft, double cellSize,
                            double gapWidth);

} // namespace meadow
