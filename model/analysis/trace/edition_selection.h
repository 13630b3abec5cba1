#pragma once

#include "model/analysis/trace/trace_validator.h"

namespace meadow {

/// Returns validateTraces() for `reference`, with a warning for each other edition that produces
/// fewer findings. If `reference` is null, uses the edition with the fewest findings.
AnalysisReport validateAcrossEditions(std::span<const Trace> traces,
                                      const std::shared_ptr<const HugLifeRuleSet> &reference,
                                      const ProgressReporter &progress);

} // namespace meadow
