#pragma once

#include "model/analysis/inference/aligned_transcript.h"

namespace meadow {

/// Adds the findings of `run` that are not about cell values to `report`: format, length and
/// crashes.
void reportTextFindings(const AlignedTranscript &run, AnalysisReport &report);

} // namespace meadow
