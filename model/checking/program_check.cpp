#include "model/checking/program_check.h"

#include "model/analysis/inference/aligned_transcript.h"
#include "model/checking/boundary_runs.h"
#include "model/checking/public_report.h"
#include "model/core/parallel.h"
#include "model/io/directory_listing.h"

#include <QFileInfo>

#include <atomic>

namespace meadow {

namespace {

constexpr int maxDisambiguationRoundCount = 4;
/// Cycles added to a distinguishing run, since the actual defect may be a third diagnosis that
/// diverges later.
constexpr int extraCycleCount = 12;

void disambiguateDiagnoses(CheckResult &checkResult, const StudentProgram &program,
                           const Assignment &assignment, const ProgressReporter &progress)
{
    for (int round = 0; round < maxDisambiguationRoundCount; ++round) {
        QList<ProgramOutput> outputs = checkResult.outputs;
        for (const AlternativeDiagnosis &alternative :
             std::as_const(checkResult.report.alternatives)) {
            if (!alternative.distinguishingRun)
                continue;
            const RunParameters run{alternative.distinguishingRun->size,
                                    alternative.distinguishingRun->cycleCount + extraCycleCount,
                                    alternative.distinguishingRun->seed};
            if (std::ranges::count(outputs, formatRunName(run), &ProgramOutput::name) > 0)
                continue;
            outputs +=
                program.captureTranscript({run}, checkResult.report.reference, progress).output;
            if (outputs.last().failure)
                return;
        }
        if (outputs.size() == checkResult.outputs.size())
            return;
        // The added runs are not required, so `report` is used only if it is fully explained and
        // its verdict is unchanged.
        AnalysisReport report = analyzeOutputs(outputs, assignment, progress);
        if (!report.isExplained || report.verdict != checkResult.report.verdict)
            return;
        checkResult.outputs = outputs;
        checkResult.report = std::move(report);
    }
}

/// Drops the outputs that show only an incorrect final grid if the report has root errors, since
/// single steps already locate the defect.
void dropUndiagnosableOutputs(CheckResult &checkResult, const Assignment &assignment,
                              const ProgressReporter &progress)
{
    if (checkResult.report.rootErrorCount == 0)
        return;
    QList<ProgramOutput> retainedOutputs;
    for (qsizetype index = 0; index < checkResult.outputs.size(); ++index) {
        if (!checkResult.report.runs.at(index)->hasLastGridMismatch())
            retainedOutputs += checkResult.outputs.at(index);
    }
    if (retainedOutputs.size() == checkResult.outputs.size())
        return;
    checkResult.outputs = retainedOutputs;
    checkResult.report = analyzeOutputs(retainedOutputs, assignment, progress);
}

/// Returns whether concurrent runs of `program` cannot interfere. A script may use fixed file paths
/// anywhere, whereas a Java program that writes files writes them in its working directory.
bool canRunConcurrently(const StudentProgram &program, const DirectorySnapshot &initialSnapshot)
{
    return QFileInfo(program.command.value(0)).baseName() == u"java"
           && snapshotDirectory(program.directory) == initialSnapshot;
}

/// Returns one result per request. With LimitPolicy::Abort, the results end at the first run that
/// exceeded a limit.
QList<StudentProgram::RunResult> runRequests(const StudentProgram &program,
                                             const std::shared_ptr<const RuleSet> &rules,
                                             const QList<RunRequest> &requests,
                                             LimitPolicy limitPolicy,
                                             const ProgressReporter &progress)
{
    std::vector<StudentProgram::RunResult> results(requests.size());
    std::atomic<qsizetype> endIndex = requests.size();
    const auto runRequest = [&](qsizetype index, const ProgressReporter &runProgress) {
        if (index >= endIndex)
            return;
        results[index] = program.captureTranscript(requests.at(index), rules, runProgress);
        if (results[index].wasStopped && limitPolicy == LimitPolicy::Abort)
            endIndex = std::min<qsizetype>(endIndex, index + 1);
    };
    // Runs are sequential when grading, so that they do not compete for CPU time.
    const bool allowsConcurrency = limitPolicy == LimitPolicy::Abort;
    const DirectorySnapshot initialSnapshot =
        allowsConcurrency ? snapshotDirectory(program.directory) : DirectorySnapshot();
    runRequest(0, progress.makeSubReporter(0, requests.size()));
    if (allowsConcurrency && canRunConcurrently(program, initialSnapshot)) {
        parallelFor(
            static_cast<int>(requests.size()),
            [&](int index, const ProgressReporter &runProgress) {
                if (index > 0)
                    runRequest(index, runProgress);
            },
            progress);
    } else {
        for (qsizetype index = 1; index < requests.size(); ++index)
            runRequest(index, progress.makeSubReporter(index, requests.size()));
    }
    return {results.begin(), results.begin() + endIndex};
}

/// Precondition: `program` is built.
CheckResult runAndCompare(const StudentProgram &program, const Assignment &assignment,
                          const CheckOptions &options, const ProgressReporter &progress)
{
    QList<RunRequest> requests;
    for (const RunParameters &run : options.runs)
        requests += RunRequest{run};
    if (program.readsWorld())
        requests += listSingleSteps(options.runs);
    const qsizetype mainRequestCount = requests.size();
    if (options.addsBoundaryRuns)
        requests += listBoundaryRuns(*assignment.rules, options.runs);
    const QList<StudentProgram::RunResult> results =
        runRequests(program, assignment.rules, requests, options.limitPolicy, progress);

    // A small grid has too few cells to distinguish diagnoses, and a tiny grid can be parsed only
    // in the exact format. Boundary outputs are therefore added only if the main outputs show no
    // error of that category.
    CheckResult checkResult;
    QList<std::pair<ProgramOutput, AnalysisReport::Verdict>> boundaryOutputs;
    for (qsizetype index = 0; index < results.size(); ++index) {
        const ProgramOutput &output = results.at(index).output;
        checkResult.wasStopped = checkResult.wasStopped || results.at(index).wasStopped;
        if (index < mainRequestCount || output.failure)
            checkResult.outputs += output;
        else
            boundaryOutputs += {output, requests.at(index).run.size <= maxTinySize
                                            ? AnalysisReport::Verdict::Match
                                            : AnalysisReport::Verdict::Format};
    }
    const ProgressReporter finalProgress =
        progress.makeSubReporter(requests.size() - 1, requests.size());
    checkResult.report = analyzeOutputs(checkResult.outputs, assignment, finalProgress);
    const qsizetype analyzedCount = checkResult.outputs.size();
    for (const auto &[output, worstVerdict] : std::as_const(boundaryOutputs)) {
        if (checkResult.report.verdict <= worstVerdict)
            checkResult.outputs += output;
    }
    if (checkResult.outputs.size() > analyzedCount)
        checkResult.report = analyzeOutputs(checkResult.outputs, assignment, finalProgress);

    dropUndiagnosableOutputs(checkResult, assignment, finalProgress);
    disambiguateDiagnoses(checkResult, program, assignment, finalProgress);
    if (options.addsBoundaryRuns && !program.readsWorld()
        && checkResult.report.verdict <= AnalysisReport::Verdict::Format) {
        for (const QString &warning : checkEdgeCaseSeeds(program, assignment, finalProgress))
            checkResult.addWarning(warning);
    }
    return checkResult;
}

} // namespace

CheckOptions makeCheckOptions(const Assignment &assignment, const ProgressReporter &progress)
{
    return {.runs = assignment.selectRuns(progress),
            .addsBoundaryRuns = assignment.runs.isEmpty(),
            .publicRuns = assignment.selectPublicRuns(progress)};
}

StudentProgram makeUserProgram(const Assignment &assignment, const QString &directory)
{
    return {.directory = directory,
            .command = StudentProgram::parseCommandLine(assignment.runCommand, directory),
            .resourceLimits = assignment.resourceLimits,
            .input = assignment.input,
            .classPath = StudentProgram::parseClassPath(assignment.classPath)};
}

void CheckResult::addWarning(const QString &warning)
{
    report.warnings += warning;
    outputs.last().warnings += warning;
}

CheckResult checkProgram(const StudentProgram &program, const Assignment &assignment,
                         const CheckOptions &options, const ProgressReporter &progress)
{
    const std::optional<ProgramOutput> buildFailure =
        program.buildProgram(progress.makeSubReporter(0, 4));
    // The runs take about three times as long as the build.
    const ProgressReporter runProgress([&progress](double fraction) {
        progress.reportProgress(250 + qRound(750 * fraction), 1000);
        return true;
    });
    if (buildFailure || options.runs.isEmpty()) {
        const QList<ProgramOutput> outputs{buildFailure ? *buildFailure
                                                        : program.captureTrace(runProgress).output};
        return {outputs, analyzeOutputs(outputs, assignment, runProgress)};
    }

    CheckResult checkResult = runAndCompare(program, assignment, options, runProgress);
    if (!options.publicRuns.isEmpty()) {
        checkResult.publicReport = makePublicReport(
            checkResult.report, *assignment.createAnalyzer(), checkResult.outputs.last().warnings,
            options.publicRuns,
            [&](const QList<RunParameters> &runs) {
                return runAndCompare(program, assignment,
                                     {runs, LimitPolicy::Abort, options.addsBoundaryRuns},
                                     runProgress)
                    .report;
            },
            runProgress);
    }
    return checkResult;
}

} // namespace meadow
