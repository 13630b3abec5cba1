#pragma once

#include "model/conditions/condition.h"

#include <string>
#include <vector>

namespace meadow {

/// The handout's "because" clause for each rule of one list: ` because not(#R>2) and not(#G>4) but
/// #G>0`. The negated conditions are a common prefix, so they are stored once. Never translated.
class BecauseClauseTable
{
public:
    /// Adds the clause for the next rule. Later clauses include the negation of `condition` only if
    /// `shouldNegate` is true.
    void addRule(const Condition &condition, bool shouldNegate = true);

    /// Appends the clause of rule `ruleIndex` to `text`, or nothing if no condition was evaluated.
    void appendClause(std::string &text, int ruleIndex) const;

private:
    struct Clause
    {
        size_t negationsLength = 0;
        std::string conditionSuffix;
    };

    std::string m_negations;
    std::vector<Clause> m_clauses;
};

} // namespace meadow
