#pragma once

#include "model/analysis/inference/observation_table.h"

namespace meadow {

/// Returns findings for the most frequent observations that `diagnosedRules` mispredicts, described
/// by the neighbor counts that `reference` uses: "Grass with #R=1, #G=2 became R in all 14 cases;
/// it should stay."
QList<Finding> findUnexplainedMismatches(const ObservationTable &observations,
                                         const AutomatonRuleSet &diagnosedRules,
                                         const AutomatonRuleSet &reference);

} // namespace meadow
