#pragma once

#include "model/teaching/rule_overview.h"
#include "views/grid/cell_painter.h"

namespace meadow {

/// The positions of a RuleOverview's cards and texts, for one style and one size. Needs no widget,
/// so it can be painted on a worker thread.
class RuleOverviewLayout
{
public:
    struct Style
    {
        QFont font;
        int columnCount = 1;
        /// The cell types whose conditions are shown as phrases. All other types use the handout's
        /// notation.
        QList<int> wordedTypeIndices;
        bool hasHeadings =
            true; ///< If false, a card has no heading and is identified only by its sprite.
    };

    RuleOverviewLayout() = default;
    /// Lays out `overview` to fill `size`. The height exceeds `size.height()` if the content
    /// requires it.
    RuleOverviewLayout(const RuleOverview &overview, const Style &style, QSize size);

    /// Returns the most detailed layout that fits into `size`, with the largest text that fits and
    /// no smaller than `minFont`. If no layout fits, returns the most compact layout. The
    /// conditions of `focusTypeIndex`, which may be -1, are the last to be replaced by shorthand.
    static RuleOverviewLayout fitToSize(const RuleOverview &overview, const QFont &minFont,
                                        QSize size, int focusTypeIndex);

    int getHeight() const { return m_height; }
    /// Returns the rectangle of the card for `typeIndex`, or a null rectangle if there is no such
    /// card.
    QRect getCardRect(int typeIndex) const;
    /// Paints all cards, and emphasizes the card of `focusTypeIndex` and the rule
    /// `highlightedRuleId`. Each may be -1.
    void paintCards(QPainter &painter, CellPainter &cellPainter, int focusTypeIndex = -1,
                    int highlightedRuleId = -1) const;

private:
    struct TextItem
    {
        QRect rect;
        QString text;
        QFont font;
        bool isSecondary = false;
    };

    /// A heading, a rule or a note. The rectangles of `items` are relative to `rect`.
    struct Row
    {
        QRect rect;
        QList<TextItem> items;
        int ruleId = -1;
    };

    /// The rectangles of `rows` and `spriteRect` are relative to `rect`.
    struct Card
    {
        int typeIndex = 0;
        CellType cellType;
        QRect rect;
        QRect spriteRect;
        QList<Row> rows;
    };

    static TextItem makeTextItem(const QString &text, const QFont &font, QPoint topLeft,
                                 int maxWidth, bool isSecondary = false);
    static Row makeWordedRow(const RuleOverview::Rule &rule, const QFont &font, int width);
    static Row makeShorthandRow(const RuleOverview::Rule &rule, const QFont &font, int width,
                                int codeColumnWidth);
    static QList<Row> makeWordedRows(const QList<RuleOverview::Rule> &rules, const QFont &font,
                                     int width);
    static QList<Row> makeShorthandRows(const QList<RuleOverview::Rule> &rules, const QFont &font,
                                        int width);
    static Card makeCard(const RuleOverview::Section &section, const Style &style, int width);
    /// Stretches `card` to `height`, and distributes the added height among its rules.
    static void stretchCard(Card &card, int height);

    QList<Card> m_cards;
    int m_height = 0;
};

} // namespace meadow
