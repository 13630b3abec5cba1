#include "views/teaching/worksheet_blocks.h"

#include "model/core/string_utils.h"
#include "views/teaching/worksheet_grid_painter.h"

namespace meadow {

void paintAnswerLine(QPainter &painter, QPointF start, double length)
{
    painter.setPen(QPen(Qt::black, 0.7));
    painter.drawLine(start, start + QPointF(length, 0));
}

void paintQuestionNumber(QPainter &painter, QPointF topLeft, qsizetype questionIndex)
{
    PageText{u"%1."_s.arg(questionIndex + 1), worksheetFontSizePx, PageText::Style::Bold}.paintText(
        painter, {topLeft, QSizeF(2 * questionNumberWidthPx, 0)});
}

PageBlock makeTitleBlock(const QString &title, double width, bool hasNameField)
{
    const PageText titleText{title, 19, PageText::Style::Bold};
    const double titleWidth = hasNameField ? 0.58 * width : width;
    const double height = titleText.measureHeight(titleWidth) + 2;
    const auto paintBlock = [=](QPainter &painter, const QRectF &rect) {
        titleText.paintText(painter, {rect.topLeft(), QSizeF(titleWidth, 0)});
        if (!hasNameField)
            return;
        const PageText nameText{Worksheet::tr("Name:"), worksheetFontSizePx};
        const QRectF nameRect = rect.adjusted(titleWidth + worksheetGapPx, height - 18, 0, 0);
        nameText.paintText(painter, nameRect);
        paintAnswerLine(painter, nameRect.topLeft() + QPointF(nameText.measureWidth() + 4, 14),
                        nameRect.width() - nameText.measureWidth() - 4);
    };
    return {.minHeight = height, .paintBlock = paintBlock, .keepsWithNext = true};
}

QList<PageBlock> makeGridQuestionBlocks(const Worksheet::GridQuestion &question,
                                        const WorksheetGrid &secondGrid, double width)
{
    constexpr double minCellSizePx = 26;
    constexpr double arrowGapPx = 70;
    const double minGridWidth = minCellSizePx * secondGrid.size;
    const double maxGridWidth = (width - arrowGapPx - worksheetRulerSizePx) / 2;
    const auto paintBlock = [before = question.before, secondGrid](QPainter &painter,
                                                                   const QRectF &rect) {
        const double gridWidth = rect.height() - worksheetRulerSizePx;
        const QPointF topLeft(rect.center().x() - gridWidth
                                  - (arrowGapPx - worksheetRulerSizePx) / 2,
                              rect.top() + worksheetRulerSizePx);
        paintWorksheetGridPair(painter, before, secondGrid, topLeft, gridWidth / before.size,
                               arrowGapPx);
    };
    return {makeHeadingBlock({{question.instructions, worksheetFontSizePx}}, width,
                             1.5 * worksheetGapPx),
            {minGridWidth + worksheetRulerSizePx, maxGridWidth - minGridWidth, paintBlock}};
}

} // namespace meadow
