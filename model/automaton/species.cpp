#include "model/automaton/species.h"

#include "model/conditions/condition_formatter.h"
#include "model/core/string_utils.h"

#include <algorithm>

namespace meadow {

QString RuleAction::toString() const
{
    if (type == Type::Becomes)
        return QChar::fromLatin1(symbol);
    return type == Type::Ages ? u"ages"_s : u"stays"_s;
}

TransitionRule::TransitionRule(Condition ruleCondition, RuleAction ruleAction,
                               QString ruleDescription)
    : condition(std::move(ruleCondition))
    , action(ruleAction)
    , description(std::move(ruleDescription))
{
}

TransitionRule::TransitionRule(const char *ruleCondition, RuleAction ruleAction,
                               const char *ruleDescription)
    : TransitionRule(parseCondition(QString::fromUtf8(ruleCondition)), ruleAction,
                     QString::fromUtf8(ruleDescription))
{
}

bool Species::isAnimal() const
{
    return std::ranges::any_of(rules, [](const TransitionRule &rule) {
        return rule.action == RuleAction::makeAge()
               || rule.condition.usesVariable(Term::Variable::Age);
    });
}

} // namespace meadow
