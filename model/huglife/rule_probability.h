#pragma once

#include "model/huglife/creature_species.h"

namespace meadow {

/// Returns the probability that `condition` is true, over its random values. Returns NaN for a
/// comparison of `random` that is not a simple threshold.
double computeProbability(const Condition &condition, const EvaluationContext &context);

/// Returns, for each rule of `species`, the probability that it is the first matching rule.
std::vector<double> computeRuleProbabilities(const CreatureSpecies &species,
                                             const NeighborNames &neighbors, double energy);

} // namespace meadow
