#include "views/teaching/teaching_renderables.h"

#include "views/common/text_utils.h"
#include "views/inspector/explanation_document.h"
#include "views/teaching/rule_overview_layout.h"

#include <QAbstractTextDocumentLayout>
#include <QPicture>

namespace meadow {

namespace {

/// The content is laid out at these sizes, and then scaled to the requested width.
constexpr int sheetFontSizePx = 18;
constexpr int explanationSheetWidth = 960;
constexpr int overviewSheetWidth = 1240;
constexpr int sheetMargin = 16;

QFont makeSheetFont()
{
    QFont font;
    // Hinted advances do not scale linearly, and would be uneven in a scaled picture.
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setPointSizeF(sheetFontSizePx * 72.0 / QPicture().logicalDpiY());
    return font;
}

/// Returns a picture with `title`, an optional `subtitle`, and a body of `bodySize` that
/// `paintBody` paints at the origin.
Renderable makeTitledRenderable(const QString &title, const QString &subtitle, QSize bodySize,
                                const GridStyle &style,
                                const std::function<void(QPainter &)> &paintBody)
{
    QFont titleFont = makeScaledFont(makeSheetFont(), 1.25);
    titleFont.setBold(true);
    const int titleHeight = QFontMetrics(titleFont)
                                .boundingRect({0, 0, bodySize.width(), 0}, Qt::TextWordWrap, title)
                                .height();
    const int subtitleHeight = subtitle.isEmpty() ? 0 : QFontMetrics(makeSheetFont()).height() + 4;
    const QRect headerRect(sheetMargin, sheetMargin, bodySize.width(),
                           titleHeight + subtitleHeight);
    const QPoint bodyOrigin = headerRect.bottomLeft() + QPoint(0, sheetMargin / 2);
    const double scale = style.sizePx / (bodySize.width() + 2.0 * sheetMargin);
    const QSize size(style.sizePx,
                     qRound((bodyOrigin.y() + bodySize.height() + sheetMargin) * scale));
    return {size, [=](QPainter &painter) {
                const ThemeColors colors(style.palette);
                painter.fillRect(QRect({}, size), colors.background);
                painter.scale(scale, scale);
                painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
                painter.setPen(colors.text);
                painter.setFont(titleFont);
                painter.drawText(headerRect, Qt::TextWordWrap, title);
                painter.setFont(makeSheetFont());
                painter.drawText(headerRect, Qt::AlignBottom, subtitle);
                painter.translate(bodyOrigin);
                paintBody(painter);
            }};
}

} // namespace

Renderable makeExplanationRenderable(const CellExplanation &explanation,
                                     const QList<CellType> &cellTypes, const GridStyle &style)
{
    // A QTextDocument belongs to one thread, so each painting creates its own.
    const auto makeDocument = [decisions = explanation.decisions, cellTypes, style] {
        auto document = std::make_unique<ExplanationDocument>(style.palette);
        document->getCellPainter().setSymbolMode(style.isSymbolMode);
        document->setDocumentMargin(0);
        document->setUseDesignMetrics(true);
        document->setTextWidth(explanationSheetWidth);
        document->setContent(
            decisions, cellTypes,
            ExplanationDocument::Style::makeDefault(makeSheetFont(), explanationSheetWidth));
        return document;
    };
    return makeTitledRenderable(explanation.title, {},
                                {explanationSheetWidth, qRound(makeDocument()->size().height())},
                                style, [makeDocument, style](QPainter &painter) {
                                    QAbstractTextDocumentLayout::PaintContext context;
                                    context.palette = style.palette;
                                    makeDocument()->documentLayout()->draw(&painter, context);
                                });
}

Renderable makeRuleOverviewRenderable(const RuleSet &rules, const GridStyle &style)
{
    const RuleOverview overview = RuleOverview::fromRules(rules);
    RuleOverviewLayout::Style layoutStyle{.font = makeSheetFont(),
                                          .columnCount = overview.sections.size() > 1 ? 2 : 1};
    for (const RuleOverview::Section &section : overview.sections)
        layoutStyle.wordedTypeIndices += section.typeIndex;
    const RuleOverviewLayout layout(overview, layoutStyle, {overviewSheetWidth, 0});
    return makeTitledRenderable(overview.title, overview.introduction,
                                {overviewSheetWidth, layout.getHeight()}, style,
                                [layout, style](QPainter &painter) {
                                    CellPainter cellPainter(style.palette);
                                    cellPainter.setSymbolMode(style.isSymbolMode);
                                    layout.paintCards(painter, cellPainter);
                                });
}

} // namespace meadow
