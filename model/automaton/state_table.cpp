#include "model/automaton/state_table.h"

#include "model/automaton/linear_form.h"
#include "model/core/limits.h"
#include "model/core/user_error.h"

#include <algorithm>
#include <cstdlib>

namespace meadow {

namespace {

/// Returns the age from which the result of `comparison` no longer depends on the age.
qint64 computeSaturationAge(const Comparison &comparison, const QList<CellType> &cellTypes)
{
    const LinearForm form(comparison, cellTypes);
    if (form.ageCoefficient == 0)
        return 0;
    const bool isIncreasing = form.ageCoefficient > 0;
    const qint64 distance = isIncreasing ? -(form.constant + form.computeMinNeighborSum())
                                         : form.constant + form.computeMaxNeighborSum();
    const bool differsAtEquality =
        compareValues(0, comparison.comparisonOperator, 0)
        != compareValues(isIncreasing ? 1 : -1, comparison.comparisonOperator, 0);
    const qint64 slope = std::abs(form.ageCoefficient);
    return std::max<qint64>(0, (distance + (differsAtEquality ? 1 : 0) + slope - 1) / slope);
}

qint64 countSpeciesStates(const Species &species, const QList<CellType> &cellTypes)
{
    if (!species.isAnimal())
        return 1;
    qint64 maxAge = std::max(species.birthAge, species.getInitialAge());
    for (const TransitionRule &rule : species.rules) {
        for (const Comparison *comparison : rule.condition.listComparisons())
            maxAge = std::max(maxAge, computeSaturationAge(*comparison, cellTypes));
    }
    return maxAge + 2;
}

} // namespace

StateTable::StateTable(const std::vector<RuleBasedLiving> &prototypes,
                       const QList<CellType> &cellTypes)
{
    qint64 usedStateCount = 0;
    for (const RuleBasedLiving &prototype : prototypes) {
        const qint64 stateCount = countSpeciesStates(prototype.getSpecies(), cellTypes);
        if (usedStateCount + stateCount > limits::maxStateCount) {
            throw StateLimitError(
                tr("These rules tell too many ages apart: all species together can have "
                   "at most %1 states, one for each age.")
                    .arg(limits::maxStateCount),
                static_cast<int>(m_ranges.size()));
        }
        std::fill_n(m_typeIndexByState.begin() + usedStateCount, stateCount,
                    static_cast<quint8>(m_ranges.size()));
        std::fill_n(m_symbolByState.begin() + usedStateCount, stateCount, prototype.toChar());
        m_ranges.push_back(
            {static_cast<quint8>(usedStateCount), static_cast<quint8>(stateCount - 1)});
        usedStateCount += stateCount;
    }
    for (const StateRange range : m_ranges)
        m_symbolRanges.emplace_back(range, m_symbolByState[range.first]);
}

QString StateTable::formatAge(CellState state) const
{
    const int maxAge = m_ranges[getTypeIndex(state)].span;
    if (maxAge == 0)
        return {};
    const QString ageText = QString::number(getAge(state));
    return getAge(state) == maxAge ? ageText + u'+' : ageText;
}

CellState StateTable::getState(int typeIndex, int age) const
{
    const StateRange range = m_ranges[typeIndex];
    return static_cast<CellState>(range.first + std::min<int>(age, range.span));
}

} // namespace meadow
