#pragma once

#include "model/analysis/inference/observation_table.h"
#include "model/analysis/occurrence_counter.h"

namespace meadow {

/// The runs that a diagnosis is checked against.
struct DiagnosisInput
{
    AlignedTranscripts runs;
    std::shared_ptr<const AutomatonRuleSet> reference;
    std::span<const OccurrenceCounter> initialErrors; ///< The root errors of each run's first grid.
    const ProgressReporter &progress;
};

} // namespace meadow
