#include "model/analysis/transcript/comparison_runs.h"

#include "model/core/limits.h"

namespace meadow {

namespace {

/// Bounds memory use: the comparison runs end at the grid in which the root error count exceeds
/// this limit.
constexpr size_t maxReplayedRootErrorCount = 2'000'000;

} // namespace

ComparisonRuns makeComparisonRuns(const AlignedTranscript &transcript,
                                  const ProgressReporter &progress)
{
    const std::vector<ParsedGrid> &grids = transcript.getGrids();
    const int size = transcript.getSize();
    RunConfig config = transcript.makeReferenceConfig();
    const bool isLastGridTruncated = grids.back().symbols.size() < qsizetype{size} * size;
    config.cycleCount =
        std::min(config.cycleCount - (isLastGridTruncated ? 1 : 0), limits::maxGuiCycleCount);

    std::vector<RootErrorList::Entry> entries;
    transcript.forEachRootError(
        [&](int cycle, Position position, char, const SimulationState *previousState) {
            const int gridIndex = cycle - transcript.getFirstCycle();
            if (entries.size() > maxReplayedRootErrorCount && entries.back().gridIndex != gridIndex)
                config.cycleCount = std::min(config.cycleCount, gridIndex - 1);
            if (gridIndex > config.cycleCount)
                return;
            const int typeIndex =
                config.rules->findTypeIndex(grids[gridIndex].symbols.at(position.toIndex(size)));
            std::optional<int> age;
            if (previousState && previousState->getCell(position).typeIndex == typeIndex)
                age = static_cast<int>(previousState->getAttribute(position).value_or(0)) + 1;
            entries.push_back({gridIndex, position, typeIndex, age});
        },
        progress);

    ComparisonRuns runs{config, config, std::make_shared<const RootErrorList>(std::move(entries))};
    runs.studentConfig.overrides = runs.rootErrors;
    return runs;
}

} // namespace meadow
