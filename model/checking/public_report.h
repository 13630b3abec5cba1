#pragma once

#include "model/analysis/analysis_report.h"
#include "model/analysis/analyzer.h"
#include "model/core/progress_reporter.h"

namespace meadow {

/// Returns a report with the findings of `privateReport` but no data from its runs: no run
/// parameters, grids or program output. `checkRuns` reruns the program on `publicRuns` and on a
/// small counterexample for the diagnosis. A finding that no rerun reproduces is redacted.
/// `checkWarnings` are the warnings that quote no output.
AnalysisReport
makePublicReport(const AnalysisReport &privateReport, const Analyzer &analyzer,
                 const QStringList &checkWarnings, QList<RunParameters> publicRuns,
                 const std::function<AnalysisReport(const QList<RunParameters> &)> &checkRuns,
                 const ProgressReporter &progress);

} // namespace meadow
