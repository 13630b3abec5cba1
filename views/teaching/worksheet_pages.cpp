#include "views/teaching/worksheet_pages.h"

#include "views/teaching/worksheet_blocks.h"
#include "views/teaching/worksheet_grid_painter.h"
#include "views/teaching/worksheet_rule_table.h"

namespace meadow {

namespace {

/// A candidate rule font size and column count for fitting a worksheet on one page.
struct QuestionPageDensity
{
    int ruleFontSizePx = 0;
    int columnCount = 0;
};

constexpr int spaciousColumnCount = 3;

/// Paints `grid` and a blank cell for the answer, with the question's number above them.
void paintQuestionWithAnswerCell(QPainter &painter, const QRectF &rect, const WorksheetGrid &grid)
{
    constexpr double numberHeightPx = 17;
    constexpr double arrowGapInCells = 0.6;
    const double cellSize = std::min(rect.width() / (grid.size + arrowGapInCells + 1),
                                     (rect.height() - numberHeightPx) / grid.size);
    paintWorksheetGridPair(painter, grid, {1, {WorksheetGrid::Cell()}, Position()},
                           rect.topLeft() + QPointF(0, numberHeightPx), cellSize,
                           arrowGapInCells * cellSize);
}

/// Paints `grid` and one answer line per label, with the question's number at their left.
void paintQuestionWithAnswerLines(QPainter &painter, QRectF rect, const WorksheetGrid &grid,
                                  const QStringList &answerLabels)
{
    constexpr double labelHeightPx = 10;
    rect.setLeft(rect.left() + questionNumberWidthPx);
    const double gridWidth = std::min(0.54 * rect.width(), rect.height());
    paintWorksheetGrid(painter, grid, rect.topLeft(), gridWidth / grid.size);
    const double lineSpacing =
        std::min(rect.height(), 1.2 * gridWidth) / static_cast<double>(answerLabels.size());
    QRectF labelRect = rect.adjusted(gridWidth + worksheetGapPx, -labelHeightPx, 0, 0);
    for (const QString &label : answerLabels) {
        labelRect.translate(0, lineSpacing);
        paintAnswerLine(painter, labelRect.topLeft(), labelRect.width());
        PageText{label, 9}.paintText(painter, labelRect, Qt::AlignRight);
    }
}

PageBlock makeQuestionRow(const Worksheet &worksheet, qsizetype firstIndex, int columnCount)
{
    constexpr double columnGapPx = 16;
    const auto paintBlock = [=, answerLabels = worksheet.answerLabels,
                             questions = worksheet.cellQuestions.mid(firstIndex, columnCount)](
                                QPainter &painter, const QRectF &rect) {
        QRectF questionRect = rect.adjusted(0, worksheetGapPx, 0, 0);
        const double columnWidth = (rect.width() + columnGapPx) / columnCount;
        questionRect.setWidth(columnWidth - columnGapPx);
        for (qsizetype index = 0; index < questions.size(); ++index) {
            paintQuestionNumber(painter, questionRect.topLeft(), firstIndex + index);
            if (answerLabels.isEmpty())
                paintQuestionWithAnswerCell(painter, questionRect,
                                            questions.at(index).neighborhood);
            else
                paintQuestionWithAnswerLines(painter, questionRect,
                                             questions.at(index).neighborhood, answerLabels);
            questionRect.translate(columnWidth, 0);
        }
    };
    constexpr double minHeightPx = 96;
    // In a narrow column the width limits the grid size, so the extra height is reduced to avoid
    // blank space.
    return {minHeightPx, columnCount == spaciousColumnCount ? minHeightPx : minHeightPx / 3,
            paintBlock};
}

/// Returns the question blocks of `worksheet`. If it has answer lines, `spaciousColumnCount`
/// overrides `columnCount`, because the lines need that column width.
QList<PageBlock> makeQuestionBlocks(const Worksheet &worksheet, double width, int columnCount)
{
    if (!worksheet.answerLabels.isEmpty())
        columnCount = spaciousColumnCount;
    QList<PageBlock> blocks{
        makeHeadingBlock({{worksheet.instructions, worksheetFontSizePx},
                          {worksheet.symbolLegend, worksheetFontSizePx - 1, PageText::Style::Bold}},
                         width, worksheetGapPx)};
    for (qsizetype index = 0; index < worksheet.cellQuestions.size(); index += columnCount)
        blocks += makeQuestionRow(worksheet, index, columnCount);
    if (worksheet.gridQuestion)
        blocks +=
            makeGridQuestionBlocks(*worksheet.gridQuestion, worksheet.gridQuestion->blank, width);
    return blocks;
}

} // namespace

QList<Renderable> makeQuestionPages(const Worksheet &worksheet, const PageLayout &layout,
                                    bool includesRules)
{
    const double width = layout.getContentWidth();
    const QList<PageBlock> titleBlocks{makeTitleBlock(worksheet.title, width, true)};
    const QList<PageBlock> questionBlocks =
        titleBlocks + makeQuestionBlocks(worksheet, width, spaciousColumnCount);
    if (!includesRules)
        return layout.makePages(questionBlocks, worksheet.label);

    constexpr std::array<QuestionPageDensity, 3> densities{
        {{12, spaciousColumnCount}, {11, 5}, {10, 5}}};
    for (const QuestionPageDensity density : densities) {
        const QList<PageBlock> blocks =
            titleBlocks + makeRuleTableBlocks(worksheet, width, density.ruleFontSizePx)
            + makeQuestionBlocks(worksheet, width, density.columnCount);
        if (layout.fitsOnOnePage(blocks))
            return layout.makePages(blocks, worksheet.label);
    }
    QList<PageBlock> ruleBlocks{
        makeTitleBlock(Worksheet::tr("Rules: %1").arg(worksheet.title), width, false)};
    ruleBlocks.first().startsPage = true;
    ruleBlocks += makeRuleTableBlocks(worksheet, width, worksheetFontSizePx);
    return layout.makePages(questionBlocks + ruleBlocks, worksheet.label);
}

} // namespace meadow
