#pragma once

#include "views/export/renderable.h"

#include <QFont>
#include <QPageSize>

namespace meadow {

/// Plain text that wraps to a width. Its metrics are the same on every paint device.
struct PageText
{
    enum class Style { Regular, Bold, Italic, Monospace };

    static QFont makeFont(int fontSizePx, Style style = Style::Regular);

    double measureHeight(double width) const;
    /// Returns the width without wrapping.
    double measureWidth() const;
    /// Paints the text from the top of `rect`, whose height is ignored. Returns the height of the
    /// text.
    double paintText(QPainter &painter, const QRectF &rect,
                     Qt::Alignment alignment = Qt::AlignLeft) const;

    QString text;
    int fontSizePx = 12;
    Style style = Style::Regular;
};

/// A full-width part of a page, which is never split.
struct PageBlock
{
    double minHeight = 0;
    double maxExtraHeight = 0; ///< The maximum height added to the block to fill its page.
    std::function<void(QPainter &, const QRectF &)> paintBlock;
    bool keepsWithNext = false;
    bool startsPage = false;
};

/// Returns a block of `texts`, one below the other, that stays on the page of the next block.
PageBlock makeHeadingBlock(const QList<PageText> &texts, double width, double topMargin);

/// Distributes blocks over pages. Lengths are in pixels at `dotsPerInch`.
class PageLayout
{
public:
    /// A fixed resolution makes the printed size of a pixel independent of the screen.
    static constexpr int dotsPerInch = 96;

    explicit PageLayout(QPageSize::PageSizeId pageSizeId);

    double getContentWidth() const { return m_contentRect.width(); }
    bool fitsOnOnePage(const QList<PageBlock> &blocks) const;
    /// Returns `blocks` distributed over pages. Each footer shows `footerText` and, if there are
    /// several pages, the page number.
    QList<Renderable> makePages(const QList<PageBlock> &blocks, const QString &footerText) const;

private:
    QList<QList<PageBlock>> splitIntoPages(const QList<PageBlock> &blocks) const;
    void paintBlocks(QPainter &painter, const QList<PageBlock> &blocks) const;

    QSize m_pageSize;
    QRectF m_contentRect;
};

} // namespace meadow
