#include "model/session/comparison_session.h"

#include "model/analysis/transcript/comparison_runs.h"
#include "model/analysis/transcript/smallest_failing_run.h"
#include "model/formats/world_file.h"

#include <QFileInfo>

namespace meadow {

namespace {

/// Returns the output that a program with the diagnosed rules of `report` prints for `run`.
std::shared_ptr<const AlignedTranscript> makeDiagnosedTranscript(const AnalysisReport &report,
                                                                 const RunParameters &run)
{
    return std::make_shared<const AlignedTranscript>(
        requireRuleSet<AutomatonRuleSet>(report.reference),
        makeReferenceTranscript(report.studentRules, run)->getTranscript(), run);
}

} // namespace

ComparisonSession::ComparisonSession(QObject *parent)
    : QObject(parent)
{
    getPlayer().setExtendable(false);
    m_debounceTimer.setSingleShot(true);
    m_debounceTimer.setInterval(std::chrono::milliseconds(250));
    connect(&m_debounceTimer, &QTimer::timeout, this, &ComparisonSession::startAnalysis);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_debounceTimer,
            qOverload<>(&QTimer::start));
    // The watcher stops watching a replaced file, so only a change of its directory signals that it
    // was recreated.
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
        const auto isRecreated = [this](const ProgramOutput &output) {
            return output.pastedText.isNull() && !m_watcher.files().contains(output.name)
                   && QFileInfo::exists(output.name);
        };
        if (std::ranges::any_of(m_outputs, isRecreated))
            m_debounceTimer.start();
    });
    connect(&m_analysisTask, &BackgroundTask::progressChanged, this,
            &ComparisonSession::progressChanged);
    connect(&m_alignTask, &BackgroundTask::failed, this, &ComparisonSession::errorOccurred);
    connect(&m_analysisTask, &BackgroundTask::failed, this, [this](const QString &message) {
        // Clear the stale report if a file can no longer be read.
        clearReport();
        emit errorOccurred(message);
    });
}

void ComparisonSession::openOutputs(const QList<ProgramOutput> &outputs,
                                    const std::shared_ptr<const RuleSet> &rules)
{
    m_outputs = outputs;
    m_fileIndex = 0;
    clearReport();
    setRules(rules);
}

void ComparisonSession::clearReport()
{
    m_analysisTask.cancelTask();
    m_alignTask.cancelTask();
    m_report.reset();
    clearDiagnosedRun();
    m_currentTranscript.reset();
    emit reportChanged();
    emit fileShown();
}

void ComparisonSession::clearDiagnosedRun()
{
    if (isDiagnosedRunShown())
        m_fileIndex = 0;
    m_diagnosedRun.reset();
}

void ComparisonSession::setRules(const std::shared_ptr<const RuleSet> &rules)
{
    m_rules = rules;
    startAnalysis();
}

void ComparisonSession::setRunParameters(std::optional<RunParameters> run)
{
    if (isDiagnosedRunShown())
        return;
    ProgramOutput &currentOutput = m_outputs[m_fileIndex];
    currentOutput.runParameters = run;
    currentOutput.initialState.reset();
    currentOutput.cycleCount.reset();
    startAnalysis();
}

void ComparisonSession::setCycleCount(int cycleCount)
{
    if (isDiagnosedRunShown())
        return;
    m_outputs[m_fileIndex].cycleCount = cycleCount;
    startAnalysis();
}

void ComparisonSession::loadInitialState(const QString &path)
{
    if (!m_report || isDiagnosedRunShown())
        return;
    m_alignTask.startTask(
        [path, rules = m_report->reference](const ProgressReporter &progress) {
            return std::make_shared<const InitialState>(
                readWorldFile(path, *rules, {}, progress).world);
        },
        [this](const std::shared_ptr<const InitialState> &initialState) {
            m_outputs[m_fileIndex].initialState = initialState;
            startAnalysis();
        });
}

void ComparisonSession::openWithReport(const QList<ProgramOutput> &outputs,
                                       const std::shared_ptr<const AnalysisReport> &report,
                                       const std::optional<RunParameters> &initialRun)
{
    m_outputs = outputs;
    m_fileIndex = 0;
    clearReport();
    applyReport(report, initialRun);
}

void ComparisonSession::applyReport(const std::shared_ptr<const AnalysisReport> &report,
                                    const std::optional<RunParameters> &initialRun)
{
    m_report = report;
    m_currentTranscript.reset();
    clearDiagnosedRun();
    if (const std::optional<int> fileIndex =
            initialRun ? findOutputIndex(*initialRun) : std::nullopt)
        showFile(*fileIndex);
    else if (report->rootErrorCount > 0 && report->runs.size() > 1)
        showSmallestFailingRun();
    else
        showFile(m_fileIndex);
    emit reportChanged();
}

void ComparisonSession::showSmallestFailingRun()
{
    getPlaybackTimer().setPlaying(false);
    m_alignTask.startTask(
        [report = m_report](const ProgressReporter &progress) {
            return findSmallestRunError(*report, progress);
        },
        [this](const std::optional<AttributedError> &error) {
            showFile(error ? error->location.fileIndex : m_fileIndex);
            if (error && error->findingIndex)
                emit initialFindingChosen(*error->findingIndex);
        });
}

