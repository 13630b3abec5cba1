#include "views/teaching/worksheet_answer_key.h"

#include "views/teaching/worksheet_blocks.h"
#include "views/teaching/worksheet_grid_painter.h"

namespace meadow {

namespace {

constexpr int solutionFontSizePx = 10;

/// One worked answer of the key, with an optional figure at its left.
struct SolutionEntry
{
    QList<PageText> listTexts() const
    {
        return {{solution.answer, solutionFontSizePx + 1, PageText::Style::Bold},
                {solution.tests, solutionFontSizePx},
                {solution.reason, solutionFontSizePx}};
    }

    WorksheetSolution solution;
    QSizeF figureSize{0, 0};
    std::function<void(QPainter &, QPointF)> paintFigure;
};

/// Returns the rows of a table of `entries` with `columnCount` columns.
QList<PageBlock> makeSolutionRows(const QList<SolutionEntry> &entries, double width,
                                  int columnCount)
{
    constexpr double columnGapPx = 14;
    const double columnWidth = (width + columnGapPx) / columnCount;
    const double entryWidth = columnWidth - columnGapPx;
    QList<PageBlock> rows;
    for (qsizetype firstIndex = 0; firstIndex < entries.size(); firstIndex += columnCount) {
        const QList<SolutionEntry> rowEntries = entries.mid(firstIndex, columnCount);
        double height = 0;
        for (const SolutionEntry &entry : rowEntries) {
            double textHeight = 0;
            for (const PageText &text : entry.listTexts())
                textHeight += text.measureHeight(entryWidth - entry.figureSize.width());
            height = std::max({height, textHeight, entry.figureSize.height()});
        }
        const auto paintBlock = [=](QPainter &painter, const QRectF &rect) {
            QPointF topLeft(rect.left(), rect.center().y() - height / 2);
            for (const SolutionEntry &entry : rowEntries) {
                if (entry.paintFigure)
                    entry.paintFigure(painter, topLeft);
                QRectF textRect = QRectF(topLeft, QSizeF(entryWidth, 0))
                                      .adjusted(entry.figureSize.width(), 0, 0, 0);
                for (const PageText &text : entry.listTexts())
                    textRect.translate(0, text.paintText(painter, textRect));
                topLeft.rx() += columnWidth;
            }
            painter.setPen(QPen(Qt::darkGray, 0.4));
            painter.drawLine(rect.bottomLeft(), rect.bottomRight());
        };
        rows += {height + 1.5 * worksheetGapPx, 4 * worksheetGapPx, paintBlock};
    }
    return rows;
}

SolutionEntry makeCellSolutionEntry(const Worksheet::CellQuestion &question,
                                    qsizetype questionIndex)
{
    constexpr double cellSizePx = 27;
    constexpr double arrowGapPx = 18;
    const double gridWidth = question.neighborhood.size * cellSizePx;
    return {
        question.solution,
        {questionNumberWidthPx + gridWidth + arrowGapPx + cellSizePx + worksheetGapPx, gridWidth},
        [=](QPainter &painter, QPointF topLeft) {
            paintQuestionNumber(painter, topLeft, questionIndex);
            paintWorksheetGridPair(painter, question.solvedNeighborhood, question.result,
                                   topLeft + QPointF(questionNumberWidthPx, 0), cellSizePx,
                                   arrowGapPx);
        }};
}

} // namespace

QList<Renderable> makeAnswerKeyPages(const Worksheet &worksheet, const PageLayout &layout)
{
    const double width = layout.getContentWidth();
    QList<PageBlock> blocks{
        makeTitleBlock(Worksheet::tr("Answer key: %1").arg(worksheet.title), width, false),
        makeHeadingBlock({{worksheet.label, worksheetFontSizePx}}, width, 0)};
    QList<SolutionEntry> entries;
    for (const Worksheet::CellQuestion &question : worksheet.cellQuestions)
        entries += makeCellSolutionEntry(question, entries.size());
    // An answer of several parts has alternatives and a calculation, which need the full width.
    blocks += makeSolutionRows(entries, width, worksheet.answerLabels.isEmpty() ? 2 : 1);
    if (worksheet.gridQuestion) {
        QList<PageBlock> gridBlocks =
            makeGridQuestionBlocks(*worksheet.gridQuestion, worksheet.gridQuestion->after, width);
        entries.clear();
        for (const WorksheetSolution &solution : worksheet.gridQuestion->solutions)
            entries += {solution};
        const QString heading =
            Worksheet::tr("Question %1, square by square").arg(worksheet.cellQuestions.size() + 1);
        PageBlock headingBlock = makeHeadingBlock(
            {{heading, worksheetFontSizePx, PageText::Style::Bold}}, width, worksheetGapPx);
        gridBlocks.last().keepsWithNext = true;
        gridBlocks += headingBlock;
        // The solutions share a page with the grids. Each further page repeats the heading.
        headingBlock.startsPage = true;
        for (const PageBlock &row : makeSolutionRows(entries, width, 2)) {
            if (!layout.fitsOnOnePage(gridBlocks + QList{row}))
                blocks += std::exchange(gridBlocks, {headingBlock});
            gridBlocks.last().keepsWithNext = true;
            gridBlocks += row;
        }
        blocks += gridBlocks;
    }
    return layout.makePages(blocks, worksheet.label);
}

} // namespace meadow
