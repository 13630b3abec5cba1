#include "views/controls/bar_chart_list.h"

#include "views/common/theme_colors.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace meadow {

namespace {

enum BarRole { FractionRole = Qt::UserRole, ValueTextRole };

class BarDelegate final : public QStyledItemDelegate
{
public:
    explicit BarDelegate(QListView *list)
        : QStyledItemDelegate(list)
        , m_list(*list)
    {
    }

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const QRect contentRect(0, 0, m_list.viewport()->width(), 0);
        const QRect textRect = option.fontMetrics.boundingRect(
            contentRect - margins, Qt::TextWordWrap, index.data().toString());
        return {contentRect.width(),
                textRect.height() + option.fontMetrics.height() + margins.top() + margins.bottom()};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        const ThemeColors colors(option.palette);
        const QRect contentRect = option.rect - margins;
        painter->setFont(option.font);
        painter->setPen(colors.text);
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->fillRect(option.rect, blendColors(colors.background, colors.accent, 0.16));
            painter->fillRect(QRect(option.rect.topLeft(), QSize(3, option.rect.height())),
                              colors.accent);
        }
        painter->drawText(contentRect, Qt::TextWordWrap, index.data().toString());
        painter->drawText(contentRect, Qt::AlignRight | Qt::AlignBottom,
                          index.data(ValueTextRole).toString());
        const int lineHeight = option.fontMetrics.height();
        QRectF barRect(contentRect.left(), contentRect.bottom() - 0.7 * lineHeight,
                       contentRect.width() - option.fontMetrics.horizontalAdvance(u'0') * 11,
                       0.5 * lineHeight);
        painter->fillRect(barRect, colors.gridLine);
        barRect.setWidth(barRect.width() * index.data(FractionRole).toDouble());
        painter->fillRect(barRect, colors.accent);
    }

private:
    static constexpr QMargins margins{9, 4, 6, 4};
    const QListView &m_list;
};

} // namespace

BarChartList::BarChartList(QWidget *parent)
    : QListWidget(parent)
{
    setItemDelegate(new BarDelegate(this));
    setResizeMode(Adjust);
    setWordWrap(true);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void BarChartList::setBars(const QList<Bar> &bars)
{
    const QSignalBlocker blocker(this);
    const QString selectedText =
        selectedItems().isEmpty() ? QString() : selectedItems().constFirst()->text();
    clearSelection();
    while (count() > bars.size())
        delete takeItem(count() - 1);
    for (int index = 0; index < bars.size(); ++index) {
        const Bar &bar = bars.at(index);
        QListWidgetItem *listItem = index < count() ? item(index) : new QListWidgetItem(this);
        listItem->setText(bar.text);
        listItem->setData(FractionRole, bar.fraction);
        listItem->setData(ValueTextRole, bar.valueText);
        listItem->setData(Qt::AccessibleDescriptionRole, bar.valueText);
        if (bar.text == selectedText && selectedItems().isEmpty())
            setCurrentItem(listItem, QItemSelectionModel::ClearAndSelect);
    }
    scheduleDelayedItemsLayout();
}

int BarChartList::getSelectedRow() const
{
    return selectedItems().isEmpty() ? -1 : row(selectedItems().constFirst());
}

} // namespace meadow
