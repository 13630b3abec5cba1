#pragma once

#include "model/analysis/inference/postfix_rule_list.h"

#include <functional>

namespace meadow {

/// Mutations of the animals' ages, as pairs of (birth age offset, initial age offset) from the
/// reference.
inline constexpr std::array ageOffsetMutations{std::pair(1, 0), std::pair(0, 1)};

/// Generates every supported single mutation of one species' rules. The mutations are the
/// diagnosis's search space and the mutants that a test suite must kill.
class MutationGenerator
{
public:
    using Visitor = std::function<void(const Mutation &)>;

    MutationGenerator(const AutomatonRuleSet &rules, int typeIndex, PredicateTable &predicates);

    /// Calls `visitor` with each mutation of rule `ruleIndex` and each rule insertion before it.
    /// Mutations that cost more than `maxCost` may be skipped.
    void forEachMutation(const PostfixRuleList &ruleList, int ruleIndex, int maxCost,
                         const Visitor &visitor) const;

private:
    void mutateCondition(const PostfixExpression &tokens, int ruleIndex,
                         const Visitor &visitor) const;
    void extendCondition(const PostfixExpression &tokens, int ruleIndex,
                         const Visitor &visitor) const;

    int m_typeCount;
    PredicateTable &m_predicates;
    std::vector<PredicateTable::Variant> m_insertablePredicates;
};

} // namespace meadow
