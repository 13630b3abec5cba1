#include "views/teaching/rule_overview_layout.h"

#include "model/core/string_utils.h"
#include "views/common/text_utils.h"

#include <numeric>

namespace meadow {

namespace {

constexpr int maxOverviewTextLength = 400;
constexpr int overviewTextFlags = Qt::TextWordWrap;
constexpr int maxOverviewColumnCount = 4;
constexpr int minCardWidthInLines = 14;
/// The maximum rule count for fitting. With more rules, no style fits on a screen.
constexpr qsizetype maxFittedRuleCount = 60;

int computeCardPadding(const QFont &font)
{
    return QFontMetrics(font).height() / 4;
}

QFont makeBoldFont(QFont font)
{
    font.setBold(true);
    return font;
}

} // namespace

RuleOverviewLayout::RuleOverviewLayout(const RuleOverview &overview, const Style &style, QSize size)
{
    const int gap = computeCardPadding(style.font);
    const int cardWidth = (size.width() + gap) / style.columnCount - gap;
    QList<int> rowHeights;
    for (const RuleOverview::Section &section : overview.sections) {
        if (m_cards.size() % style.columnCount == 0)
            rowHeights += 0;
        m_cards += makeCard(section, style, cardWidth);
        rowHeights.last() = std::max(rowHeights.last(), m_cards.last().rect.height());
    }
    if (m_cards.isEmpty())
        return;
    const int rowCount = static_cast<int>(rowHeights.size());
    const int contentHeight =
        std::reduce(rowHeights.begin(), rowHeights.end()) + gap * (rowCount - 1);
    const int extraRowHeight = std::max(0, size.height() - contentHeight) / rowCount;
    m_height = contentHeight + extraRowHeight * rowCount;
    int top = 0;
    for (int index = 0; index < m_cards.size(); ++index) {
        const int column = index % style.columnCount;
        const int height = rowHeights.at(index / style.columnCount) + extraRowHeight;
        stretchCard(m_cards[index], height);
        m_cards[index].rect.moveTo(column * (cardWidth + gap), top);
        if (column == style.columnCount - 1)
            top += height + gap;
    }
}

RuleOverviewLayout RuleOverviewLayout::fitToSize(const RuleOverview &overview, const QFont &minFont,
                                                 QSize size, int focusTypeIndex)
{
    QList<int> allTypeIndices;
    qsizetype ruleCount = 0;
    for (const RuleOverview::Section &section : overview.sections) {
        allTypeIndices += section.typeIndex;
        ruleCount += section.rules.size();
    }
    // Returns the layout with the least content height, stretched to `size`.
    const auto makeShortestLayout = [&](Style style) {
        const int maxColumnCount = std::clamp(
            std::min(size.width() / (minCardWidthInLines * QFontMetrics(style.font).height()),
                     static_cast<int>(allTypeIndices.size())),
            1, maxOverviewColumnCount);
        std::pair shortest(std::numeric_limits<int>::max(), 1);
        for (style.columnCount = 1; style.columnCount <= maxColumnCount; ++style.columnCount)
            shortest = std::min(shortest,
                                {RuleOverviewLayout(overview, style, {size.width(), 0}).getHeight(),
                                 style.columnCount});
        style.columnCount = shortest.second;
        return RuleOverviewLayout(overview, style, size);
    };
    const QList<Style> styles{{minFont, 1, allTypeIndices, true},
                              {minFont, 1, {focusTypeIndex}, true},
                              {minFont, 1, {focusTypeIndex}, false},
                              {minFont, 1, {}, false}};
    if (ruleCount > maxFittedRuleCount)
        return {overview, styles.last(), size};
    RuleOverviewLayout layout;
    for (Style style : styles) {
        layout = makeShortestLayout(style);
        if (layout.getHeight() > size.height())
            continue;
        for (const double scale : {1.1, 1.2, 1.35, 1.5, 1.75}) {
            style.font = makeScaledFont(minFont, scale);
            RuleOverviewLayout largerLayout = makeShortestLayout(style);
            if (largerLayout.getHeight() > size.height())
                break;
            layout = std::move(largerLayout);
        }
        break;
    }
    return layout;
}

RuleOverviewLayout::TextItem RuleOverviewLayout::makeTextItem(const QString &text,
                                                              const QFont &font, QPoint topLeft,
                                                              int maxWidth, bool isSecondary)
{
    const QString displayedText =
        text.size() > maxOverviewTextLength ? text.left(maxOverviewTextLength) + u'…' : text;
    const QRect textRect =
        QFontMetrics(font).boundingRect({0, 0, maxWidth, 0}, overviewTextFlags, displayedText);
    return {{topLeft, QSize(maxWidth, textRect.height())}, displayedText, font, isSecondary};
}

RuleOverviewLayout::Row RuleOverviewLayout::makeWordedRow(const RuleOverview::Rule &rule,
                                                          const QFont &font, int width)
{
    const QFont boldFont = makeBoldFont(font);
    const QFont codeFont = makeMonospaceFont(font);
    const int spaceWidth = QFontMetrics(font).horizontalAdvance(u'0');
    const int phraseWidth = QFontMetrics(font).horizontalAdvance(rule.conditionPhrase) + spaceWidth;
    const int descriptionWidth =
        QFontMetrics(boldFont).horizontalAdvance(rule.description) + spaceWidth;
    const int codeWidth = QFontMetrics(codeFont).horizontalAdvance(rule.shorthand) + 2;

    const TextItem phrase = makeTextItem(rule.conditionPhrase, font, {}, width);
    const QPoint descriptionOrigin = phraseWidth + descriptionWidth + codeWidth <= width
                                         ? QPoint(phraseWidth, 0)
                                         : QPoint(0, phrase.rect.height());
    Row row{.items = {phrase, makeTextItem(rule.description, boldFont, descriptionOrigin,
                                           width - descriptionOrigin.x())},
            .ruleId = rule.ruleId};
    // The shorthand is redundant with the phrase, so it is shown only if both fit within `width`.
    if (phraseWidth + codeWidth <= width)
        row.items +=
            makeTextItem(rule.shorthand, codeFont, {width - codeWidth, 0}, codeWidth, true);
    else if (descriptionWidth + codeWidth <= width)
        row.items += makeTextItem(rule.shorthand, codeFont,
                                  {width - codeWidth, descriptionOrigin.y()}, codeWidth, true);
    return row;
}

RuleOverviewLayout::Row RuleOverviewLayout::makeShorthandRow(const RuleOverview::Rule &rule,
                                                             const QFont &font, int width,
                                                             int codeColumnWidth)
{
    const QFont codeFont = makeMonospaceFont(font);
    const TextItem code = makeTextItem(rule.shorthand, codeFont, {}, width, true);
    const int codeWidth = QFontMetrics(codeFont).horizontalAdvance(rule.shorthand + u' ');
    const int descriptionLeft = std::max(codeColumnWidth, codeWidth);
    const bool isBesideCode =
        codeWidth <= codeColumnWidth
        || descriptionLeft + QFontMetrics(font).horizontalAdvance(rule.description) < width;
    const QPoint descriptionOrigin =
        isBesideCode ? QPoint(descriptionLeft, 0) : QPoint(codeColumnWidth, code.rect.height());
    return {.items = {code, makeTextItem(rule.description, font, descriptionOrigin,
                                         width - descriptionOrigin.x())},
            .ruleId = rule.ruleId};
}

QList<RuleOverviewLayout::Row>
RuleOverviewLayout::makeWordedRows(const QList<RuleOverview::Rule> &rules, const QFont &font,
                                   int width)
{
    QList<Row> rows;
    for (const RuleOverview::Rule &rule : rules)
        rows += makeWordedRow(rule, font, width);
    // Shows the shorthand of all rules or of none.
    if (!std::ranges::all_of(rows, [](const Row &row) { return row.items.last().isSecondary; })) {
        for (Row &row : rows)
            row.items.removeIf([](const TextItem &item) { return item.isSecondary; });
    }
    return rows;
}

QList<RuleOverviewLayout::Row>
RuleOverviewLayout::makeShorthandRows(const QList<RuleOverview::Rule> &rules, const QFont &font,
                                      int width)
{
    // Aligns the descriptions of the rules whose shorthand is short.
    int codeColumnWidth = 0;
    for (const RuleOverview::Rule &rule : rules) {
        const int codeWidth =
            QFontMetrics(makeMonospaceFont(font)).horizontalAdvance(rule.shorthand + u' ');
        codeColumnWidth =
            codeWidth < width / 3 ? std::max(codeColumnWidth, codeWidth) : codeColumnWidth;
    }
    QList<Row> rows;
    for (const RuleOverview::Rule &rule : rules)
        rows += makeShorthandRow(rule, font, width, codeColumnWidth);
    return rows;
}

RuleOverviewLayout::Card RuleOverviewLayout::makeCard(const RuleOverview::Section &section,
                                                      const Style &style, int width)
{
    const int padding = computeCardPadding(style.font);
    const int spriteSize = QFontMetrics(style.font).height() * 4 / 3;
    const int spriteColumnWidth = spriteSize + 2 * padding;
    const int left = style.hasHeadings ? 2 * padding : spriteColumnWidth;
    const int rowWidth = std::max(1, width - left - (style.hasHeadings ? 2 : 1) * padding);
    Card card{section.typeIndex, section.cellType, {}, {padding, padding, spriteSize, spriteSize}};
    int top = padding;
    const auto addRow = [&](Row row, int spacing) {
        int height = 0;
        for (const TextItem &item : std::as_const(row.items))
            height = std::max(height, item.rect.bottom() + 1);
        row.rect = {left, top, rowWidth, height};
        top += height + spacing;
        card.rows += row;
    };
    if (style.hasHeadings) {
        card.spriteRect.moveLeft(left);
        const QFont headingFont = makeBoldFont(makeScaledFont(style.font, 1.1));
        const QPoint origin(spriteColumnWidth,
                            (spriteSize - QFontMetrics(headingFont).height()) / 2);
        addRow({.items = {makeTextItem(capitalizeText(section.cellType.getDisplayName()),
                                       headingFont, origin, rowWidth - origin.x())}},
               padding);
    }
    if (style.wordedTypeIndices.contains(section.typeIndex)) {
        for (const Row &row : makeWordedRows(section.rules, style.font, rowWidth))
            addRow(row, padding);
    } else {
        for (const Row &row : makeShorthandRows(section.rules, style.font, rowWidth))
            addRow(row, 0);
    }
    if (!section.note.isEmpty())
        addRow({.items = {makeTextItem(section.note, style.font, {}, rowWidth, true)}}, 0);
    card.rect = {0, 0, width,
                 std::max(card.rows.last().rect.bottom(), card.spriteRect.bottom()) + 1 + padding};
    return card;
}

void RuleOverviewLayout::stretchCard(Card &card, int height)
{
    const int spacing = std::min((height - card.rect.height()) / static_cast<int>(card.rows.size()),
                                 card.spriteRect.height() / 2);
    for (int index = 0; index < card.rows.size(); ++index)
        card.rows[index].rect.translate(0, spacing / 2 + index * spacing);
    card.spriteRect.translate(0, spacing / 2);
    card.rect.setHeight(height);
}

QRect RuleOverviewLayout::getCardRect(int typeIndex) const
{
    const auto it = std::ranges::find(m_cards, typeIndex, &Card::typeIndex);
    return it == m_cards.end() ? QRect() : it->rect;
}

void RuleOverviewLayout::paintCards(QPainter &painter, CellPainter &cellPainter, int focusTypeIndex,
                                    int highlightedRuleId) const
{
    const ThemeColors &colors = cellPainter.getColors();
    const QColor borderColor = blendColors(colors.gridLine, colors.text, 0.1);
    for (const Card &card : m_cards) {
        painter.save();
        painter.translate(card.rect.topLeft());
        painter.setRenderHint(QPainter::Antialiasing);
        const QRectF frameRect = QRectF({}, card.rect.size()).adjusted(1, 1, -1, -1);
        painter.setPen(card.typeIndex == focusTypeIndex ? QPen(colors.accent, 2)
                                                        : QPen(borderColor, 1));
        painter.setBrush(colors.background);
        painter.drawRoundedRect(frameRect, 6, 6);
        for (const Row &row : card.rows) {
            if (row.ruleId >= 0 && row.ruleId == highlightedRuleId)
                painter.fillRect(row.rect.adjusted(-3, -1, 3, 1),
                                 blendColors(colors.background, colors.success, 0.22));
            for (const TextItem &item : row.items) {
                painter.setFont(item.font);
                painter.setPen(item.isSecondary ? colors.secondaryText : colors.text);
                painter.drawText(item.rect.translated(row.rect.topLeft()), overviewTextFlags,
                                 item.text);
            }
        }
        cellPainter.paintCell(painter, card.spriteRect, card.cellType,
                              {{card.typeIndex, card.cellType.color}});
        painter.setPen(borderColor);
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(card.spriteRect);
        painter.restore();
    }
}

} // namespace meadow
