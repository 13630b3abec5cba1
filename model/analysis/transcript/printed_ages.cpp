#include "model/analysis/transcript/printed_ages.h"

#include "model/analysis/criteria.h"

namespace meadow {

namespace {

/// Returns the expected state for grid `gridIndex`, or null if its ages cannot be determined.
std::shared_ptr<SimulationState>
computeExpectedState(const AlignedTranscript &run, size_t gridIndex,
                     const std::shared_ptr<const AutomatonRuleSet> &rules)
{
    if (gridIndex == 0)
        return run.hasSeededStart() ? run.makeConfig(rules, true).makeInitialState() : nullptr;
    const ParsedGrid &previous = run.getGrids()[gridIndex - 1];
    const auto isAnimal = [&](char symbol) {
        return rules->getSpecies(rules->findTypeIndex(symbol)).isAnimal();
    };
    if (previous.ages.empty() && std::ranges::any_of(previous.symbols, isAnimal))
        return nullptr;
    std::shared_ptr<SimulationState> state = makeState(rules, previous, run.getSize());
    state->stepCycle();
    return state;
}

} // namespace

std::vector<AgeMismatch> findAgeMismatches(const AutomatonRuleSet &rules,
                                           const SimulationState &state, const ParsedGrid &grid)
{
    std::vector<AgeMismatch> mismatches;
    for (int index = 0; index < std::ssize(grid.ages); ++index) {
        if (grid.ages[index] == ParsedGrid::noAge)
            continue;
        const Position position = Position::fromIndex(index, state.getSize());
        const int typeIndex = state.getTypeIndex(position);
        const auto expected = static_cast<int>(state.getAttribute(position).value_or(0));
        // The last cell state represents its own age and all higher ages.
        const int actual =
            std::min<int>(grid.ages[index], rules.getStateTable().getStateRange(typeIndex).span);
        if (rules.getCellTypes().at(typeIndex).symbol == grid.symbols.at(index)
            && actual != expected)
            mismatches.push_back({position, typeIndex, grid.ages[index], expected});
    }
    return mismatches;
}

Finding makeAgeFinding(const AutomatonRuleSet &rules, const AgeMismatch &first, int cycle,
                       qsizetype count, bool isNeverIncremented)
{
    return {.id = isNeverIncremented ? FindingId::AgesNotIncremented : FindingId::AgesWrong,
            .arguments = {{Argument::Species, rules.getCellTypes().at(first.typeIndex).name},
                          {Argument::Expected, first.expected},
                          {Argument::Actual, first.actual},
                          {Argument::Count, count},
                          {Argument::Cycle, cycle},
                          {Argument::Row, first.position.row},
                          {Argument::Column, first.position.column}},
            .count = static_cast<int>(count),
            .criterion = criteria::loop};
}

std::optional<Finding> checkPrintedAges(AlignedTranscripts runs,
                                        const std::shared_ptr<const AutomatonRuleSet> &rules,
                                        const ProgressReporter &progress)
{
    struct Occurrence
    {
        AgeMismatch mismatch;
        int cycle = 0;
        QString fileName;
    };
    std::optional<Occurrence> first;
    qsizetype count = 0;
    bool isNeverIncremented = true;
    for (const auto &run : runs) {
        const std::vector<ParsedGrid> &grids = run->getGrids();
        for (size_t gridIndex = 0; gridIndex < grids.size(); ++gridIndex) {
            progress.reportProgress(0, 1);
            const auto state = grids[gridIndex].ages.empty()
                                   ? nullptr
                                   : computeExpectedState(*run, gridIndex, rules);
            for (const AgeMismatch &mismatch :
                 state ? findAgeMismatches(*rules, *state, grids[gridIndex])
                       : std::vector<AgeMismatch>()) {
                first = first.value_or(
                    Occurrence{mismatch, run->getFirstCycle() + static_cast<int>(gridIndex),
                               run->getTranscript().name});
                isNeverIncremented =
                    isNeverIncremented && gridIndex > 0 && mismatch.actual == mismatch.expected - 1;
                ++count;
            }
        }
    }
    if (!first)
        return std::nullopt;
    Finding finding =
        makeAgeFinding(*rules, first->mismatch, first->cycle, count, isNeverIncremented);
    finding.fileName = first->fileName;
    return finding;
}

} // namespace meadow
