#pragma once

#include "views/common/theme_colors.h"
#include "views/grid/grid_layers.h"

#include <QPainter>

namespace meadow {

/// Below this cell size, a Mismatch fills the cell and a PropagatedMismatch is not drawn.
inline constexpr double minFrameCellSizePx = 6;

/// Paints the border of a Mismatch or a PropagatedMismatch, and nothing for another `highlight`.
void paintMismatchFrame(QPainter &painter, const QRectF &cellRect, GridLayers::Highlight highlight,
                        const ThemeColors &colors);

/// Paints the selection frame. If `hasMismatchFrame` is true, it is drawn outside the mismatch
/// frame so that both are visible.
void paintSelectionFrame(QPainter &painter, const QRectF &cellRect, bool hasMismatchFrame,
                         const ThemeColors &colors);

} // namespace meadow
