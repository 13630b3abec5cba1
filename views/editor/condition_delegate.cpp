#include "views/editor/condition_delegate.h"

#include "views/common/text_utils.h"
#include "views/common/theme_colors.h"

#include <QAbstractItemView>
#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace meadow {

ConditionDelegate::ConditionDelegate(RuleTableModel &model, QAbstractItemView &view)
    : RuleFieldDelegate(model, &view)
    , m_rulesModel(model)
    , m_view(view)
{
}

QList<QRect> ConditionDelegate::listNumberRects(int row) const
{
    const QModelIndex index = m_rulesModel.index(row, RuleTableModel::ConditionColumn);
    if (!index.isValid())
        return {};
    const QStyle &style = *m_view.style();
    QStyleOptionViewItem option;
    option.initFrom(&m_view);
    option.font = m_view.font();
    option.rect = m_view.visualRect(index);
    option.decorationSize =
        QSize(1, 1) * style.pixelMetric(QStyle::PM_SmallIconSize, nullptr, &m_view);
    option.showDecorationSelected = true;
    initStyleOption(&option, index);

    // QCommonStyle insets an item's text by this margin.
    const int textMargin = style.pixelMetric(QStyle::PM_FocusFrameHMargin, nullptr, &m_view) + 1;
    const QRect textRect = style.subElementRect(QStyle::SE_ItemViewItemText, &option, &m_view)
                               .adjusted(textMargin, 0, -textMargin, 0);
    const QFontMetrics metrics(option.font);
    const QString visibleText = metrics.elidedText(option.text, Qt::ElideRight, textRect.width());
    QList<QRect> numberRects;
    for (const ConditionNumber &number : m_rulesModel.listNumbers(row)) {
        const QString textToNumberEnd = option.text.left(number.offset + number.length);
        if (!visibleText.startsWith(textToNumberEnd))
            break;
        const int left = metrics.horizontalAdvance(option.text.left(number.offset));
        numberRects += QRect(textRect.left() + left,
                             option.rect.top() + (option.rect.height() - metrics.height()) / 2,
                             metrics.horizontalAdvance(textToNumberEnd) - left, metrics.height());
    }
    return numberRects;
}

int ConditionDelegate::findNumberIndex(QPoint position) const
{
    // Enlarges each number's hit area, because a single digit is too small a mouse target.
    constexpr QMargins hitMargins(5, 5, 5, 5);
    const QList<QRect> numberRects = listNumberRects(m_view.indexAt(position).row());
    const auto nearestRect = std::ranges::min_element(numberRects, {}, [&](const QRect &rect) {
        return std::max(rect.left() - position.x(), position.x() - rect.right());
    });
    return nearestRect != numberRects.end()
                   && nearestRect->marginsAdded(hitMargins).contains(position)
               ? static_cast<int>(nearestRect - numberRects.begin())
               : -1;
}

int ConditionDelegate::getCurrentNumberIndex(int row) const
{
    return std::min(m_currentNumberIndex,
                    static_cast<int>(m_rulesModel.listNumbers(row).size()) - 1);
}

void ConditionDelegate::setCurrentNumberIndex(int numberIndex)
{
    m_currentNumberIndex = std::max(0, numberIndex);
    m_view.viewport()->update();
}

void ConditionDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option,
                              const QModelIndex &index) const
{
    RuleFieldDelegate::paint(painter, option, index);
    const bool isSelected = option.state.testFlag(QStyle::State_Selected);
    const QColor lineColor =
        isSelected ? option.palette.highlightedText().color() : ThemeColors(option.palette).accent;
    QColor fillColor = lineColor;
    fillColor.setAlpha(45);
    const int focusedNumberIndex =
        isSelected && m_view.hasFocus() ? getCurrentNumberIndex(index.row()) : -1;
    const QList<QRect> numberRects = listNumberRects(index.row());
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setBrush(fillColor);
    for (int numberIndex = 0; numberIndex < numberRects.size(); ++numberIndex) {
        const QRectF rect = QRectF(numberRects.at(numberIndex)).adjusted(-0.5, -1.5, 1.5, 1.5);
        painter->setPen(numberIndex == focusedNumberIndex ? QPen(lineColor) : QPen(Qt::NoPen));
        painter->drawRoundedRect(rect, 2, 2);
        painter->fillRect(QRectF(rect.left(), rect.bottom() - 1.5, rect.width(), 2), lineColor);
    }
    painter->restore();
}

bool ConditionDelegate::helpEvent(QHelpEvent *event, QAbstractItemView *view,
                                  const QStyleOptionViewItem &option, const QModelIndex &index)
{
    if (findNumberIndex(event->pos()) < 0)
        return RuleFieldDelegate::helpEvent(event, view, option, index);
    QToolTip::showText(
        event->globalPos(),
        escapeToolTip(tr(
            "Drag sideways to change this number. Alt+Up and Alt+Down change it too, and Alt+Left and Alt+Right choose another number of the rule.")),
        view);
    return true;
}

} // namespace meadow