std::optional<int> ComparisonSession::findOutputIndex(const RunParameters &run) const
{
    std::optional<int> shortestIndex;
    int shortestCycleCount = 0;
    for (int index = 0; index < m_outputs.size(); ++index) {
        if (const std::optional<RunParameters> outputRun = m_outputs.at(index).findRunParameters();
            outputRun && outputRun->size == run.size && outputRun->seed == run.seed
            && outputRun->cycleCount >= run.cycleCount
            && (!shortestIndex || outputRun->cycleCount < shortestCycleCount)) {
            shortestIndex = index;
            shortestCycleCount = outputRun->cycleCount;
        }
    }
    return shortestIndex;
}

void ComparisonSession::showSuggestedRun(const RunParameters &run)
{
    if (!m_report || !m_report->studentRules)
        return;
    const bool reproducesProgram = m_report->isExplained && !m_report->isTransposed
                                   && m_report->studentRules->getMetadata().isModified;
    if (const std::optional<int> fileIndex = findOutputIndex(run);
        fileIndex && !reproducesProgram) {
        showFile(*fileIndex);
        return;
    }
    m_diagnosedRun = run;
    showFile(static_cast<int>(m_outputs.size()));
}

void ComparisonSession::startAnalysis()
{
    if (const QStringList watchedPaths = m_watcher.files() + m_watcher.directories();
        !watchedPaths.isEmpty())
        m_watcher.removePaths(watchedPaths);
    for (const ProgramOutput &output : std::as_const(m_outputs)) {
        if (output.pastedText.isNull())
            m_watcher.addPaths({output.name, QFileInfo(output.name).absolutePath()});
    }
    if (m_outputs.isEmpty())
        return;
    m_alignTask.cancelTask();
    emit analysisStarted();
    m_analysisTask.startTask(
        [outputs = m_outputs, rules = m_rules](const ProgressReporter &progress) {
            return std::make_shared<const AnalysisReport>(
                analyzeOutputs(outputs, {.rules = rules, .areRulesTentative = true}, progress));
        },
        [this](const std::shared_ptr<const AnalysisReport> &report) { applyReport(report); });
}

void ComparisonSession::showFile(int fileIndex, std::optional<CellLocation> location)
{
    getPlaybackTimer().setPlaying(false);
    if (m_currentTranscript && fileIndex == m_fileIndex && location) {
        seekToLocation(*location);
        return;
    }
    m_fileIndex = fileIndex;
    m_currentTranscript.reset();
    m_alignTask.cancelTask();
    const std::optional<RunParameters> diagnosedRun =
        isDiagnosedRunShown() ? m_diagnosedRun : std::nullopt;
    if (!diagnosedRun
        && (!m_report || fileIndex >= std::ssize(m_report->runs)
            || m_report->runs[fileIndex]->getGrids().empty()
            || m_report->runs[fileIndex]->hasLastGridMismatch())) {
        emit fileShown();
        return;
    }
    m_alignTask.startTask(
        [report = m_report, fileIndex, diagnosedRun](const ProgressReporter &progress) {
            const auto transcript = diagnosedRun ? makeDiagnosedTranscript(*report, *diagnosedRun)
                                                 : report->runs[fileIndex];
            return std::pair(transcript, makeComparisonRuns(*transcript, progress));
        },
        [this, location](
            const std::pair<std::shared_ptr<const AlignedTranscript>, ComparisonRuns> &result) {
            const auto &[transcript, runs] = result;
            m_currentTranscript = transcript;
            m_rootErrors = runs.rootErrors;
            getPlayer().openRun(runs.studentConfig);
            getBaseline().pinRun(runs.referenceConfig);
            getSelection().selectInNextTransition(std::nullopt);
            if (const std::optional<CellLocation> target =
                    location ? location : findNextError(-1, {}, true))
                seekToLocation(*target);
            else
                getPlayer().seekTo({1});
            emit fileShown();
        });
}

void ComparisonSession::seekToLocation(const CellLocation &location)
{
    m_runSession.goTo({location.cycle - m_currentTranscript->getFirstCycle()}, location.position);
}

std::optional<CellLocation> ComparisonSession::findAdjacentError(bool isForward) const
{
    return m_currentTranscript ? findNextError(getPlayer().getTargetTime().cycle,
                                               m_runSession.getSelection().getPosition(), isForward)
                               : std::nullopt;
}

std::optional<CellLocation> ComparisonSession::findNextError(int gridIndex, Position position,
                                                             bool isForward) const
{
    const RootErrorList::Entry *error =
        m_rootErrors->findAdjacentError(gridIndex, position, isForward);
    if (!error)
        return std::nullopt;
    return CellLocation{m_fileIndex, m_currentTranscript->getFirstCycle() + error->gridIndex,
                        error->position};
}

} // namespace meadow
