#pragma once

#include "model/rule_file/rule_file.h"

namespace meadow {

/// Returns warnings for unreachable rules and for rules that can match with no valid target cell.
QList<RuleDiagnostic> lintRules(const RuleSet &rules);

/// Returns a warning for each species that is not in the initial state or the edits of `config`,
/// and that no reachable rule creates. A species is exempt if it is also absent under the bundled
/// rule set of the same name, as HugLife's sample creature is from a random world.
QList<RuleDiagnostic> lintSpecies(const RunConfig &config, RuleSetLookup &findBundledRules);

} // namespace meadow
