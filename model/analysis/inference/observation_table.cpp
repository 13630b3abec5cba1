#include "model/analysis/inference/observation_table.h"

#include "model/analysis/criteria.h"
#include "model/core/string_utils.h"

#include <QSet>

namespace meadow {

namespace {

/// Ages are clamped at this many cycles above the age range of the rules.
constexpr int ageMargin = 12;

quint64 packContextKey(quint64 neighborCounts, quint64 age, quint64 typeIndex,
                       bool isInitialOccupant)
{
    return neighborCounts << 13 | age << 5 | typeIndex << 1 | (isInitialOccupant ? 1 : 0);
}

class TransitionIterator
{
public:
    TransitionIterator(const AlignedTranscript &run, int fileIndex, const AutomatonRuleSet &rules,
                       const LoopHypothesis &loop)
        : m_run(run)
        , m_rules(rules)
        , m_loop(loop)
        , m_size(run.getSize())
        , m_ages(run.getInitialAges())
        , m_isInitialOccupant(m_ages.size(), run.getFirstCycle() == 0)
    {
        m_transition.location.fileIndex = fileIndex;
        for (int typeIndex = 0; typeIndex < rules.getCellTypes().size(); ++typeIndex) {
            m_typeIndexBySymbol[rules.getCellTypes().at(typeIndex).symbol] =
                static_cast<quint8>(typeIndex);
            const Species &species = rules.getSpecies(typeIndex);
            m_hasNonAgingRule[typeIndex] =
                species.isAnimal()
                && std::ranges::any_of(species.rules, [&](const TransitionRule &rule) {
                       return rule.action == RuleAction::makeStay()
                              || rule.action == RuleAction::makeBecome(species.cellType.symbol);
                   });
            m_maxAge = std::max(
                m_maxAge,
                std::min(rules.getStateTable().getStateRange(typeIndex).span + ageMargin, 255));
        }
    }

    bool visitTransitions(const std::function<bool(const CellTransition &)> &visitor,
                          const ProgressReporter &progress)
    {
        const std::vector<ParsedGrid> &grids = m_run.getGrids();
        for (int gridIndex = 1; gridIndex < std::ssize(grids); ++gridIndex) {
            m_previousSymbols = &grids[gridIndex - 1].symbols;
            m_currentSymbols = &grids[gridIndex].symbols;
            m_transition.location.cycle = m_run.getFirstCycle() + gridIndex;
            const bool isInPlace = m_loop.options.isInPlace(m_transition.location.cycle);
            const int rowCount = static_cast<int>(m_currentSymbols->size() / m_size);
            if (rowCount < m_size && m_loop.isTransposed)
                break;
            for (Position position; position.row < rowCount; ++position.row) {
                progress.reportProgress(gridIndex, std::ssize(grids));
                for (position.column = 0; position.column < m_size; ++position.column) {
                    if (!m_loop.options.isEdge(position, m_size)
                        && !visitor(computeTransition(position, isInPlace)))
                        return false;
                }
            }
        }
        return true;
    }

private:
    Position toPrintedPosition(Position position) const
    {
        return m_loop.isTransposed ? Position{position.column, position.row} : position;
    }
    quint8 getTypeIndex(const QByteArray &grid, Position position) const
    {
        return m_typeIndexBySymbol[grid.constData()[toPrintedPosition(position).toIndex(m_size)]];
    }

    const CellTransition &computeTransition(Position position, bool isInPlace)
    {
        const bool isInterior = (position - Position{1, 1}).isInside(m_size - 2);
        const int columnStride = toPrintedPosition({0, 1}).toIndex(m_size);
        const int rowStride = toPrintedPosition({1, 0}).toIndex(m_size);
        const int index = toPrintedPosition(position).toIndex(m_size);
        const char *precedingCells =
            (isInPlace ? m_currentSymbols : m_previousSymbols)->constData() + index;
        const char *followingCells = m_previousSymbols->constData() + index;
        if (isInterior) {
            m_transition.neighborhoodTypes = {
                m_typeIndexBySymbol[precedingCells[-rowStride - columnStride]],
                m_typeIndexBySymbol[precedingCells[-rowStride]],
                m_typeIndexBySymbol[precedingCells[columnStride - rowStride]],
                m_typeIndexBySymbol[precedingCells[-columnStride]],
                m_typeIndexBySymbol[followingCells[0]],
                m_typeIndexBySymbol[followingCells[columnStride]],
                m_typeIndexBySymbol[followingCells[rowStride - columnStride]],
                m_typeIndexBySymbol[followingCells[rowStride]],
                m_typeIndexBySymbol[followingCells[rowStride + columnStride]]};
        }
        for (int neighborIndex = 0; neighborIndex < 9 && !isInterior; ++neighborIndex) {
            const std::optional<Position> neighbor = m_loop.options.resolvePosition(
                position + NeighborhoodDiagram::getOffset(neighborIndex), m_size);
            const bool isUpdated =
                neighbor && isInPlace && neighbor->toIndex(m_size) < position.toIndex(m_size);
            m_transition.neighborhoodTypes[neighborIndex] =
                neighbor
                    ? getTypeIndex(isUpdated ? *m_currentSymbols : *m_previousSymbols, *neighbor)
                    : CellTransition::outsideTypeIndex;
        }
        m_transition.location.position = toPrintedPosition(position);
        m_transition.typeIndex = getTypeIndex(*m_previousSymbols, position);
        m_transition.nextTypeIndex = getTypeIndex(*m_currentSymbols, position);
        const bool isOccupied = m_transition.typeIndex != m_rules.getEmptyTypeIndex();
        m_transition.age = isOccupied ? m_ages[index] : 0;
        m_transition.isInitialOccupant =
            m_isInitialOccupant[index]
            && m_rules.getStateTable().getStateRange(m_transition.typeIndex).span > 0;

        const RuleAction action = m_transition.nextTypeIndex == m_transition.typeIndex
                                      ? inferSurvivalAction()
                                      : RuleAction::makeBecome(0);
        const bool isNewborn = action.type == RuleAction::Type::Becomes;
        m_ages[index] = static_cast<quint8>(
            isNewborn
                ? 0
                : std::min(m_transition.age + (action == RuleAction::makeAge() ? 1 : 0), m_maxAge));
        m_isInitialOccupant[index] = m_isInitialOccupant[index] && !isNewborn;
        return m_transition;
    }

