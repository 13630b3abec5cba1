#pragma once

#include "model/analysis/analysis_report.h"
#include "model/analysis/program_output.h"
#include "model/automaton/automaton_rule_set.h"
#include "model/core/progress_reporter.h"

namespace meadow {

/// Returns the report for long files that equal the reference output except for line endings,
/// without loading them into memory. The report keeps only their first cycles. Returns nullopt for
/// any other `outputs`.
std::optional<AnalysisReport> matchLongOutputs(const QList<ProgramOutput> &outputs,
                                               const std::shared_ptr<const AutomatonRuleSet> &rules,
                                               const ProgressReporter &progress);

} // namespace meadow
