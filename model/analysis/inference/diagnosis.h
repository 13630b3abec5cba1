#pragma once

#include "model/analysis/inference/program_hypothesis.h"

namespace meadow {

struct Diagnosis
{
    /// The lowest-cost hypothesis that explains every transition or, if there is none, a large
    /// fraction of the transitions. The hypothesis is unverified until it has been replayed.
    ProgramHypothesis best;
    /// Other hypotheses of similar cost that also explain every transition.
    std::vector<ProgramHypothesis> alternatives;
};

/// Infers the behavior of the student's program from `runs`. Errors are partitioned by the cell's
/// species, so each species is searched independently, under each plausible loop hypothesis.
Diagnosis diagnoseTranscripts(AlignedTranscripts runs, const AutomatonRuleSet &reference,
                              const ProgressReporter &progress);

} // namespace meadow
