#pragma once

#include "model/analysis/inference/program_hypothesis.h"

namespace meadow {

/// One difference between a hypothesis and the reference.
struct RuleDifference
{
    Finding finding; ///< Only `id` and `arguments` are set.

    /// The category of a difference in a species' rules.
    enum class Category { AgeOffset, Condition, Action, Missing, Order, Added };
    Category category = Category::AgeOffset;
    int typeIndex = -1;
    int referenceRuleIndex =
        -1; ///< The index of the reference rule that is changed, missing or preempted.
    int mutatedRuleIndex = -1; ///< The index of the mutated rule that replaces or preempts the
                               ///< reference rule, or that was added.
    /// For a difference in the update loop: the loop hypothesis with only this difference
    /// corrected.
    std::optional<LoopHypothesis> correctedLoop;

    /// Returns whether this difference contributes to `observation`, a transition of its species
    /// that `reference` mispredicts.
    bool affectsObservation(const Observation &observation, const AutomatonRuleSet &reference,
                            const AutomatonRuleSet &mutatedRules) const;
};

/// Returns the findings of listRuleDifferences().
QList<Finding> listDifferenceFindings(const ProgramHypothesis &hypothesis,
                                      const AutomatonRuleSet &reference);

/// Returns the differences in initialization, then in the update loop, then in the rules. If one of
/// `alternatives` has a longer lifespan than `hypothesis`, the id is LifespanTooLongAtLeast.
QList<RuleDifference> listRuleDifferences(const ProgramHypothesis &hypothesis,
                                          const AutomatonRuleSet &reference,
                                          std::span<const ProgramHypothesis> alternatives = {});

} // namespace meadow
