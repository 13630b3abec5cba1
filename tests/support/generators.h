#pragma once

#include "model/automaton/automaton_rule_set.h"

/// Random input generators for property tests. They must be called inside rc::check, which seeds
/// and shrinks the inputs.
namespace meadow::test {

/// Returns a uniformly distributed integer in [`minValue`, `maxValue`].
int generateInt(int minValue, int maxValue);
qint64 generateSeed();
/// Returns a random condition over `variables`, such as "#A" and "age".
QString generateConditionText(const QStringList &variables, int depth = 2);
std::shared_ptr<const AutomatonRuleSet> generateAutomatonRules();

} // namespace meadow::test
