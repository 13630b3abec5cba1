#pragma once

#include "model/simulation/rule_set.h"

#include <QAbstractListModel>

namespace meadow {

/// List model of cell appearances with short captions, for a row of sprites.
class CellListModel : public QAbstractListModel
{
    Q_OBJECT

public:
    struct Item
    {
        CellAppearance appearance;
        QString caption;
        QString description;
        bool endsGroup = false; ///< If true, a divider follows this item.
    };

    using QAbstractListModel::QAbstractListModel;

    const Item &getItem(int row) const { return m_items.at(row); }
    const CellType &getCellType(int row) const
    {
        return m_cellTypes.at(getItem(row).appearance.value.typeIndex);
    }

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;

protected:
    void setItems(QList<Item> items, QList<CellType> cellTypes);

private:
    QList<Item> m_items;
    QList<CellType> m_cellTypes;
};

} // namespace meadow
