#pragma once

#include "model/automaton/automaton_rule_set.h"

namespace meadow {

class Fox final : public RuleBasedLiving
{
public:
    Fox();
};

class Rabbit final : public RuleBasedLiving
{
public:
    Rabbit();
};

class Grass final : public RuleBasedLiving
{
public:
    Grass();
};

class Empty final : public RuleBasedLiving
{
public:
    Empty();
};

/// Returns the rule set of Ryan Stansifer's assignment.
std::shared_ptr<const AutomatonRuleSet> makeFoxesRules();

} // namespace meadow
