#include "model/session/check_session.h"

#include "model/checking/file_classification.h"
#include "model/checking/handout_living.h"
#include "model/checking/lab_check.h"
#include "model/checking/program_check.h"
#include "model/core/string_utils.h"
#include "model/core/temporary_directory.h"
#include "model/core/user_error.h"

#include <QDir>

namespace meadow {

namespace {

/// Prevents an infinite rerun loop if the build writes source code.
constexpr int maxStaleCheckCount = 5;

/// Returns a snapshot of `directory`. If `directory` is one of a lab's two packages, the snapshot
/// covers the parent directory of both packages.
DirectorySnapshot snapshotProgram(const QString &directory)
{
    return directory.isEmpty() ? DirectorySnapshot()
                               : snapshotDirectory(findLabSearchRoot(directory));
}

CheckResult checkDirectory(const CheckSession::Request &request, const ProgressReporter &progress)
{
    if (request.directory.isEmpty())
        throw UserError(CheckSession::tr("Choose the folder that holds your program."));
    if (!QFileInfo(request.directory).isDir())
        throw UserError(CheckSession::tr("There is no folder \"%1\".")
                            .arg(QDir::toNativeSeparators(request.directory)));
    const bool isLab = isLabDirectory(request.directory);
    const Assignment assignment =
        request.assignment.adaptToEngine(isLab ? Engine::HugLife : Engine::Automaton);
    StudentProgram program = makeUserProgram(assignment, request.directory);
    if (isLab)
        return checkUserLab(program, readLab(request.directory), assignment, progress);

    const TemporaryDirectory workspace;
    program = prepareUserProgram(program, assignment.buildCommand, *assignment.rules, workspace,
                                 progress);
    if (program.command.isEmpty())
        throw UserError(CheckSession::tr(
            "Type the command that runs your program, such as \"java Simulation\"."));
    CheckOptions options = makeCheckOptions(assignment);
    if (request.firstRun) {
        options.runs.removeAll(*request.firstRun);
        options.runs.prepend(*request.firstRun);
    }
    return checkProgram(program, assignment, options, progress);
}

} // namespace

CheckSession::CheckSession(QObject *parent)
    : QObject(parent)
{
    // Polling is simpler than file system notifications: editors replace files, and builds create
    // directories.
    m_pollTimer.setInterval(std::chrono::milliseconds(500));
    connect(&m_pollTimer, &QTimer::timeout, this, &CheckSession::pollForChanges);
    connect(&m_checkTask, &BackgroundTask::progressChanged, this, &CheckSession::progressChanged);
    connect(&m_checkTask, &BackgroundTask::failed, this, [this](const QString &message) {
        stopCheck();
        emit failed(message);
    });
}

void CheckSession::startCheck(const Request &request)
{
    m_request = request;

    m_isActive = true;
    m_pollTimer.start();
    m_staleCheckCount = 0;
    runCheck(request.firstRun);
}

void CheckSession::stopCheck()
{
    m_checkTask.cancelTask();
    m_scanTask.cancelTask();
    m_pollTimer.stop();
    if (std::exchange(m_isActive, false))
        emit stopped();
}

void CheckSession::runCheck(const std::optional<RunParameters> &requestedRun)
{
    struct Result
    {
        CheckResult checkResult;
        DirectorySnapshot snapshot;
        bool hasSourceChanged = false;
    };
    m_scanTask.cancelTask();
    m_checkTask.startTask(
        [request = m_request](const ProgressReporter &progress) {
            const DirectorySnapshot initialSnapshot = snapshotProgram(request.directory);
            Result result{checkDirectory(request, progress), snapshotProgram(request.directory)};
            // Files that change during a check are treated as the program's output, unless they are
            // source code.

            for (const auto &[path, state] : result.snapshot.asKeyValueRange())
                result.hasSourceChanged |=
                    isSourceCode(path) && initialSnapshot.value(path) != state;
            return result;
        },
        [this, requestedRun](const Result &result) {
            m_lastSnapshot = result.snapshot;
            m_staleCheckCount = result.hasSourceChanged ? m_staleCheckCount + 1 : 0;
            emit finished(result.checkResult.outputs,
                          std::make_shared<const AnalysisReport>(result.checkResult.report),
                          requestedRun);
        });
    emit started();
}

void CheckSession::pollForChanges()
{
    if (!m_isAutoRerunEnabled || isRunning() || m_scanTask.isRunning())
        return;
    m_scanTask.startTask(
        [directory = m_request.directory](const ProgressReporter &) {
            return snapshotProgram(directory);
        },
        [this](const DirectorySnapshot &snapshot) {
            if (snapshot != m_lastSnapshot
                || (m_staleCheckCount > 0 && m_staleCheckCount <= maxStaleCheckCount))
                runCheck();
        });
}

} // namespace meadow
