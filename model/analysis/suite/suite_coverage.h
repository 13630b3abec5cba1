#pragma once

#include "model/analysis/analysis_report.h"
#include "model/analysis/analyzer.h"
#include "model/automaton/automaton_rule_set.h"
#include "model/core/progress_reporter.h"

namespace meadow {

/// Returns the coverage gaps of `runs`. Excludes equivalent mutants, which no run could detect.
CoverageGaps findCoverageGaps(const std::shared_ptr<const AutomatonRuleSet> &rules,
                              const QList<RunParameters> &runs,
                              const ProgressReporter &progress = {});

} // namespace meadow
