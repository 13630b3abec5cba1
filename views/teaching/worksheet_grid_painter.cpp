#include "views/teaching/worksheet_grid_painter.h"

#include "views/common/theme.h"
#include "views/grid/cell_painter.h"
#include "views/grid/grid_geometry.h"
#include "views/teaching/worksheet_page_layout.h"

namespace meadow {

namespace {

/// Paints `text` as one line centered in `rect`, and reduces the font size if `text` is too wide.
void paintFittedText(QPainter &painter, const QRectF &rect, PageText text)
{
    if (const double availableWidth = rect.width() - 2;
        text.text.size() > 2 && text.measureWidth() > availableWidth)
        text.fontSizePx =
            std::max(1, static_cast<int>(text.fontSizePx * availableWidth / text.measureWidth()));
    painter.setFont(PageText::makeFont(text.fontSizePx, text.style));
    painter.setPen(Qt::black);
    painter.drawText(rect, Qt::AlignCenter | Qt::TextDontClip, text.text);
}

void paintWorksheetCell(QPainter &painter, const WorksheetGrid::Cell &cell, const QRectF &cellRect,
                        PageText::Style style)
{
    painter.setPen(QPen(Qt::black, 0.7));
    painter.setBrush(cell.isShaded ? QBrush(worksheetShadeColor) : QBrush());
    painter.drawRect(cellRect);
    const double size = cellRect.width();
    constexpr int maxInlineAttributeLength = 2;
    if (cell.attributeText.size() <= maxInlineAttributeLength) {
        paintFittedText(painter, cellRect,
                        {cell.symbol + cell.attributeText, qRound(size * 0.47), style});
        return;
    }
    paintFittedText(painter, cellRect.adjusted(0, 0, 0, -size * 0.42),
                    {cell.symbol, qRound(size * 0.44), style});
    paintFittedText(painter, cellRect.adjusted(1, size * 0.52, -1, -size * 0.05),
                    {cell.attributeText, qRound(size * 0.33)});
}

void paintWorksheetRulers(QPainter &painter, int size, CoordinateSystem coordinateSystem,
                          QPointF topLeft, double cellSize)
{
    constexpr int fontSizePx = 9;
    for (int column = 0; column < size; ++column)
        paintFittedText(painter,
                        {topLeft + QPointF(column * cellSize, -worksheetRulerSizePx),
                         QSizeF(cellSize, worksheetRulerSizePx)},
                        {QString::number(column), fontSizePx});
    for (int row = 0; row < size; ++row)
        paintFittedText(
            painter,
            {topLeft + QPointF(-worksheetRulerSizePx, row * cellSize),
             QSizeF(worksheetRulerSizePx, cellSize)},
            {QString::number(convertRowIndex(row, size, coordinateSystem)), fontSizePx});
}

void paintBlackArrow(QPainter &painter, const QLineF &line, double width)
{
    ThemeColors colors(makeLightPalette());
    colors.text = Qt::black;
    paintArrow(painter, line, width, colors);
}

} // namespace

void paintWorksheetGrid(QPainter &painter, const WorksheetGrid &grid, QPointF topLeft,
                        double cellSize)
{
    const GridGeometry geometry{grid.size, cellSize, topLeft};
    if (grid.rulerCoordinates)
        paintWorksheetRulers(painter, grid.size, *grid.rulerCoordinates, topLeft, cellSize);
    for (int index = 0; index < grid.cells.size(); ++index) {
        const Position position = Position::fromIndex(index, grid.size);
        if (grid.cells.at(index).isVisible)
            paintWorksheetCell(painter, grid.cells.at(index), geometry.getCellRect(position),
                               position == grid.framedPosition ? PageText::Style::Bold
                                                               : PageText::Style::Regular);
    }
    if (!grid.framedPosition)
        return;
    const QRectF frameRect = geometry.getCellRect(*grid.framedPosition);
    painter.setPen(QPen(Qt::black, 2.8, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(frameRect);
    if (grid.arrowDirection) {
        // Draws the arrow as a triangle on the frame, so that the text of both cells stays legible.
        const Position offset = getDirectionOffset(*grid.arrowDirection);
        const QPointF forward = QPointF(offset.column, offset.row) * cellSize;
        const QPointF base = frameRect.center() + forward / 2;
        const QPointF side = forward.transposed() * 0.24;
        painter.setPen(Qt::NoPen);
        painter.setBrush(Qt::black);
        painter.drawPolygon(QPolygonF({base - side, base + forward * 0.22, base + side}));
    }
}

void paintWorksheetGridPair(QPainter &painter, const WorksheetGrid &before,
                            const WorksheetGrid &after, QPointF topLeft, double cellSize,
                            double gapWidth)
{
    paintWorksheetGrid(painter, before, topLeft, cellSize);
    const QPointF gapStart = topLeft + QPointF(1, 0.5) * before.size * cellSize;
    const double arrowSpace = gapWidth - (after.rulerCoordinates ? worksheetRulerSizePx : 0);
    paintBlackArrow(
        painter,
        {gapStart + QPointF(arrowSpace * 0.18, 0), gapStart + QPointF(arrowSpace * 0.82, 0)},
        std::max(2.5, arrowSpace / 12));
    paintWorksheetGrid(painter, after, gapStart + QPointF(gapWidth, -after.size * cellSize / 2),
                       cellSize);
}

} // namespace meadow
