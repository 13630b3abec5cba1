#include "app/cli/report_options.h"

#include "app/cli/console.h"
#include "app/cli/output_guard.h"
#include "model/analysis/wording/report_writer.h"
#include "model/automaton/automaton_rule_set.h"
#include "model/core/string_utils.h"
#include "model/core/user_error.h"
#include "model/io/file_utils.h"
#include "model/process/process_runner.h"
#include "model/rule_file/rule_file.h"

namespace meadow::cli {

namespace {

/// The first line of the rule file, which permits a later run to overwrite it. Never translated.
constexpr const char *studentRulesMarker = "# meadow-cli --student-rules\n";

} // namespace

void ReportOptions::addOptions(CommandLine &command)
{
    command.addFlag("--json", m_printsJson, tr("Print the report as JSON."));
    command.addValue("--student-rules", "OUT", m_studentRulesPath,
                     tr("Write what the program does as a rule file."));
}

void ReportOptions::checkOutputs(const QStringList &inputPaths) const
{
    if (m_studentRulesPath)
        checkOutputPath(
            u"--student-rules"_s, *m_studentRulesPath, inputPaths,
            [](const QByteArray &fileHeader) { return fileHeader.startsWith(studentRulesMarker); });
}

int ReportOptions::printReport(const AnalysisReport &report) const
{
    if (m_studentRulesPath && report.studentRules)
        saveAtomically(*m_studentRulesPath,
                       studentRulesMarker + formatRuleFile(*report.studentRules).toUtf8());
    else if (m_studentRulesPath)
        printWarning(tr("No rule file was written, since a trace is not diagnosed as a rule set."));
    const int exitStatus = report.verdict == AnalysisReport::Verdict::Match ? Success : Difference;
    printOutput(m_printsJson ? QString::fromUtf8(formatReportJson(report))
                             : formatReportText(report),
                exitStatus);
    return exitStatus;
}

double parseTimeout(const CommandLine::Value &text)
{
    const double seconds = text ? text->toDouble() : ResourceLimits().timeoutSeconds;
    if (std::isnan(seconds) || seconds <= 0 || seconds > 86'400)
        throw UserError(
            ReportOptions::tr(
                "--timeout must be a number of seconds above 0 and up to 86400, not \"%1\".")
                .arg(text.value_or(QString())));
    return seconds;
}

} // namespace meadow::cli
