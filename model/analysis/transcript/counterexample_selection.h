#pragma once

#include "model/analysis/transcript/diagnosis_input.h"

namespace meadow {

/// Returns the smallest run that demonstrates one of `findings`: a prefix of a student's run or, if
/// `verifiedRules` is not null, a run on which `verifiedRules` differs from the reference.
std::optional<RunParameters>
selectCounterexample(const DiagnosisInput &input, const QList<Finding> &findings,
                     const std::shared_ptr<const AutomatonRuleSet> &verifiedRules);

} // namespace meadow
