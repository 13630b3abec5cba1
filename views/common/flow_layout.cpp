#include "views/common/flow_layout.h"

#include <QWidget>

namespace meadow {

FlowLayout::FlowLayout(QWidget *parent)
    : QLayout(parent)
{
    setContentsMargins({});
    setSpacing(4);
}

FlowLayout::~FlowLayout()
{
    qDeleteAll(m_items);
}

QLayoutItem *FlowLayout::takeAt(int index)
{
    return index >= 0 && index < m_items.size() ? m_items.takeAt(index) : nullptr;
}

int FlowLayout::heightForWidth(int width) const
{
    return computeBoundingSize(width).height();
}

QSize FlowLayout::sizeHint() const
{
    return computeBoundingSize(QWIDGETSIZE_MAX);
}

void FlowLayout::setGeometry(const QRect &rect)
{
    QLayout::setGeometry(rect);
    const QList<QRect> itemRects = computeItemRects(rect.width());
    for (qsizetype index = 0; index < m_items.size(); ++index)
        m_items.at(index)->setGeometry(itemRects.at(index).translated(rect.topLeft()));
}

QList<QRect> FlowLayout::computeItemRects(int width) const
{
    QList<QRect> itemRects;
    QPoint cursor;
    int rowHeight = 0;
    for (const QLayoutItem *item : m_items) {
        if (item->isEmpty()) {
            itemRects += QRect();
            continue;
        }
        const int itemWidth = std::min(item->sizeHint().width(), width);
        const int itemHeight =
            item->hasHeightForWidth() ? item->heightForWidth(itemWidth) : item->sizeHint().height();
        if (cursor.x() > 0 && cursor.x() + itemWidth > width)
            cursor = {0, cursor.y() + std::exchange(rowHeight, 0) + spacing()};
        itemRects += QRect(cursor, QSize(itemWidth, itemHeight));
        cursor.rx() += itemWidth + spacing();
        rowHeight = std::max(rowHeight, itemHeight);
    }
    return itemRects;
}

QSize FlowLayout::computeBoundingSize(int width) const
{
    QRect boundingRect;
    for (const QRect &itemRect : computeItemRects(width))
        boundingRect |= itemRect;
    return boundingRect.size();
}

} // namespace meadow
