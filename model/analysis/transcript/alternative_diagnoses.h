#pragma once

#include "model/analysis/inference/diagnosis.h"

namespace meadow {

/// Returns the alternatives of `diagnosis` that are not equivalent to `bestRules` or to each other.
std::vector<ProgramHypothesis>
listDistinctAlternatives(const Diagnosis &diagnosis,
                         const std::shared_ptr<const AutomatonRuleSet> &bestRules,
                         const AutomatonRuleSet &reference);

/// Returns, for each of `alternatives`, the differences that `best` does not have, and a run that
/// distinguishes that alternative from `best`.
QList<AlternativeDiagnosis>
describeAlternatives(const ProgramHypothesis &best,
                     const std::shared_ptr<const AutomatonRuleSet> &bestRules,
                     const std::vector<ProgramHypothesis> &alternatives,
                     const AutomatonRuleSet &reference, const ProgressReporter &progress);

/// Returns whether `reference` reproduces every transition if some animals of the first grid are
/// one cycle older than their initial age.
bool isExplainedByLateStart(const ObservationTable &observations,
                            const AutomatonRuleSet &reference);

} // namespace meadow
