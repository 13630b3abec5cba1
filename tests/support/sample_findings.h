#pragma once

#include "model/analysis/finding.h"

namespace meadow::test {

/// Returns a finding with `id` and realistic arguments, and the bundled rules that it refers to.
std::pair<Finding, std::shared_ptr<const RuleSet>> makeSampleFinding(FindingId id);

} // namespace meadow::test
