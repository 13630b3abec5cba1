#pragma once

#include "model/analysis/analysis_report.h"
#include "model/core/progress_reporter.h"
#include "model/formats/trace_reader.h"
#include "model/huglife/huglife_rule_set.h"

namespace meadow {

/// The minimum number of tics per species in the trace of a required run.
inline constexpr qint64 minTicCount = 50;

/// Checks each tic of `traces` for legality, and the aggregated random choices for bias, since a
/// student's runs are random. The false positive rate is below 1 in 10,000 correct programs.
AnalysisReport validateTraces(std::span<const Trace> traces,
                              const std::shared_ptr<const HugLifeRuleSet> &rules,
                              const ProgressReporter &progress);

} // namespace meadow
