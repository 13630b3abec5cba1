#include "model/checking/public_report.h"

namespace meadow {

namespace {

class PublicReportMessages
{
    Q_DECLARE_TR_FUNCTIONS(meadow::PublicReportMessages)
};

/// Returns `finding` with only the arguments of its generic group, since any other argument may
/// quote the run or the program's output.
Finding redactFinding(const Finding &finding)
{
    Finding redacted{.id = finding.type == Finding::Type::Failure ? FindingId::PrivateRunFailure
                                                                  : FindingId::PrivateRunMismatch,
                     .type = finding.type,
                     .criterion = finding.criterion,
                     .isInconclusive = finding.isInconclusive,
                     .isRedacted = true};
    if (const std::optional<FindingGroup> group = finding.findGenericGroup()) {
        redacted.id = finding.id;
        redacted.arguments = group->arguments;
    }
    return redacted;
}

} // namespace

AnalysisReport
makePublicReport(const AnalysisReport &privateReport, const Analyzer &analyzer,
                 const QStringList &checkWarnings, QList<RunParameters> publicRuns,
                 const std::function<AnalysisReport(const QList<RunParameters> &)> &checkRuns,
                 const ProgressReporter &progress)
{
    if (privateReport.findings.isEmpty()) {
        AnalysisReport report{.reference = privateReport.reference,
                              .isExplained = true,
                              .untestedRules = privateReport.untestedRules,
                              .studentRules = privateReport.studentRules};
        report.summary =
            PublicReportMessages::tr("Meadow checked %Ln run(s), which are private.", nullptr,
                                     static_cast<int>(privateReport.runs.size()));

        report.warnings = checkWarnings;
        return report;
    }

    if (const std::optional<RunParameters> counterexample =
            analyzer.findCounterexample(privateReport, progress))
        publicRuns += *counterexample;
    AnalysisReport report = checkRuns(publicRuns);
    for (const Finding &finding : privateReport.findings) {
        const Finding redactedFinding = redactFinding(finding);
        const bool isReproduced =
            std::ranges::any_of(report.findings, [&](const Finding &publicFinding) {
                return publicFinding.getGroup() == redactedFinding.getGroup()
                       || (publicFinding.criterion == finding.criterion
                           && publicFinding.type == finding.type);
            });
        if (isReproduced)
            continue;
        report.addFinding(redactedFinding);
        report.isExplained = false;
        report.summary.clear();
    }
    return report;
}

} // namespace meadow
