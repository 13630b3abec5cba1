#include "model/automaton/rule_based_living.h"

#include "model/automaton/automaton_rule_set.h"
#include "model/automaton/neighbors.h"

namespace meadow {

RuleBasedLiving::RuleBasedLiving(Species species)
    : m_species(std::make_shared<const Species>(std::move(species)))
    , m_age(m_species->birthAge)
{
}

std::unique_ptr<Living> RuleBasedLiving::next(const Neighbors &neighbors) const
{
    const std::vector<TransitionRule> &rules = m_species->rules;
    const RuleAction action =
        rules[findFirstMatchingRule(rules, neighbors.makeContext(m_age))].action;
    if (action.type == RuleAction::Type::Becomes)
        return std::make_unique<RuleBasedLiving>(neighbors.getRules().getNewborn(action.symbol));
    return std::make_unique<RuleBasedLiving>(
        copyWithAge(action == RuleAction::makeAge() ? m_age + 1 : m_age));
}

RuleBasedLiving RuleBasedLiving::copyWithAge(int age) const
{
    RuleBasedLiving result = *this;
    result.m_age = age;
    return result;
}

} // namespace meadow
