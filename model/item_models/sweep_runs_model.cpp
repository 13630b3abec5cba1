#include "model/item_models/sweep_runs_model.h"

#include <QLocale>

namespace meadow {

void SweepRunsModel::setResults(std::shared_ptr<const SweepResults> results, int valueIndex)
{
    beginResetModel();
    m_results = std::move(results);
    m_valueIndex = valueIndex;
    endResetModel();
}

int SweepRunsModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() || !m_results ? 0 : m_results->getSweepConfig().seedCount;
}

int SweepRunsModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() || !m_results
               ? 0
               : 1 + static_cast<int>(m_results->getObservedSpecies().size());
}

QVariant SweepRunsModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid() || role != Qt::DisplayRole)
        return {};
    if (index.column() == 0)
        return QString::number(m_results->makeRunConfig(m_valueIndex, index.row()).seed);
    const int speciesIndex = m_results->getObservedSpecies().at(index.column() - 1);
    if (const std::optional<int> extinctionCycle =
            m_results->findExtinctionCycle(m_valueIndex, index.row(), speciesIndex))
        return tr("gone at %L1").arg(*extinctionCycle);
    return QLocale().toString(
        m_results->getPopulation(m_valueIndex, index.row(), speciesIndex,
                                 static_cast<int>(m_results->getSampledCycles().size()) - 1));
}

QVariant SweepRunsModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole || section >= columnCount())
        return {};
    return section == 0 ? tr("Seed")
                        : m_results->getCellType(m_results->getObservedSpecies().at(section - 1))
                              .getCapitalizedPlural();
}

} // namespace meadow
