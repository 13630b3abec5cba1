#pragma once

#include "model/core/cell_type.h"

#include <QIcon>
#include <QImage>

namespace meadow {

/// Draws the SVG `name` from resources/pictures in `color`.
void drawSprite(QPainter &painter, const QRectF &targetRect, const QString &name,
                const QColor &color);

/// Returns the SVG icon `name` from resources/icons, drawn in the palette's button text color.
QIcon makeThemedIcon(const QString &name);

/// Returns the sprite of `cellType` as an icon for menus and lists.
QIcon makeCellTypeIcon(const CellType &cellType);

} // namespace meadow
