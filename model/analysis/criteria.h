#pragma once

#include "model/core/string_utils.h"
#include "model/simulation/rule_set.h"

/// The keys of the grading criteria that a finding can be attributed to. Teachers assign weights to
/// them, and they are the score column headers, so they are never translated.
namespace meadow::criteria {

inline constexpr QLatin1String start("start");
inline constexpr QLatin1String loop("loop");
inline constexpr QLatin1String completion("completion");
inline constexpr QLatin1String format("format");

// The criteria for a creature, other than the per-rule criteria.
inline constexpr QLatin1String name("name");
inline constexpr QLatin1String energy("energy");
inline constexpr QLatin1String children("children");
inline constexpr QLatin1String color("colour");

/// Returns a key such as "plip: energy" or, for a rule's condition, "fox: #X>5".
inline QString makeKey(const RuleSet &rules, int typeIndex, const QString &aspect)
{
    return rules.getCellTypes().at(typeIndex).name + u": "_s + aspect;
}

inline QString makeKey(const RuleSet &rules, const RuleSet::RuleInfo &ruleInfo)
{
    return makeKey(rules, ruleInfo.typeIndex, ruleInfo.condition);
}

} // namespace meadow::criteria
