#pragma once

#include <QTableView>

namespace meadow {

/// Returns a compact table view with row selection. `columnWidths` are in digit widths; the last
/// column stretches.
QTableView *makeRowTableView(QAbstractItemModel *model, const QList<int> &columnWidths);
/// Makes the row of `index` current, or clears the selection if `index` is invalid.
void selectTableRow(QTableView &table, const QModelIndex &index);

} // namespace meadow
