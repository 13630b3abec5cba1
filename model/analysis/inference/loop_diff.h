#pragma once

#include "model/analysis/inference/rule_diff.h"

namespace meadow {

/// Returns the differences between `hypothesis` and `reference` in initialization and in the update
/// loop, excluding the species' rules.
QList<RuleDifference> listLoopDifferences(const ProgramHypothesis &hypothesis,
                                          const AutomatonRuleSet &reference);

} // namespace meadow
