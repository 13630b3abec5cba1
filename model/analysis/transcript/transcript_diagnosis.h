#pragma once

#include "model/analysis/inference/aligned_transcript.h"

namespace meadow {

/// Analyzes all of one student's transcripts together, and returns the diagnosis of the program.
AnalysisReport analyzeTranscripts(std::vector<std::shared_ptr<const AlignedTranscript>> runs,
                                  const std::shared_ptr<const AutomatonRuleSet> &reference,
                                  const ProgressReporter &progress);

} // namespace meadow
