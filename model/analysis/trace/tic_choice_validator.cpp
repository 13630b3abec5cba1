#include "model/analysis/trace/tic_choice_validator.h"

#include "model/analysis/trace/tic_example.h"
#include "model/core/string_utils.h"
#include "model/huglife/rule_probability.h"

#include <cmath>

namespace meadow {

namespace {

/// Returns whether `condition` tests that fewer than one neighbor has the empty type of `rules`.
bool isEnclosureTest(const Condition &condition, const RuleSet &rules)
{
    const auto isSingleTerm = [](const LinearExpression &expression, Term::Variable variable) {
        return expression.size() == 1 && expression.front().variable == variable
               && expression.front().factor == 1;
    };
    const Comparison &comparison = condition.comparison;
    return condition.type == Condition::Type::Compare
           && comparison.comparisonOperator == ComparisonOperator::Less
           && isSingleTerm(comparison.left, Term::Variable::Count)
           && isSingleTerm(comparison.right, Term::Variable::One)
           && comparison.left.front().countedName
                  == rules.getCellTypes().at(rules.getEmptyTypeIndex()).name;
}

/// Returns the index of the rule with `action`, or -1 unless exactly one of `rules` has it.
int findOnlyRuleWithAction(const std::vector<CreatureRule> &rules, ActionType action)
{
    const auto hasAction = [action](const CreatureRule &rule) {
        return rule.action.type == action;
    };
    return std::ranges::count_if(rules, hasAction) == 1
               ? static_cast<int>(std::ranges::find_if(rules, hasAction) - rules.begin())
               : -1;
}

} // namespace

void TicChoiceValidator::setTrace(const Trace &trace, const TraceNameResolver &nameResolver)
{
    m_trace = &trace;
    m_nameResolver = &nameResolver;
}

std::optional<TicViolation> TicChoiceValidator::validateChoice(int typeIndex,
                                                               const TraceRecord &tic)
{
    const CreatureSpecies &species = *m_rules->getSpecies(typeIndex);
    const NeighborNames neighbors = m_nameResolver->getNeighborNames(tic);
    const bool isBoundaryReplication = tic.energyBefore == 1 && tic.action == ActionType::Replicate
                                       && mayReplicateAtEnergyOne(*m_rules, typeIndex);
    const std::vector<double> probabilities = computeRuleProbabilities(
        species, neighbors, isBoundaryReplication ? std::nextafter(1.0, 2.0) : tic.energyBefore);
    QList<int> possibleRules;
    QList<int> matchingRules;
    for (int ruleIndex = 0; ruleIndex < std::ssize(probabilities); ++ruleIndex) {
        if (probabilities[ruleIndex] == 0)
            continue;
        possibleRules += ruleIndex;
        if (species.rules[ruleIndex].action.type == tic.action)
            matchingRules += ruleIndex;
    }
    // Whether a creature recognizes a misnamed neighbor depends on the name that its own code
    // uses.
    const bool hasMisnamedNeighbor = m_nameResolver->hasMisnamedNeighbor(tic);
    if (matchingRules.isEmpty() && !hasMisnamedNeighbor) {
        m_exercisedRuleIds += m_rules->getRuleId(typeIndex, possibleRules.value(0));
        return makeActionViolation(typeIndex, tic, possibleRules);
    }
    if (matchingRules.isEmpty())
        return std::nullopt;
    m_hasReplicatedAtEnergyOne = m_hasReplicatedAtEnergyOne || isBoundaryReplication;
    // A rule with a nonzero probability counts as exercised, even if the creature never follows
    // it.
    for (const int ruleIndex : hasMisnamedNeighbor ? matchingRules : possibleRules)
        m_exercisedRuleIds += m_rules->getRuleId(typeIndex, ruleIndex);
    if (const int firstRuleIndex = possibleRules.first();
        matchingRules.size() == 1 && possibleRules.size() > 1 && !hasMisnamedNeighbor
        && !std::isnan(probabilities[firstRuleIndex]))
        m_randomnessValidator.observeRule(
            makeSample(typeIndex, firstRuleIndex, tic), probabilities[firstRuleIndex],
            matchingRules.first() == firstRuleIndex, makeExampleFactory(tic));
    return isDirectional(tic.action) ? validateTarget(typeIndex, tic, matchingRules, neighbors)
                                     : std::nullopt;
}

RandomnessValidator::Sample TicChoiceValidator::makeSample(int typeIndex, int ruleIndex,
                                                           const TraceRecord &tic) const
{
    return {typeIndex, ruleIndex, m_nameResolver->getNeighborTypeIndices(tic), tic.energyBefore,
            tic.callCount};
}

RandomnessValidator::ExampleFactory
TicChoiceValidator::makeExampleFactory(const TraceRecord &tic) const
{
    return [this, trace = m_trace, nameResolver = m_nameResolver, &tic] {
        return makeTicExample(*trace, *nameResolver, tic, m_rules);
    };
}

const QString &TicChoiceValidator::getConditionText(int typeIndex, int ruleIndex) const
{
    return m_ruleInfos.at(m_rules->getRuleId(typeIndex, ruleIndex)).condition;
}

FindingArguments TicChoiceValidator::makeRuleArguments(int typeIndex, int ruleIndex) const
{
    return {{Argument::Rule, getConditionText(typeIndex, ruleIndex)},
            {Argument::RuleId, m_rules->getRuleId(typeIndex, ruleIndex)}};
}

TicViolation TicChoiceValidator::makeActionViolation(int typeIndex, const TraceRecord &tic,
                                                     const QList<int> &possibleRules) const
{
    const std::vector<CreatureRule> &rules = m_rules->getSpecies(typeIndex)->rules;
    const int firstRuleIndex = possibleRules.value(0);
    // A skipped rule counts as one violation, regardless of which later rule matches.
    const bool fallsThrough = std::ranges::any_of(
        std::span(rules).subspan(firstRuleIndex),
        [&](const CreatureRule &rule) { return rule.action.type == tic.action; });
    const int actionKey =
        static_cast<int>(fallsThrough ? allActionTypes.size() : static_cast<size_t>(tic.action));
    FindingId id = FindingId::ActionWrong;
    if (rules[firstRuleIndex].condition.isAlways())
        id = FindingId::DefaultActionWrong;
    else if (isEnclosureTest(rules[firstRuleIndex].condition, *m_rules))
        id = FindingId::EnclosedActionWrong;
    const auto makeArguments = [this, &rules, &tic, typeIndex, firstRuleIndex, possibleRules] {
        QStringList expectedActions;
        for (const int ruleIndex : possibleRules)
            expectedActions += getKeyword(rules[ruleIndex].action.type);
        expectedActions.removeDuplicates();
        FindingArguments arguments = makeRuleArguments(typeIndex, firstRuleIndex);
        arguments.setValue(Argument::Expected, expectedActions);
        arguments.setValue(Argument::Actual, getKeyword(tic.action));
        if (const int ruleIndex = findOnlyRuleWithAction(rules, tic.action);
            ruleIndex >= 0 && ruleIndex < firstRuleIndex)
            arguments.setValue(Argument::PreemptedRule, getConditionText(typeIndex, ruleIndex));
        return arguments;
    };
    return {TicViolation::Choice + firstRuleIndex * 8 + actionKey, id,
            getConditionText(typeIndex, firstRuleIndex), makeArguments};
}

std::optional<TicViolation> TicChoiceValidator::validateTarget(int typeIndex,
                                                               const TraceRecord &tic,
                                                               const QList<int> &matchingRules,
                                                               const NeighborNames &neighbors)
{
    const std::vector<CreatureRule> &rules = m_rules->getSpecies(typeIndex)->rules;
    const int firstRuleIndex = matchingRules.first();
    const Direction chosenDirection = tic.direction.value_or(Direction::Top);
    const auto directionIndex = static_cast<size_t>(chosenDirection);
    if (tic.direction && std::ranges::any_of(matchingRules, [&](int ruleIndex) {
            return rules[ruleIndex].action.isLegalTarget(neighbors[directionIndex]);
        })) {
        if (matchingRules.size() == 1)
            m_randomnessValidator.observeDirection(makeSample(typeIndex, firstRuleIndex, tic),
                                                   neighbors, chosenDirection,
                                                   makeExampleFactory(tic));
        return std::nullopt;
    }
    const auto makeArguments = [this, &rules, &tic, typeIndex, firstRuleIndex, directionIndex] {
        FindingArguments arguments = makeRuleArguments(typeIndex, firstRuleIndex);
        arguments.setValue(Argument::Action, getKeyword(tic.action));
        arguments.setValue(Argument::Expected,
                           tic.action == ActionType::Attack
                               ? rules[firstRuleIndex].action.prey
                               : m_rules->getCellTypes().at(m_rules->getEmptyTypeIndex()).name);
        if (tic.direction)
            arguments.setValue(Argument::Actual, truncateForMessage(m_trace->stringTable.at(
                                                     tic.neighbors[directionIndex])));
        return arguments;
    };
    return TicViolation{TicViolation::Target + static_cast<int>(tic.action),
                        tic.direction ? FindingId::TargetWrong : FindingId::TargetNotAdjacent,
                        getConditionText(typeIndex, firstRuleIndex), makeArguments};
}

} // namespace meadow
