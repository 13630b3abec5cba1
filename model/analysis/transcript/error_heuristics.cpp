#include "model/analysis/transcript/error_heuristics.h"

#include "model/analysis/occurrence_counter.h"

#include <cmath>
#include <map>

namespace meadow {

namespace {

/// Below this error count, the errors can match a pattern by chance.
constexpr int minSignificantErrorCount = 6;

} // namespace

std::optional<Finding> detectStaleCells(AlignedTranscripts runs, const ProgressReporter &progress)
{
    qint64 errorCount = 0;
    OccurrenceCounter repeatedGridErrors;
    OccurrenceCounter staleEdgeErrors;
    OccurrenceCounter emptyEdgeErrors;
    for (int fileIndex = 0; fileIndex < std::ssize(runs); ++fileIndex) {
        const AlignedTranscript &run = *runs[fileIndex];
        const std::vector<ParsedGrid> &grids = run.getGrids();
        std::vector<bool> isRepeated(grids.size());
        for (size_t gridIndex = 1; gridIndex < grids.size(); ++gridIndex)
            isRepeated[gridIndex] = grids[gridIndex].symbols == grids[gridIndex - 1].symbols;
        run.forEachRootError(
            [&](int cycle, Position position, char, const SimulationState *previousState) {
                if (!previousState)
                    return;
                ++errorCount;
                const int gridIndex = cycle - run.getFirstCycle();
                const int index = position.toIndex(run.getSize());
                if (isRepeated[gridIndex])
                    repeatedGridErrors.addOccurrences({fileIndex, cycle, position});
                if (std::min(position.row, position.column) > 1
                    && std::max(position.row, position.column) < run.getSize() - 2)
                    return;
                if (grids[gridIndex].symbols.at(index) == grids[gridIndex - 1].symbols.at(index))
                    staleEdgeErrors.addOccurrences({fileIndex, cycle, position});
                if (grids[gridIndex].symbols.at(index) == grids[gridIndex].symbols.front())
                    emptyEdgeErrors.addOccurrences({fileIndex, cycle, position});
            },
            progress);
    }
    const auto makeFinding = [&](FindingId id, const OccurrenceCounter &counter) {
        return Finding{.id = id,
                       .type = Finding::Type::Unexplained,
                       .count = counter.count,
                       .location = counter.firstLocation,
                       .fileName = runs[counter.firstLocation.value_or(CellLocation()).fileIndex]
                                       ->getTranscript()
                                       .name};
    };
    if (repeatedGridErrors.count >= minSignificantErrorCount
        && qint64{repeatedGridErrors.count} * 2 > errorCount)
        return makeFinding(FindingId::GridRepeated, repeatedGridErrors);
    if (staleEdgeErrors.count >= minSignificantErrorCount && staleEdgeErrors.count == errorCount)
        return makeFinding(FindingId::EdgeCellsStale, staleEdgeErrors);
    if (emptyEdgeErrors.count >= minSignificantErrorCount && emptyEdgeErrors.count == errorCount)
        return makeFinding(FindingId::EdgeCellsEmpty, emptyEdgeErrors);
    return std::nullopt;
}

std::optional<Finding> detectEmptyGrid(AlignedTranscripts runs, const RuleSet &rules,
                                       const CellLocation &firstError)
{
    const char emptySymbol = rules.getCellTypes().at(rules.getEmptyTypeIndex()).symbol;
    qsizetype clearedCellCount = 0;
    for (const auto &run : runs) {
        for (const ParsedGrid &grid : run->getGrids()) {
            const qsizetype occupiedCellCount =
                grid.symbols.size() - grid.symbols.count(emptySymbol);
            if (&grid != &run->getGrids().front() && occupiedCellCount > 0)
                return std::nullopt;
            clearedCellCount += run->getGrids().size() > 1 ? occupiedCellCount : 0;
        }
    }
    // With fewer than 50 cleared cells, a single mutation can explain the empty grid.
    if (clearedCellCount < 50)
        return std::nullopt;
    return Finding{.id = FindingId::GridEmptied,
                   .type = Finding::Type::Unexplained,
                   .location = firstError,
                   .fileName = runs[firstError.fileIndex]->getTranscript().name};
}

std::optional<Finding> detectMassDeath(int typeIndex, const ObservationTable &observations,
                                       const AutomatonRuleSet &rules)
{
    constexpr int minDeathCount = 50;
    qint64 survivorCount = 0;
    OccurrenceCounter deaths;
    for (const Observation &observation : observations.getObservations(typeIndex)) {
        if (observation.evaluateRules(rules, typeIndex).second != typeIndex)
            continue;
        if (observation.nextTypeIndex == typeIndex)
            survivorCount += observation.occurrenceCount;
        else
            deaths.addOccurrences(observation.firstLocation, observation.occurrenceCount);
    }
    if (!rules.getSpecies(typeIndex).isAnimal() || deaths.count < minDeathCount
        || 20 * survivorCount > deaths.count)
        return std::nullopt;
    return Finding{.id = FindingId::MassDeath,
                   .arguments = {{Argument::Species, rules.getCellTypes().at(typeIndex).name}},
                   .type = Finding::Type::Unexplained,
                   .count = deaths.count,
                   .location = deaths.firstLocation};
}

bool isCorrelatedWithSeed(const SimulationState &expectedState, const QByteArray &actual)
{
    QByteArray expected;
    copyAllSymbols(expectedState, expected);
    std::map<std::pair<char, char>, double> jointCounts;
    std::map<char, double> expectedCounts;
    std::map<char, double> actualCounts;
    const int interiorSize = expectedState.getSize() - 2;
    for (int interiorIndex = 0; interiorIndex < interiorSize * interiorSize; ++interiorIndex) {
        const int index =
            Position{interiorIndex / interiorSize + 1, interiorIndex % interiorSize + 1}.toIndex(
                expectedState.getSize());
        ++jointCounts[{expected.at(index), actual.at(index)}];
        ++expectedCounts[expected.at(index)];
        ++actualCounts[actual.at(index)];
    }
    // G-test of independence. Unrelated initial grids exceed the threshold with a probability of at
    // most 1 in 100,000.
    double statistic = 0;
    for (const auto &[symbolPair, count] : jointCounts)
        statistic +=
            2 * count
            * std::log(count * interiorSize * interiorSize / expectedCounts[symbolPair.first]
                       / actualCounts[symbolPair.second]);
    return statistic > 22.0
                           + 2.0
                                 * static_cast<double>((expectedCounts.size() - 1)
                                                       * (actualCounts.size() - 1));
}

} // namespace meadow
