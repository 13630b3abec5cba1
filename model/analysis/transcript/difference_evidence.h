#pragma once

#include "model/analysis/inference/rule_diff.h"
#include "model/analysis/transcript/diagnosis_input.h"

namespace meadow {

/// Returns the finding of `difference` with its count, first location, criterion and confidence.
/// `rules` are the diagnosed rules. Returns nullopt for a reordering that affects no observation.
std::optional<Finding> makeDifferenceFinding(const DiagnosisInput &input,
                                             const RuleDifference &difference,
                                             const AutomatonRuleSet &rules,
                                             const ObservationTable &observations, bool isVerified);

} // namespace meadow
