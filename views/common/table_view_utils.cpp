#include "views/common/table_view_utils.h"

#include <QHeaderView>

namespace meadow {

QTableView *makeRowTableView(QAbstractItemModel *model, const QList<int> &columnWidths)
{
    auto *table = new QTableView;
    const QFontMetrics metrics = table->fontMetrics();
    table->setModel(model);
    table->setSelectionBehavior(QAbstractItemView::SelectRows);
    table->setSelectionMode(QAbstractItemView::SingleSelection);
    table->setTabKeyNavigation(false);
    table->setShowGrid(false);
    table->setWordWrap(false);
    table->setAlternatingRowColors(true);
    table->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    table->setMinimumHeight(metrics.height() * 3);
    table->verticalHeader()->hide();
    table->verticalHeader()->setMinimumSectionSize(1);
    table->verticalHeader()->setDefaultSectionSize(metrics.height() + 5);
    QHeaderView *headerView = table->horizontalHeader();
    headerView->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    headerView->setHighlightSections(false);
    headerView->setStretchLastSection(true);
    for (int column = 0; column < columnWidths.size(); ++column)
        headerView->resizeSection(column,
                                  columnWidths.at(column) * metrics.horizontalAdvance(u'0'));
    return table;
}

void selectTableRow(QTableView &table, const QModelIndex &index)
{
    table.selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect
                                                       | QItemSelectionModel::Rows);
    table.scrollTo(index);
}

} // namespace meadow