    /// The grids do not show whether a surviving animal aged, kept its age or was replaced by a
    /// newborn of the same type. If the reference has non-aging rules, returns the reference's
    /// action.
    RuleAction inferSurvivalAction() const
    {
        const Species &species = m_rules.getSpecies(m_transition.typeIndex);
        if (!m_hasNonAgingRule[m_transition.typeIndex])
            return RuleAction::makeAge();
        const auto [ruleIndex, nextTypeIndex] =
            Observation::fromTransition(m_transition, m_loop.options.neighborhood)
                .evaluateRules(m_rules, m_transition.typeIndex);
        return nextTypeIndex == m_transition.typeIndex ? species.rules[ruleIndex].action
                                                       : RuleAction::makeAge();
    }

    const AlignedTranscript &m_run;
    const AutomatonRuleSet &m_rules;
    const LoopHypothesis &m_loop;
    int m_size;
    int m_maxAge = 0;
    std::array<quint8, 128> m_typeIndexBySymbol{};
    std::bitset<16> m_hasNonAgingRule;
    std::vector<quint8> m_ages;
    std::vector<bool> m_isInitialOccupant;
    const QByteArray *m_previousSymbols = nullptr;
    const QByteArray *m_currentSymbols = nullptr;
    CellTransition m_transition;
};

} // namespace

quint64 CellTransition::packNeighborCounts(AutomatonOptions::NeighborhoodMask neighborhood) const
{
    quint64 neighborCounts = 0;
    for (size_t neighborIndex = 0; neighborIndex < neighborhoodTypes.size(); ++neighborIndex)
        neighborCounts += quint64{neighborhood[neighborIndex] ? 1U : 0U}
                          << 4 * neighborhoodTypes[neighborIndex];
    return neighborCounts & ((quint64{1} << 36) - 1);
}

quint64 CellTransition::computeContextKey(AutomatonOptions::NeighborhoodMask neighborhood) const
{
    return packContextKey(packNeighborCounts(neighborhood), age, typeIndex, isInitialOccupant);
}

void forEachCellTransition(AlignedTranscripts runs, const AutomatonRuleSet &rules,
                           const LoopHypothesis &loop,
                           const std::function<bool(const CellTransition &)> &visitor,
                           const ProgressReporter &progress)
{
    for (int fileIndex = 0; fileIndex < std::ssize(runs); ++fileIndex) {
        if (!TransitionIterator(*runs[fileIndex], fileIndex, rules, loop)
                 .visitTransitions(visitor, progress))
            return;
    }
}

Observation Observation::fromTransition(const CellTransition &transition,
                                        AutomatonOptions::NeighborhoodMask neighborhood)
{
    Observation observation{
        {}, transition.age,     transition.isInitialOccupant, transition.nextTypeIndex,
        1,  transition.location};
    const quint64 neighborCounts = transition.packNeighborCounts(neighborhood);
    for (size_t typeIndex = 0; typeIndex < observation.neighborCounts.size(); ++typeIndex)
        observation.neighborCounts[typeIndex] = neighborCounts >> 4 * typeIndex & 15;
    return observation;
}

quint64 Observation::computeKey(int typeIndex) const
{
    quint64 packedCounts = 0;
    for (size_t neighborTypeIndex = 0; neighborTypeIndex < neighborCounts.size();
         ++neighborTypeIndex)
        packedCounts |= quint64{neighborCounts[neighborTypeIndex]} << 4 * neighborTypeIndex;
    return packContextKey(packedCounts, age, typeIndex, isInitialOccupant) << 4 | nextTypeIndex;
}

Neighbors Observation::makeNeighbors(const AutomatonRuleSet &rules) const
{
    Neighbors neighbors(rules);
    for (int neighborTypeIndex = 0; neighborTypeIndex < rules.getCellTypes().size();
         ++neighborTypeIndex) {
        for (int count = 0; count < neighborCounts[neighborTypeIndex]; ++count)
            neighbors.addSymbol(rules.getCellTypes().at(neighborTypeIndex).symbol);
    }
    return neighbors;
}

bool Observation::satisfiesRule(const AutomatonRuleSet &rules, int typeIndex, int ruleIndex) const
{
    const Species &species = rules.getSpecies(typeIndex);
    return species.rules[ruleIndex].condition.isSatisfied(
        makeNeighbors(rules).makeContext(computeAge(species)));
}

std::pair<int, int> Observation::evaluateRules(const AutomatonRuleSet &rules, int typeIndex) const
{
    const Species &species = rules.getSpecies(typeIndex);
    const int ruleIndex =
        findFirstMatchingRule(species.rules, makeNeighbors(rules).makeContext(computeAge(species)));
    const RuleAction action = species.rules[ruleIndex].action;
    return {ruleIndex, action.type == RuleAction::Type::Becomes ? rules.findTypeIndex(action.symbol)
                                                                : typeIndex};
}

ObservationTable::ObservationTable(const AutomatonRuleSet &rules)
    : m_observationsByType(rules.getCellTypes().size())
{
}

ObservationTable::ObservationTable(AlignedTranscripts runs, const AutomatonRuleSet &rules,
                                   const LoopHypothesis &loop, const ProgressReporter &progress)
    : ObservationTable(rules)
{
    forEachCellTransition(
        runs, rules, loop,
        [&](const CellTransition &transition) {
            addTransition(transition, loop.options.neighborhood);
            return true;
        },
        progress);
}

const Observation *ObservationTable::addTransition(const CellTransition &transition,
                                                   AutomatonOptions::NeighborhoodMask neighborhood)
{
    ++m_transitionCount;
    const quint64 contextKey = transition.computeContextKey(neighborhood);
    std::vector<Observation> &observations = m_observationsByType[transition.typeIndex];
    const quint64 key = contextKey << 4 | transition.nextTypeIndex;
    auto &[cachedKey, index] =
        m_indexCache[(key * 0x9E3779B97F4A7C15) >> (64 - cacheIndexBitCount)];
    if (std::exchange(cachedKey, key) != key)
        index = m_indices.try_emplace(key, static_cast<int>(observations.size())).first->second;
    if (index < std::ssize(observations)) {
        Observation &observation = observations[index];
        ++observation.occurrenceCount;
        observation.firstLocation = std::min(observation.firstLocation, transition.location);
        return nullptr;
    }
    m_isConsistent = m_nextTypeByContext.try_emplace(contextKey, transition.nextTypeIndex).second
                     && m_isConsistent;
    return &observations.emplace_back(Observation::fromTransition(transition, neighborhood));
}

void ObservationTable::mergeTable(const ObservationTable &otherTable)
{
    for (int typeIndex = 0; typeIndex < std::ssize(m_observationsByType); ++typeIndex) {
        for (const Observation &observation : otherTable.getObservations(typeIndex)) {
            if (m_indices
                    .try_emplace(observation.computeKey(typeIndex),
                                 static_cast<int>(getObservations(typeIndex).size()))
                    .second)
                m_observationsByType[typeIndex].push_back(observation);
        }
    }
}

void ObservationTable::forEachMismatch(
    const AutomatonRuleSet &rules,
    const std::function<void(int, const Observation &)> &visitor) const
{
    for (int typeIndex = 0; typeIndex < std::ssize(m_observationsByType); ++typeIndex) {
        for (const Observation &observation : m_observationsByType[typeIndex]) {
            if (observation.evaluateRules(rules, typeIndex).second != observation.nextTypeIndex)
                visitor(typeIndex, observation);
        }
    }
}

QStringList listUnexercisedRules(AlignedTranscripts runs, const AutomatonRuleSet &rules,
                                 const ProgressReporter &progress)
{
    const QList<RuleSet::RuleInfo> ruleInfos = rules.listRules();
    QSet<int> firedRuleIds;
    ObservationTable observations(rules);
    forEachCellTransition(
        runs, rules, {rules.getOptions()},
        [&](const CellTransition &transition) {
            if (const Observation *observation =
                    observations.addTransition(transition, rules.getOptions().neighborhood))
                firedRuleIds +=
                    rules.getRuleId(transition.typeIndex,
                                    observation->evaluateRules(rules, transition.typeIndex).first);
            return firedRuleIds.size() < ruleInfos.size();
        },
        progress);

    QStringList names;
    for (int ruleId = 0; ruleId < ruleInfos.size(); ++ruleId) {
        if (!firedRuleIds.contains(ruleId))
            names += criteria::makeKey(rules, ruleInfos.at(ruleId));
    }
    return names;
}

} // namespace meadow
