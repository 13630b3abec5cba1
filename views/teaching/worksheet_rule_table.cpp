#include "views/teaching/worksheet_rule_table.h"

#include "views/teaching/worksheet_grid_painter.h"

namespace meadow {

namespace {

constexpr double ruleTablePaddingPx = 4;

struct RuleTableCell
{
    PageText text;
    double width = 0;
};

/// Returns a table row of `cells`. If `startsGroup` is true, the top border is thicker and also
/// spans the first column.
PageBlock makeRuleTableRow(const QList<RuleTableCell> &cells, bool startsGroup,
                           bool isShaded = false)
{
    double textHeight = 0;
    for (const RuleTableCell &cell : cells)
        textHeight =
            std::max(textHeight, cell.text.measureHeight(cell.width - 2 * ruleTablePaddingPx));
    const auto paintBlock = [=](QPainter &painter, const QRectF &rect) {
        if (isShaded)
            painter.fillRect(rect, worksheetShadeColor);
        painter.setPen(startsGroup ? QPen(Qt::black, 0.9) : QPen(Qt::darkGray, 0.4));
        painter.drawLine(rect.topLeft() + QPointF(startsGroup ? 0 : cells.first().width, 0),
                         rect.topRight());
        QPointF topLeft =
            rect.topLeft() + QPointF(ruleTablePaddingPx, (rect.height() - textHeight) / 2);
        for (const RuleTableCell &cell : cells) {
            cell.text.paintText(painter, {topLeft, QSizeF(cell.width - 2 * ruleTablePaddingPx, 0)});
            topLeft.rx() += cell.width;
        }
    };
    return {.minHeight = textHeight + 2.5,
            .maxExtraHeight = cells.first().text.fontSizePx * 0.9,
            .paintBlock = paintBlock,
            .keepsWithNext = true};
}

/// Returns the widths of the heading, condition, effect and shorthand columns.
std::array<double, 4> computeRuleColumnWidths(const QList<Worksheet::RuleGroup> &groups,
                                              double width, int fontSizePx)
{
    std::array<double, 4> widths{};
    const auto widenColumn = [&](size_t column, const QString &text, PageText::Style style) {
        widths.at(column) =
            std::max(widths.at(column),
                     PageText{text, fontSizePx, style}.measureWidth() + 2 * ruleTablePaddingPx);
    };
    for (const Worksheet::RuleGroup &group : groups) {
        widenColumn(0, group.heading, PageText::Style::Bold);
        for (const Worksheet::Rule &rule : group.rules) {
            widenColumn(1, rule.conditionClause, PageText::Style::Regular);
            widenColumn(2, rule.effect, PageText::Style::Regular);
            widenColumn(3, rule.shorthand, PageText::Style::Monospace);
        }
    }
    widths[0] = std::min(widths[0], 0.2 * width);
    widths[3] = std::clamp(widths[3], 0.16 * width, 0.24 * width);
    const double sentenceWidth = width - widths[0] - widths[3];
    widths[1] = sentenceWidth * std::clamp(widths[1] / (widths[1] + widths[2]), 0.4, 0.58);
    widths[2] = sentenceWidth - widths[1];
    return widths;
}

} // namespace

QList<PageBlock> makeRuleTableBlocks(const Worksheet &worksheet, double width, int fontSizePx)
{
    using enum PageText::Style;
    const std::array<double, 4> widths =
        computeRuleColumnWidths(worksheet.ruleGroups, width, fontSizePx);
    const auto makeCell = [&](size_t column, const QString &text, PageText::Style style) {
        return RuleTableCell{{text, fontSizePx, style}, widths.at(column)};
    };
    QList<PageBlock> blocks{
        makeHeadingBlock({{worksheet.ruleIntroduction, std::max(12, fontSizePx)}}, width, 6),
        makeRuleTableRow({makeCell(0, {}, Bold), makeCell(1, Worksheet::tr("If"), Bold),
                          makeCell(2, Worksheet::tr("Then"), Bold),
                          makeCell(3, Worksheet::tr("In shorthand"), Bold)},
                         true, true)};
    for (const Worksheet::RuleGroup &group : worksheet.ruleGroups) {
        for (qsizetype index = 0; index < group.rules.size(); ++index) {
            const Worksheet::Rule &rule = group.rules.at(index);
            blocks += makeRuleTableRow({makeCell(0, index == 0 ? group.heading : QString(), Bold),
                                        makeCell(1, rule.conditionClause, Regular),
                                        makeCell(2, rule.effect, Regular),
                                        makeCell(3, rule.shorthand, Monospace)},
                                       index == 0);
        }
        if (!group.note.isEmpty())
            blocks += makeRuleTableRow(
                {makeCell(0, {}, Bold), {{group.note, fontSizePx, Italic}, width - widths[0]}},
                false);
        blocks.last().keepsWithNext = false;
    }
    blocks.last().keepsWithNext = true;
    blocks += makeRuleTableRow({makeCell(0, {}, Bold)}, true);
    blocks.last().keepsWithNext = false;
    return blocks;
}

} // namespace meadow
