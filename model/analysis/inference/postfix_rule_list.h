#pragma once

#include "model/analysis/inference/mutated_species_rules.h"
#include "model/analysis/inference/predicate_table.h"
#include "model/core/small_vector.h"

namespace meadow {

/// A condition in postfix form, which is cheap to copy and to modify. A token is a predicate index
/// or an OperatorToken. An empty expression is always true.
using PostfixExpression = SmallVector<int, 5>;
enum OperatorToken { AndToken = -1, OrToken = -2, NotToken = -3 };

/// A single edit of a rule list.
struct Mutation
{
    enum class Type : quint8 { SetToken, DropPredicate, Extend, SetNextType, Remove, Move, Insert };

    Type type = Type::SetToken;
    MutationType mutationType = MutationType::None;
    int ruleIndex = 0;
    /// A token index; for Move, the new rule index; for Extend, the operator token.
    int argument = 0;
    int token = 0;
    int nextTypeIndex = 0;
    int cost = 0;
};

/// A species' rules in the representation that the search uses.
struct PostfixRuleList
{
    struct Rule
    {
        PostfixExpression tokens;
        int nextTypeIndex = 0;
        int originalIndex = -1;
        MutationType mutationType = MutationType::None;
    };

    PostfixRuleList(const AutomatonRuleSet &reference, int typeIndex, PredicateTable &predicates);

    /// Returns `tokens` with `mutation` applied. `mutation` must be of a type that changes a
    /// condition.
    static PostfixExpression applyMutation(PostfixExpression tokens, const Mutation &mutation);
    /// Returns whether the token at `tokenIndex` is a predicate that is an operand of `and` or
    /// `or`, and so can be removed.
    static bool canDropPredicate(const PostfixExpression &tokens, int tokenIndex);

    PostfixRuleList applyMutation(const Mutation &mutation) const;
    MutatedSpeciesRules toSpeciesRules(const PredicateTable &predicates) const;

    std::vector<Rule> rules;
    int cost = 0;
};

} // namespace meadow
