#include "model/item_models/cell_list_model.h"

namespace meadow {

int CellListModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_items.size());
}

QVariant CellListModel::data(const QModelIndex &index, int role) const
{
    if (index.isValid() && role == Qt::DisplayRole)
        return getItem(index.row()).caption;
    if (index.isValid() && (role == Qt::ToolTipRole || role == Qt::AccessibleTextRole))
        return getItem(index.row()).description;
    return {};
}

void CellListModel::setItems(QList<Item> items, QList<CellType> cellTypes)
{
    beginResetModel();
    m_items = std::move(items);
    m_cellTypes = std::move(cellTypes);
    endResetModel();
}

} // namespace meadow
