#include "views/inspector/cell_list_view.h"

#include "views/common/projector_text.h"
#include "views/common/widget_factory.h"

#include <QEvent>
#include <QGuiApplication>
#include <QListView>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace meadow {

namespace {

int computeListCellSize(const QFontMetrics &metrics)
{
    return std::max(CellPainter::minAttributeCellSizePx + 4, metrics.height() * 2);
}

class CellDelegate final : public QStyledItemDelegate
{
public:
    CellDelegate(const CellListModel &model, CellPainter &cellPainter, QObject *parent)
        : QStyledItemDelegate(parent)
        , m_model(model)
        , m_cellPainter(cellPainter)
    {
    }

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const QFontMetrics &metrics = option.fontMetrics;
        const int captionWidth = metrics.horizontalAdvance(m_model.getItem(index.row()).caption);
        const int dividerSpacing = m_model.getItem(index.row()).endsGroup ? dividerWidth : 0;
        return {std::max(computeListCellSize(metrics), captionWidth + 2) + 4 + dividerSpacing,
                computeListCellSize(metrics) + metrics.height() + 4};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        const ThemeColors &colors = m_cellPainter.getColors();
        const CellListModel::Item &item = m_model.getItem(index.row());
        const bool isSelected = option.state.testFlag(QStyle::State_Selected);
        // Centers the item vertically, because `option.rect` includes a hidden scroll bar's height.
        const int margin = std::max(0, option.rect.height() - sizeHint(option, index).height()) / 2;
        const QRect itemRect =
            option.rect.adjusted(0, margin, item.endsGroup ? -dividerWidth : 0, -margin);
        const int cellSize = computeListCellSize(option.fontMetrics);
        const QRect cellRect(itemRect.left() + (itemRect.width() - cellSize) / 2,
                             itemRect.top() + 3, cellSize, cellSize);

        painter->save();
        painter->setFont(option.font);
        m_cellPainter.setMinTextSize(getMinTextSize(*option.widget));
        m_cellPainter.paintCell(*painter, cellRect, m_model.getCellType(index.row()),
                                item.appearance);
        painter->setPen(QPen(isSelected ? colors.accent : colors.gridLine, isSelected ? 2 : 1,
                             Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter->drawRect(cellRect);
        painter->setPen(isSelected ? colors.accent : colors.secondaryText);
        painter->drawText(itemRect, Qt::AlignHCenter | Qt::AlignBottom, item.caption);
        if (item.endsGroup)
            painter->fillRect(itemRect.right() + dividerWidth / 2, itemRect.top() + 2, 3,
                              itemRect.height() - 4, colors.text);
        painter->restore();
    }

private:
    static constexpr int dividerWidth = 12;

    const CellListModel &m_model;
    CellPainter &m_cellPainter;
};

} // namespace

CellListView::CellListView(CellListModel *model, QWidget *parent)
    : QWidget(parent)
    , m_label(makeHeadingLabel())
    , m_listView(new QListView)
    , m_cellPainter(palette())
{
    model->setParent(this);
    m_label->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    m_label->setBuddy(m_listView);
    m_listView->setModel(model);
    m_listView->setItemDelegate(new CellDelegate(*model, m_cellPainter, this));
    m_listView->setFlow(QListView::LeftToRight);
    m_listView->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_listView->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFixedHeight(computeListCellSize(fontMetrics()) + fontMetrics().height() + 4
                   + 2 * m_listView->frameWidth());
    auto *rowLayout = new QHBoxLayout(this);
    rowLayout->setContentsMargins(2, 0, 0, 0);
    rowLayout->addWidget(m_label);
    rowLayout->addWidget(m_listView, 1);

    connect(m_listView->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection &selectedRows) {
                if (!m_isSyncingSelection && !selectedRows.isEmpty())
                    emit rowSelected(selectedRows.first().top());
            });
}

void CellListView::setLabel(const QString &text)
{
    m_label->setText(text);
}

void CellListView::addScrollBar()
{
    m_listView->setHorizontalScrollBarPolicy(Qt::ScrollBarAsNeeded);
    setFixedHeight(height() + m_listView->horizontalScrollBar()->sizeHint().height());
}

void CellListView::setSymbolMode(bool isSymbolMode)
{
    m_cellPainter.setSymbolMode(isSymbolMode);
    m_listView->viewport()->update();
}

void CellListView::highlightRow(const QModelIndex &index, bool shouldCenter)
{
    const QScopedValueRollback syncGuard(m_isSyncingSelection, true);
    m_listView->selectionModel()->select(index, QItemSelectionModel::ClearAndSelect);
    // Do not scroll while a mouse button is pressed over the list, because that would select the
    // next cell.
    if (shouldCenter && (QGuiApplication::mouseButtons() == Qt::NoButton || !underMouse())) {
        m_listView->selectionModel()->setCurrentIndex(index, QItemSelectionModel::NoUpdate);
        m_listView->scrollTo(index, QListView::PositionAtCenter);
    }
}

void CellListView::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange)
        m_cellPainter.setPalette(palette());
}

} // namespace meadow
