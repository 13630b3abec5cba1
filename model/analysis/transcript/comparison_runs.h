#pragma once

#include "model/analysis/inference/aligned_transcript.h"
#include "model/analysis/transcript/root_error_list.h"

namespace meadow {

/// The two runs that are played back side by side for one transcript.
struct ComparisonRuns
{
    RunConfig referenceConfig;
    RunConfig studentConfig; ///< Equals `referenceConfig`, with `rootErrors` as its overrides.
    std::shared_ptr<const RootErrorList> rootErrors;
};

/// Returns the reference run and the student's run for `transcript`, which must have a grid. The
/// runs end early if the root error count exceeds maxReplayedRootErrorCount.
ComparisonRuns makeComparisonRuns(const AlignedTranscript &transcript,
                                  const ProgressReporter &progress = {});

} // namespace meadow
