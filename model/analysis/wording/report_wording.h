#pragma once

#include "model/analysis/analysis_report.h"

namespace meadow {

struct ReportNote
{
    QString text;
    std::optional<RunParameters> suggestedRun;
    QString runCommand; ///< The substring of `text` that names `suggestedRun`.
};

/// Returns the verdict message, followed by the edition if Meadow selected it.
QString formatVerdict(const AnalysisReport &report);

/// Returns messages for the alternatives, the counterexample, the untested rules and the warnings.
QList<ReportNote> collectNotes(const AnalysisReport &report);
/// Returns the texts of collectNotes().
QStringList listNotes(const AnalysisReport &report);

} // namespace meadow
