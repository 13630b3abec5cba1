#pragma once

#include "model/analysis/inference/observation_table.h"

namespace meadow {

struct ScoredLoopHypothesis
{
    LoopHypothesis loop; ///< The loop hypothesis, with the best-fitting initialization options.
    int cost = 0;
    int mismatchedSpeciesCount =
        0; ///< The number of species with mismatches under `loop`, in a sample of the transitions.
    int mismatchCount = 0;

    /// Returns a lower bound on the cost of any diagnosis with this loop hypothesis.
    int getMinCost() const;
};

/// Returns the plausible hypotheses about the student's update loop, most likely first. Under the
/// correct hypothesis, equal inputs have equal results for any rule set; this test eliminates
/// nearly all incorrect hypotheses. If every hypothesis is eliminated, returns only the best fit.
std::vector<ScoredLoopHypothesis> findLoopHypotheses(AlignedTranscripts runs,
                                                     const AutomatonRuleSet &reference,
                                                     const ProgressReporter &progress);

} // namespace meadow
