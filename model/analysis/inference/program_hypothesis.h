#pragma once

#include "model/analysis/inference/mutated_species_rules.h"
#include "model/analysis/inference/observation_table.h"

namespace meadow {

/// A hypothesis about the complete behavior of the student's program.
struct ProgramHypothesis
{
    LoopHypothesis loop;
    std::vector<MutatedSpeciesRules>
        speciesRules;      ///< The rules of each species, indexed by type index.
    bool isStatic = false; ///< True if no cell changes in any cycle.
    int cost = 0;

    /// Returns the hypothesis that the program is equivalent to `reference`.
    static ProgramHypothesis fromReference(const AutomatonRuleSet &reference);

    /// Converts the hypothesis to a rule set that is marked as modified. Throws StateLimitError.
    std::shared_ptr<const AutomatonRuleSet> toRules(const AutomatonRuleSet &reference) const;
};

} // namespace meadow
