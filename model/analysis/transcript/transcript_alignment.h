#pragma once

#include "model/analysis/inference/aligned_transcript.h"

namespace meadow {

/// The run that a transcript is expected to show: either `runParameters`, or any of `initialState`
/// and `cycleCount`.
struct ExpectedRun
{
    std::optional<RunParameters> runParameters;
    std::shared_ptr<const InitialState> initialState;
    std::optional<int> cycleCount;
};

/// Determines the cycle of each printed grid. An output may contain only the first and last cycles,
/// or only the last; treating such grids as consecutive would cause false findings for correct
/// rules.
std::shared_ptr<const AlignedTranscript>
alignTranscript(const std::shared_ptr<const AutomatonRuleSet> &rules, Transcript transcript,
                const ExpectedRun &expected, const ProgressReporter &progress);

} // namespace meadow
