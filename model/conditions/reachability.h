#pragma once

#include "model/conditions/condition.h"

#include <functional>

namespace meadow {

/// The set of all evaluation contexts of one species.
struct ContextDomain
{
    std::vector<NameHash> neighborNames;
    int neighborCount = 8;
    bool allowsFewerNeighbors = false;
    int maxAge = 0;
    double maxEnergy = 0;
    /// Names that are distinguished from other neighbors even if no condition counts them.
    std::vector<NameHash> trackedNames;
};

/// Calls `reportMatch` for each context in `domain` that the conditions distinguish, with each rule
/// that could be the first match. Random tests and compound energy tests may be true or false, so a
/// rule that is never reported is unreachable. Returns false, after a partial enumeration, if there
/// are too many contexts.
bool forEachReachableRule(
    const std::vector<const Condition *> &rules, const ContextDomain &domain,
    const std::function<void(int ruleIndex, const EvaluationContext &)> &reportMatch);

} // namespace meadow
