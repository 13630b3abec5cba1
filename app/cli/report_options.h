#pragma once

#include "app/cli/command_line.h"
#include "model/analysis/analysis_report.h"

namespace meadow::cli {

/// The report output options `--json` and `--student-rules`.
class ReportOptions
{
    Q_DECLARE_TR_FUNCTIONS(meadow::cli::ReportOptions)

public:
    void addOptions(CommandLine &command);
    /// Throws UserError if the rule file would overwrite one of `inputPaths` or an unrelated file.
    void checkOutputs(const QStringList &inputPaths) const;
    /// Prints `report` and returns the exit status.
    int printReport(const AnalysisReport &report) const;

private:
    bool m_printsJson = false;
    CommandLine::Value m_studentRulesPath;
};

/// Parses the value of `--timeout`, in seconds. Returns the default timeout if `text` is unset.
double parseTimeout(const CommandLine::Value &text);

} // namespace meadow::cli
