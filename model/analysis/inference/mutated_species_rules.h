#pragma once

#include "model/analysis/inference/mutation_type.h"
#include "model/conditions/condition.h"

namespace meadow {

/// A hypothesis about the student's implementation of one species' rules.
struct MutatedSpeciesRules
{
    struct Rule
    {
        Condition condition;
        int nextTypeIndex = 0; ///< The cell type that the rule produces.
        /// The index of the reference rule from which this rule derives; -1 for an inserted rule.
        int originalIndex = -1;
        MutationType mutationType = MutationType::None; ///< The mutation of `condition`.
    };

    std::vector<Rule> rules;
    /// Offsets from the reference's birth age and initial age, in cycles.
    int birthAgeOffset = 0;
    int initialAgeOffset = 0;
    int cost = 0;
    int mismatchCount = 0; ///< The number of the student's transitions that `rules` mispredicts.
};

} // namespace meadow
