#include "model/analysis/inference/mutation_generator.h"

namespace meadow {

MutationGenerator::MutationGenerator(const AutomatonRuleSet &rules, int typeIndex,
                                     PredicateTable &predicates)
    : m_typeCount(static_cast<int>(rules.getCellTypes().size()))
    , m_predicates(predicates)
    , m_insertablePredicates(predicates.getInsertablePredicates())
{
    if (typeIndex == rules.getEmptyTypeIndex())
        std::erase_if(m_insertablePredicates, [&](const PredicateTable::Variant &insertable) {
            return predicates.usesAge(insertable.predicateIndex);
        });
}

void MutationGenerator::forEachMutation(const PostfixRuleList &ruleList, int ruleIndex, int maxCost,
                                        const Visitor &visitor) const
{
    using enum Mutation::Type;
    const PostfixRuleList::Rule &rule = ruleList.rules[ruleIndex];
    for (int nextTypeIndex = 0; nextTypeIndex < m_typeCount; ++nextTypeIndex) {
        if (nextTypeIndex != rule.nextTypeIndex)
            visitor({SetNextType, MutationType::Action, ruleIndex, 0, 0, nextTypeIndex,
                     getMutationCost(MutationType::Action)});
    }

    if (const int lastRuleIndex = static_cast<int>(ruleList.rules.size()) - 1;
        ruleIndex < lastRuleIndex && !rule.tokens.isEmpty()) {
        mutateCondition(rule.tokens, ruleIndex, visitor);
        visitor({Remove, MutationType::MissingRule, ruleIndex, 0, 0, 0,
                 getMutationCost(MutationType::MissingRule)});
        for (int targetIndex = std::max(0, ruleIndex - 6);
             targetIndex < std::min(lastRuleIndex, ruleIndex + 7); ++targetIndex) {
            // A move to `ruleIndex - 1` duplicates moving the preceding rule down by one.
            if (targetIndex != ruleIndex && targetIndex != ruleIndex - 1)
                visitor({Move, MutationType::RuleOrder, ruleIndex, targetIndex, 0, 0,
                         getMutationCost(MutationType::RuleOrder)});
        }
        if (getMutationCost(MutationType::AddedOperand) <= maxCost)
            extendCondition(rule.tokens, ruleIndex, visitor);
    }

    for (int nextTypeIndex = 0;
         nextTypeIndex < m_typeCount && getMutationCost(MutationType::AddedRule) <= maxCost;
         ++nextTypeIndex) {
        for (const PredicateTable::Variant &insertable : m_insertablePredicates)
            visitor({Insert, MutationType::AddedRule, ruleIndex, 0, insertable.predicateIndex,
                     nextTypeIndex, getMutationCost(MutationType::AddedRule) + insertable.cost});
    }
}

void MutationGenerator::mutateCondition(const PostfixExpression &tokens, int ruleIndex,
                                        const Visitor &visitor) const
{
    using enum Mutation::Type;
    for (int tokenIndex = 0; tokenIndex < tokens.size(); ++tokenIndex) {
        const int token = tokens[tokenIndex];
        if (token == AndToken || token == OrToken)
            visitor({SetToken, MutationType::Connective, ruleIndex, tokenIndex,
                     token == AndToken ? OrToken : AndToken, 0,
                     getMutationCost(MutationType::Connective)});
        if (PostfixRuleList::canDropPredicate(tokens, tokenIndex))
            visitor({DropPredicate, MutationType::DroppedOperand, ruleIndex, tokenIndex, 0, 0,
                     getMutationCost(MutationType::DroppedOperand)});
        if (token < 0)
            continue;
        for (const PredicateTable::Variant &variant : m_predicates.getVariants(token))
            visitor({SetToken, variant.mutationType, ruleIndex, tokenIndex, variant.predicateIndex,
                     0, variant.cost});
    }
}

void MutationGenerator::extendCondition(const PostfixExpression &tokens, int ruleIndex,
                                        const Visitor &visitor) const
{
    using enum Mutation::Type;
    for (const PredicateTable::Variant &insertable : m_insertablePredicates) {
        for (const int connective : {AndToken, OrToken})
            visitor({Extend, MutationType::AddedOperand, ruleIndex, connective,
                     insertable.predicateIndex, 0,
                     getMutationCost(MutationType::AddedOperand) + insertable.cost});
        if (tokens.size() == 1)
            visitor({SetToken, MutationType::ReplacedCondition, ruleIndex, 0,
                     insertable.predicateIndex, 0,
                     getMutationCost(MutationType::ReplacedCondition) + insertable.cost});
    }
}

} // namespace meadow
