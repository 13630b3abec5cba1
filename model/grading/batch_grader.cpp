#include "model/grading/batch_grader.h"

#include "model/analysis/wording/report_wording.h"
#include "model/builtin/huglife_edition.h"
#include "model/checking/file_classification.h"
#include "model/core/parallel.h"
#include "model/core/string_utils.h"
#include "model/grading/feedback_page.h"
#include "model/grading/output_matcher.h"
#include "model/grading/results_directory.h"
#include "model/grading/scoring/scoring.h"
#include "model/grading/submission_files.h"

#include <mutex>

namespace meadow {

namespace {

constexpr qsizetype maxSampledSubmissionCount = 25;

bool hasCreatureSource(const Submission &submission)
{
    const QString fileName = getEditions().front()->getClassName(0) + u".java"_s;
    return std::ranges::any_of(submission.files, [&](const SubmittedFile &file) {
        return file.name.endsWith(fileName, Qt::CaseInsensitive);
    });
}

/// Validates the commands and the results directory of `request`, and returns `request`.
GradingRequest validateRequest(GradingRequest request)
{
    const Assignment &assignment = request.assignment;
    if (!assignment.buildCommand.isEmpty() && assignment.runCommand.isEmpty())
        throw UserError(BatchGrader::tr(
            "There is a command that builds the programs, but none that runs them."));
    if (!request.resultsDirectory.isEmpty())
        checkResultsDirectory(request.resultsDirectory, request.sourcePath,
                              assignment.starterDirectory);
    return request;
}

} // namespace

BatchGrader::BatchGrader(GradingRequest request, const ProgressReporter &progress)
    : m_request(validateRequest(std::move(request)))
    , m_loader(m_request.sourcePath, m_request.resultsDirectory, progress)
{
    Assignment &assignment = m_request.assignment;
    if (!assignment.rules || assignment.areRulesTentative)
        assignment = assignment.adaptToEngine(detectEngine(progress).value_or(
            assignment.rules ? assignment.rules->getEngine() : Engine::Automaton));
    const bool takesRuns = assignment.takesRuns();
    if (!takesRuns && !assignment.runs.isEmpty())
        throw UserError(tr("HugLife is graded from traces, so it takes no runs."));
    if (takesRuns && !assignment.labPath.isEmpty())
        throw UserError(tr("A lab goes only with HugLife's rules."));
    if (assignment.shouldRunPrograms())
        m_runner.emplace(m_request, takesRuns, progress);
    if (!assignment.rules)
        chooseEdition(progress);

    m_gradebook.assignment = assignment;
    for (const RunParameters &run : assignment.selectRuns(progress)) {
        if (!m_gradebook.runs.contains(run))
            m_gradebook.runs += run;
    }
    m_checkOptions.runs = m_gradebook.runs;
    // Public runs are needed only if programs are run, since students who submit output already
    // know the runs.
    if (m_runner)
        m_checkOptions.publicRuns = assignment.selectPublicRuns(progress);
    m_gradebook.rubric = makeRubric(assignment);
    for (const Submission &submission : m_loader.getSubmissions())
        m_gradebook.grades += {submission.student, submission.id};
    m_gradebook.layoutWarnings = m_loader.getWarnings();
    m_gradebook.unassignedFiles = m_loader.getUnassignedOrigins();
    m_gradebook.ignoredFiles = m_loader.getIgnoredOrigins();
    m_gradebook.sourcePath = QFileInfo(m_request.sourcePath).absoluteFilePath();
}

std::optional<Engine> BatchGrader::detectEngine(const ProgressReporter &progress) const
{
    const Assignment &assignment = m_request.assignment;
    if (!assignment.labPath.isEmpty())
        return Engine::HugLife;
    if (!assignment.runs.isEmpty())
        return Engine::Automaton;
    const QList<Submission> &submissions = m_loader.getSubmissions();
    const qsizetype stride = 1 + submissions.size() / maxSampledSubmissionCount;
    int voteMargin = 0;
    for (qsizetype index = 0; index < submissions.size() && !assignment.shouldRunPrograms();
         index += stride) {
        const TemporaryDirectory tempDirectory;
        try {
            const Submission submission =
                extractSubmission(submissions.at(index), tempDirectory, progress);
            if (hasTrace(submission) || hasCreatureSource(submission))
                ++voteMargin;
            else if (std::ranges::any_of(submission.files, isStudentOutput, &SubmittedFile::path))
                --voteMargin;
        } catch (const std::runtime_error &) {
            continue; // gradeSubmission() reports the error.
        }
    }
    if (voteMargin == 0)
        return std::nullopt;
    return voteMargin > 0 ? Engine::HugLife : Engine::Automaton;
}

void BatchGrader::chooseEdition(const ProgressReporter &progress)
{
    std::shared_ptr<const RuleSet> &rules = m_request.assignment.rules;
    rules = m_runner ? m_runner->getLabEdition() : nullptr;
    if (rules) {
        m_gradebook.editionNote = tr("The class was scored under %1, the edition of your lab.")
                                      .arg(rules->getMetadata().name);
        return;
    }
    rules = findMostCommonEdition(progress);
    m_gradebook.editionNote =
        tr("The class was scored under %1, the edition that fits the most students.")
            .arg(rules->getMetadata().name);
}

std::shared_ptr<const RuleSet>
BatchGrader::findMostCommonEdition(const ProgressReporter &progress) const
{
    const HugLifeRuleSetList &editions = getEditions();
    std::mutex mutex;
    std::vector<int> voteCounts(editions.size());
    auto remainingCount = static_cast<int>(m_loader.getSubmissions().size());
    const auto isDecided = [&] {
        const std::scoped_lock lock(mutex);
        std::vector<int> sortedCounts = voteCounts;
        std::ranges::sort(sortedCounts, std::greater());
        return sortedCounts[0] - sortedCounts[1] > remainingCount;
    };
    parallelFor(
        static_cast<int>(m_loader.getSubmissions().size()),
        [&](int index, const ProgressReporter &taskProgress) {
            if (isDecided())
                return;
            QStringList bestNames;
            try {
                const TemporaryDirectory tempDirectory;
                Grade unusedGrade;
                const CheckResult checkResult =
                    checkSubmission(extractSubmission(m_loader.getSubmissions().at(index),
                                                      tempDirectory, taskProgress),
                                    m_request.assignment, false, unusedGrade, taskProgress);
                bestNames = checkResult.report.bestEditionNames;
            } catch (const std::runtime_error &) {
                bestNames.clear(); // gradeSubmission() reports the error.
            }
            const std::scoped_lock lock(mutex);
            --remainingCount;
            for (size_t editionIndex = 0; editionIndex < editions.size(); ++editionIndex)
                voteCounts[editionIndex] +=
                    bestNames.contains(editions[editionIndex]->getMetadata().name) ? 1 : 0;
        },
        progress);
    return editions.at(std::ranges::max_element(voteCounts) - voteCounts.begin());
}

void BatchGrader::gradeAllSubmissions(const std::function<void(int, const Grade &)> &onGraded,
                                      const ProgressReporter &progress) const
{
    std::mutex mutex;
    QList<int> deferredIndices;
    parallelFor(
        static_cast<int>(m_gradebook.grades.size()),
        [&](int index, const ProgressReporter &taskProgress) {
            try {
                const Grade result = gradeSubmission(index, true, taskProgress);
                const std::scoped_lock lock(mutex);
                onGraded(index, result);
            } catch (const DeferredTimeout &) {
                const std::scoped_lock lock(mutex);
                deferredIndices += index;
            }
        },
        progress);
    std::ranges::sort(deferredIndices);
    const qsizetype doneCount = m_gradebook.grades.size() - deferredIndices.size();
    for (qsizetype position = 0; position < deferredIndices.size(); ++position) {
        const int index = deferredIndices.at(position);
        onGraded(index, gradeSubmission(index, false,
                                        progress.makeSubReporter(doneCount + position,
                                                                 m_gradebook.grades.size())));
    }
}

Grade BatchGrader::gradeSubmission(int index, bool shouldDeferTimeouts,
                                   const ProgressReporter &progress) const
{
    Grade result = m_gradebook.grades.at(index);
    result.isFinished = true;
    try {
        const TemporaryDirectory tempDirectory;
        const Submission submission =
            extractSubmission(m_loader.getSubmissions().at(index), tempDirectory, progress);
        result.notes = submission.errors;
        const CheckResult checkResult = checkSubmission(submission, m_request.assignment,
                                                        shouldDeferTimeouts, result, progress);
        const AnalysisReport &report = checkResult.report;
        if (const QString reason = findReasonForNoScore(checkResult.getFeedback());
            !reason.isEmpty())
            throw UserError(reason);
        // The missing output may be in a file that could not be opened.
        if (!submission.errors.isEmpty() && report.verdict == AnalysisReport::Verdict::Failed)
            return result;

        const ScoreResult scoreResult = computeScores(report, m_gradebook.runs.size(), progress);
        if (scoreResult.isEstimate)
            result.notes +=
                tr("No diagnosis was proven, so the credit for the rules is an estimate.");
        if (std::ranges::all_of(scoreResult.criterionScores, std::logical_not())
            && !submission.files.isEmpty() && result.notes.isEmpty())
            result.notes += tr("Nothing in these files could be credited as what was set: %1")
                                .arg(joinFirstItems(mapFilesByName(submission.files).keys()));
        result.findingReductionByEdition = report.findingReductionByEdition;
        result.storeFindingGroups(report);
        result.findingsHtml = formatFindingsHtml(checkResult.getFeedback()).toUtf8();
        if (m_request.shouldKeepOutputs)
            result.storeOutputs(checkResult.outputs);
        result.criterionScores = scoreResult.criterionScores;
        result.verdictSummary = formatVerdict(report);
        result.verdict = report.verdict;
    } catch (const CancelledException &) {
        throw;
    } catch (const DeferredTimeout &) {
        throw;
    } catch (const UserError &error) {
        result.notes += error.getMessage();
    } catch (const std::exception &exception) {
        result.notes += tr("Meadow could not grade this, through no fault of the student's: %1")
                            .arg(QString::fromLocal8Bit(exception.what()));
    }
    return result;
}

CheckResult BatchGrader::checkSubmission(const Submission &submission, const Assignment &assignment,
                                         bool shouldDeferTimeouts, Grade &grade,
                                         const ProgressReporter &progress) const
{
    if (m_runner)
        return m_runner->runSubmission(submission, assignment, m_checkOptions, shouldDeferTimeouts,
                                       grade.notes, progress);

    const MatchedOutputs matchResult =
        matchOutputs(submission, assignment.rules, m_gradebook.runs, progress);
    grade.notes += matchResult.notes;
    grade.unexpectedRuns = matchResult.unexpectedRuns;
    if (std::ranges::all_of(matchResult.outputs, &QString::isEmpty, &ProgramOutput::pastedText)) {
        if (!m_gradebook.runs.isEmpty() && hasTrace(submission))
            throw UserError(tr("This is a HugLife trace, and the class is graded on transcripts."));
        grade.hasOnlySources =
            std::ranges::any_of(submission.files, isSourceCode, &SubmittedFile::name);
        if (grade.hasOnlySources)
            throw UserError(tr(
                "This is source code with no output. It gets a mark when the programs are run."));
    }
    CheckResult checkResult{matchResult.outputs,
                            analyzeOutputs(matchResult.outputs, assignment, progress)};
    if (!matchResult.readErrors.isEmpty()
        && checkResult.report.verdict == AnalysisReport::Verdict::Failed)
        throw UserError(matchResult.readErrors.first());
    return checkResult;
}

} // namespace meadow
