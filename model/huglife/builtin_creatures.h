#pragma once

#include "model/huglife/huglife_rule_set.h"
#include "model/huglife/rule_based_creature.h"

namespace meadow {

class Plip final : public RuleBasedCreature
{
public:
    explicit Plip(double energy = 1);
};

class Clorus final : public RuleBasedCreature
{
public:
    explicit Clorus(double energy = 1);
};

class SampleCreature final : public RuleBasedCreature
{
public:
    explicit SampleCreature(double energy = 1);
};

/// Returns the rule set of Josh Hug's assignment.
std::shared_ptr<const HugLifeRuleSet> makeHugLifeRules();

} // namespace meadow
