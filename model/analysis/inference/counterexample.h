#pragma once

#include "model/analysis/inference/aligned_transcript.h"

namespace meadow {

/// The `seedCount` of a search for a counterexample that is shown to a student.
inline constexpr int seedsPerCounterexampleSearch = 300;

/// Returns the smallest run found, by size and then by cycle count, whose transcripts under `first`
/// and `second` differ. Tries up to `seedCount` seeds at each of several sizes.
std::optional<RunParameters>
findMinimalCounterexample(const std::shared_ptr<const AutomatonRuleSet> &first,
                          const std::shared_ptr<const AutomatonRuleSet> &second, int seedCount,
                          const ProgressReporter &progress);

/// Returns whether `first` and `second` have the same options and produce the same next type in
/// every context.
bool areEquivalent(const AutomatonRuleSet &first, const AutomatonRuleSet &second);

} // namespace meadow
