#include "views/teaching/worksheet_page_layout.h"

#include "views/common/text_utils.h"

#include <QCoreApplication>
#include <QPainter>
#include <QTextLayout>

namespace meadow {

namespace {

constexpr QMarginsF pageMarginsPx(48, 40, 48, 52);
constexpr double pageFooterOffsetPx = 8;
constexpr double pageLineSpacing = 1.22;

/// Breaks `layout` into lines of `width`, and returns their total height. The line spacing is fixed
/// so that a fallback font does not change it.
double layOutTextLines(QTextLayout &layout, double width, Qt::Alignment alignment)
{
    QTextOption option(alignment);
    option.setUseDesignMetrics(true);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(option);
    layout.setCacheEnabled(true);
    const double fontSizePx = layout.font().pixelSize();
    double height = 0;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width);
        line.setPosition({0, height + 0.95 * fontSizePx - line.ascent()});
        height += pageLineSpacing * fontSizePx;
    }
    layout.endLayout();
    return layout.text().isEmpty() ? 0 : height;
}

double sumBlockHeights(const QList<PageBlock> &blocks, double PageBlock::*height)
{
    double sum = 0;
    for (const PageBlock &block : blocks)
        sum += block.*height;
    return sum;
}

} // namespace

QFont PageText::makeFont(int fontSizePx, Style style)
{
    QFont font = style == Style::Monospace ? makeMonospaceFont(QFont()) : QFont();
    font.setPixelSize(fontSizePx);
    font.setBold(style == Style::Bold);
    font.setItalic(style == Style::Italic);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

double PageText::measureHeight(double width) const
{
    QTextLayout layout(text, makeFont(fontSizePx, style));
    return layOutTextLines(layout, width, Qt::AlignLeft);
}

double PageText::measureWidth() const
{
    return std::ceil(QFontMetricsF(makeFont(fontSizePx, style)).horizontalAdvance(text)) + 1;
}

double PageText::paintText(QPainter &painter, const QRectF &rect, Qt::Alignment alignment) const
{
    QTextLayout layout(text, makeFont(fontSizePx, style));
    const double height = layOutTextLines(layout, rect.width(), alignment);
    painter.setPen(Qt::black);
    layout.draw(&painter, rect.topLeft());
    return height;
}

PageBlock makeHeadingBlock(const QList<PageText> &texts, double width, double topMargin)
{
    constexpr double paragraphGapPx = 3;
    double height = topMargin;
    for (const PageText &text : texts)
        height += text.measureHeight(width) + paragraphGapPx;
    const auto paintBlock = [texts, height, topMargin](QPainter &painter, QRectF rect) {
        rect.setTop(rect.bottom() - height + topMargin);
        for (const PageText &text : texts)
            rect.translate(0, text.paintText(painter, rect) + paragraphGapPx);
    };
    return {.minHeight = height,
            .maxExtraHeight = 2 * topMargin,
            .paintBlock = paintBlock,
            .keepsWithNext = true};
}

PageLayout::PageLayout(QPageSize::PageSizeId pageSizeId)
    : m_pageSize(QPageSize::sizePixels(pageSizeId, dotsPerInch))
    , m_contentRect(QRectF({}, m_pageSize) - pageMarginsPx)
{
}

bool PageLayout::fitsOnOnePage(const QList<PageBlock> &blocks) const
{
    return sumBlockHeights(blocks, &PageBlock::minHeight) <= m_contentRect.height();
}

QList<QList<PageBlock>> PageLayout::splitIntoPages(const QList<PageBlock> &blocks) const
{
    QList<QList<PageBlock>> pages;
    for (qsizetype index = 0; index < blocks.size();) {
        // Groups consecutive blocks linked by `keepsWithNext`, up to the capacity of one page.
        QList<PageBlock> group{blocks.at(index++)};
        while (index < blocks.size() && group.last().keepsWithNext
               && fitsOnOnePage(group + blocks.mid(index, 1)))
            group += blocks.at(index++);
        if (pages.isEmpty() || group.first().startsPage || !fitsOnOnePage(pages.last() + group))
            pages.emplaceBack();
        pages.last() += group;
    }
    return pages;
}

void PageLayout::paintBlocks(QPainter &painter, const QList<PageBlock> &blocks) const
{
    const double freeHeight =
        m_contentRect.height() - sumBlockHeights(blocks, &PageBlock::minHeight);
    const double growthFraction = std::clamp(
        freeHeight / std::max(1.0, sumBlockHeights(blocks, &PageBlock::maxExtraHeight)), 0.0, 1.0);
    QRectF blockRect = m_contentRect;
    for (const PageBlock &block : blocks) {
        blockRect.setHeight(block.minHeight + growthFraction * block.maxExtraHeight);
        block.paintBlock(painter, blockRect);
        blockRect.moveTop(blockRect.bottom());
    }
}

QList<Renderable> PageLayout::makePages(const QList<PageBlock> &blocks,
                                        const QString &footerText) const
{
    const QList<QList<PageBlock>> blocksByPage = splitIntoPages(blocks);
    QList<Renderable> pages;
    for (const QList<PageBlock> &pageBlocks : blocksByPage) {
        const QString pageNumberText =
            blocksByPage.size() > 1
                ? QCoreApplication::translate("meadow::PageLayout", "Page %1 of %2")
                      .arg(pages.size() + 1)
                      .arg(blocksByPage.size())
                : QString();
        const auto paintPage = [layout = *this, pageBlocks, footerText,
                                pageNumberText](QPainter &painter) {
            painter.setRenderHint(QPainter::Antialiasing);
            painter.fillRect(QRect({}, layout.m_pageSize), Qt::white);
            layout.paintBlocks(painter, pageBlocks);
            const QRectF footerRect = layout.m_contentRect.translated(
                0, layout.m_contentRect.height() + pageFooterOffsetPx);
            PageText{footerText, 10}.paintText(painter, footerRect);
            PageText{pageNumberText, 10}.paintText(painter, footerRect, Qt::AlignRight);
        };
        pages += {m_pageSize, paintPage};
    }
    return pages;
}

} // namespace meadow
