#include "model/analysis/inference/postfix_rule_list.h"

#include "model/conditions/condition_formatter.h"
#include "model/core/string_utils.h"

namespace meadow {

namespace {

void appendTokens(const Condition &condition, PredicateTable &predicates, PostfixExpression &tokens)
{
    if (condition.type == Condition::Type::Compare)
        tokens.append(predicates.internComparison(condition.comparison));
    for (const Condition &operand : condition.operands) {
        appendTokens(operand, predicates, tokens);
        if (condition.type == Condition::Type::Not)
            tokens.append(NotToken);
        else if (&operand != &condition.operands.front())
            tokens.append(condition.type == Condition::Type::And ? AndToken : OrToken);
    }
}

Condition toCondition(const PostfixExpression &tokens, const PredicateTable &predicates)
{
    std::vector<Condition> stack;
    for (const int token : tokens) {
        if (token >= 0) {
            stack.push_back(parseCondition(predicates.getText(token)));
            continue;
        }
        Condition operand = std::move(stack.back());
        stack.pop_back();
        const auto type = token == AndToken ? Condition::Type::And : Condition::Type::Or;
        if (token == NotToken)
            stack.push_back({.type = Condition::Type::Not});
        else if (stack.back().type != type)
            stack.back() = {.type = type, .operands = {stack.back()}};
        stack.back().operands.push_back(std::move(operand));
    }
    return stack.empty() ? Condition() : stack.back();
}

bool isBinaryOperator(const PostfixExpression &tokens, qsizetype tokenIndex)
{
    return tokenIndex < tokens.size()
           && (tokens[tokenIndex] == AndToken || tokens[tokenIndex] == OrToken);
}

} // namespace

PostfixRuleList::PostfixRuleList(const AutomatonRuleSet &reference, int typeIndex,
                                 PredicateTable &predicates)
{
    for (const TransitionRule &rule : reference.getSpecies(typeIndex).rules) {
        const bool changesType = rule.action.type == RuleAction::Type::Becomes;
        rules.push_back({{},
                         changesType ? reference.findTypeIndex(rule.action.symbol) : typeIndex,
                         static_cast<int>(rules.size())});
        appendTokens(rule.condition, predicates, rules.back().tokens);
    }
}

bool PostfixRuleList::canDropPredicate(const PostfixExpression &tokens, int tokenIndex)
{
    return tokens[tokenIndex] >= 0
           && (isBinaryOperator(tokens, tokenIndex + 1)
               || (isBinaryOperator(tokens, tokenIndex + 2) && tokens[tokenIndex + 1] >= 0));
}

PostfixExpression PostfixRuleList::applyMutation(PostfixExpression tokens, const Mutation &mutation)
{
    const int argument = mutation.argument;
    if (mutation.type == Mutation::Type::SetToken) {
        tokens[argument] = mutation.token;
    } else if (mutation.type == Mutation::Type::Extend) {
        tokens << mutation.token << argument;
    } else {
        tokens.remove(isBinaryOperator(tokens, argument + 1) ? argument + 1 : argument + 2);
        tokens.remove(argument);
    }
    return tokens;
}

PostfixRuleList PostfixRuleList::applyMutation(const Mutation &mutation) const
{
    PostfixRuleList result = *this;
    result.cost += mutation.cost;
    const auto it = result.rules.begin() + mutation.ruleIndex;
    switch (mutation.type) {
    case Mutation::Type::SetToken:
    case Mutation::Type::DropPredicate:
    case Mutation::Type::Extend:
        it->tokens = applyMutation(it->tokens, mutation);
        it->mutationType = it->mutationType == MutationType::None ? mutation.mutationType
                                                                  : MutationType::ReplacedCondition;
        break;
    case Mutation::Type::SetNextType:
        it->nextTypeIndex = mutation.nextTypeIndex;
        break;
    case Mutation::Type::Remove:
        result.rules.erase(it);
        break;
    case Mutation::Type::Move:
        result.rules.erase(it);
        result.rules.insert(result.rules.begin() + mutation.argument, rules[mutation.ruleIndex]);
        break;
    case Mutation::Type::Insert:
        result.rules.insert(it, {{mutation.token}, mutation.nextTypeIndex});
        break;
    }
    return result;
}

MutatedSpeciesRules PostfixRuleList::toSpeciesRules(const PredicateTable &predicates) const
{
    MutatedSpeciesRules speciesRules{.cost = cost};
    for (const Rule &rule : rules)
        speciesRules.rules.push_back({toCondition(rule.tokens, predicates), rule.nextTypeIndex,
                                      rule.originalIndex, rule.mutationType});
    return speciesRules;
}

} // namespace meadow
