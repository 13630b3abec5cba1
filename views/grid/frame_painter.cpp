#include "views/grid/frame_painter.h"

#include "views/grid/cell_painter.h"

namespace meadow {

void paintMismatchFrame(QPainter &painter, const QRectF &cellRect, GridLayers::Highlight highlight,
                        const ThemeColors &colors)
{
    const bool isBold = highlight == GridLayers::Highlight::Mismatch;
    if (!isBold && highlight != GridLayers::Highlight::PropagatedMismatch)
        return;
    const double width = isBold ? std::clamp(cellRect.width() / 9, 1.5, 5.0)
                                : std::clamp(cellRect.width() / 20, 1.0, 2.0);
    painter.setPen(QPen(isBold ? colors.mismatchHighlight : colors.warning, width,
                        isBold ? Qt::SolidLine : Qt::DashLine, Qt::FlatCap, Qt::MiterJoin));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(cellRect.adjusted(1 + width / 2, 1 + width / 2, -width / 2, -width / 2));
}

void paintSelectionFrame(QPainter &painter, const QRectF &cellRect, bool hasMismatchFrame,
                         const ThemeColors &colors)
{
    // The frame has a minimum size so that it is visible on small cells.
    const double sideLength = std::max(cellRect.width(), 11.0) + (hasMismatchFrame ? 5 : 0);
    const double width = std::clamp(sideLength / 14, 2.0, 5.0);
    QRectF frameRect(0, 0, sideLength, sideLength);
    frameRect.moveCenter(cellRect.center() + QPointF(0.5, 0.5));
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(colors.background, width + 2.5));
    painter.drawRoundedRect(frameRect, width, width);
    painter.setPen(
        QPen(cellRect.width() < CellPainter::minSpriteSizePx ? colors.text : colors.accent, width));
    painter.drawRoundedRect(frameRect, width, width);
}

} // namespace meadow
