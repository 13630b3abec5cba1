#include "model/analysis/transcript/smallest_failing_run.h"

#include "model/analysis/criteria.h"
#include "model/analysis/inference/aligned_transcript.h"

#include <numeric>

namespace meadow {

namespace {

struct FirstRunError
{
    CellLocation location;
    std::optional<int> typeIndex; ///< The cell's type before the step; nullopt in the first grid.
};

std::optional<FirstRunError> findFirstRunError(const AlignedTranscript &run, int fileIndex,
                                               const ProgressReporter &progress)
{
    std::optional<FirstRunError> error;
    if (run.getGrids().empty() || run.hasLastGridMismatch())
        return error;
    run.forEachRootError(
        [&](int cycle, Position position, char, const SimulationState *previousState) {
            if (!error)
                error = {{fileIndex, cycle, position},
                         previousState ? std::optional(previousState->getTypeIndex(position))
                                       : std::nullopt};
        },
        progress);
    return error;
}

/// Returns a higher rank for a `finding` that is more likely to cause `error`, and 0 for one that
/// has no location.
int rankFinding(const Finding &finding, const FirstRunError &error, const RuleSet &rules)
{
    if (!finding.location)
        return 0;
    if (finding.location == error.location)
        return 4;
    if (error.typeIndex
            ? finding.criterion.startsWith(criteria::makeKey(rules, *error.typeIndex, {}))
            : finding.criterion == criteria::start)
        return 3;
    return finding.criterion == criteria::loop ? 2 : 1;
}

} // namespace

std::optional<AttributedError> findSmallestRunError(const AnalysisReport &report,
                                                    const ProgressReporter &progress)
{
    std::vector<int> fileIndices(report.runs.size());
    std::iota(fileIndices.begin(), fileIndices.end(), 0);
    const auto getSize = [&report](int fileIndex) { return report.runs[fileIndex]->getSize(); };
    std::ranges::sort(fileIndices, {}, [&](int index) { return std::pair(getSize(index), index); });

    std::optional<FirstRunError> smallestError;
    for (const int fileIndex : fileIndices) {
        if (smallestError && getSize(fileIndex) > getSize(smallestError->location.fileIndex))
            break;
        if (const auto error = findFirstRunError(*report.runs[fileIndex], fileIndex, progress);
            error && (!smallestError || error->location < smallestError->location))
            smallestError = error;
    }
    if (!smallestError)
        return std::nullopt;

    AttributedError result{smallestError->location};
    int bestRank = 0;
    for (int findingIndex = 0; findingIndex < report.findings.size(); ++findingIndex) {
        if (const int rank =
                rankFinding(report.findings.at(findingIndex), *smallestError, *report.reference);
            rank > bestRank) {
            bestRank = rank;
            result.findingIndex = findingIndex;
        }
    }
    return result;
}

} // namespace meadow
