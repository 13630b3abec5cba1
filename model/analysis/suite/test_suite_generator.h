#pragma once

#include "model/analysis/analysis_report.h"
#include "model/automaton/automaton_rule_set.h"
#include "model/core/progress_reporter.h"

namespace meadow {

/// Returns at most 8 runs, of size at most 40, that together exercise every rule and kill every
/// single mutant that the diagnosis supports, as far as the search finds such runs. The result is
/// deterministic for given `rules` and `key`.
QList<RunParameters> generateTestSuite(const std::shared_ptr<const AutomatonRuleSet> &rules,
                                       const QString &key = {},
                                       const ProgressReporter &progress = {});

} // namespace meadow
