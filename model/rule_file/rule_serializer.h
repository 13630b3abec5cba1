#pragma once

#include "model/rule_file/rule_document.h"

namespace meadow {

/// Returns false if a creature of `rules` is implemented in C++ without a rule list.
bool canSerializeRules(const RuleSet &rules);
/// Returns the canonical document of `rules`, so equal rule sets produce equal documents. Throws
/// UserError unless canSerializeRules(rules).
RuleDocument serializeRules(const RuleSet &rules);
/// Returns whether the canonical forms of both rule sets are equal, ignoring display-only fields.
bool haveSameBehavior(const RuleSet &first, const RuleSet &second);

} // namespace meadow
