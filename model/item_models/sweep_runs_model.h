#pragma once

#include "model/sweep/sweep_results.h"

#include <QAbstractTableModel>

namespace meadow {

/// Table model of the final result of each run in a sweep, for one value index.
class SweepRunsModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    void setResults(std::shared_ptr<const SweepResults> results, int valueIndex);

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    std::shared_ptr<const SweepResults> m_results;
    int m_valueIndex = 0;
};

} // namespace meadow
