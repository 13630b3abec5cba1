#pragma once

#include "model/analysis/inference/mutated_species_rules.h"
#include "model/analysis/inference/observation_table.h"
#include "model/analysis/inference/predicate_table.h"

namespace meadow {

/// The budget is in work units, not time, so that the diagnosis of an output is deterministic.
struct SearchBudget
{
    qint64 remainingWork = 0;
    ProgressReporter progress;
};

struct SearchLimits
{
    int maxMutationCount = 1;
    int maxCost = 0;
};

/// The maximum cost above the best diagnosis at which another diagnosis counts as tied.
inline constexpr int tieCostMargin = 2;

/// Searches for the lowest-cost mutated rules of species `typeIndex` that explain all
/// `observations`. Returns the best solution first, followed by the tied solutions. If there is no
/// solution within `limits`, returns the best trade-off of cost and mismatches, which may be the
/// unchanged reference rules.
std::vector<MutatedSpeciesRules> searchRules(const AutomatonRuleSet &rules, int typeIndex,
                                             const std::vector<Observation> &observations,
                                             PredicateTable &predicates, SearchLimits limits,
                                             SearchBudget &budget);

} // namespace meadow
