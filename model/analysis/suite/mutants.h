#pragma once

#include "model/analysis/inference/observation_bitsets.h"
#include "model/analysis/inference/program_hypothesis.h"

namespace meadow {

/// A single mutation of one species' rules.
struct SpeciesMutant
{
    /// Empty for a mutation of the birth age or initial age.
    std::optional<Mutation> mutation;
    std::pair<int, int> ageOffsets;

    /// Returns whether the mutation adds a predicate that is not derived from the reference rules.
    /// There are thousands of such mutations.
    bool addsPredicate() const
    {
        return mutation && mutation->cost >= getMutationCost(MutationType::AddedOperand);
    }
};

/// Calls `visitor` with each single mutant of species `typeIndex` and the set of `observations`
/// whose result it changes. All `observations` must agree with `rules`.
void forEachSpeciesMutant(const AutomatonRuleSet &rules, int typeIndex,
                          std::span<const Observation> observations, PredicateTable &predicates,
                          const std::function<void(const SpeciesMutant &, const Bitset &)> &visitor,
                          const ProgressReporter &progress);

/// Returns every single mutant of the initialization and the update loop.
std::vector<ProgramHypothesis> listLoopMutants(const AutomatonRuleSet &rules);

/// Returns the first cycle in which the output under `mutantRules` differs from `reference`, a
/// correct transcript.
std::optional<int>
findFirstDifferingCycle(const std::shared_ptr<const AutomatonRuleSet> &mutantRules,
                        const AlignedTranscript &reference);

} // namespace meadow
