#include "model/process/process_runner.h"

#include "model/core/limits.h"
#include "model/core/string_utils.h"
#include "model/core/terminal_text.h"
#include "model/process/process_tree.h"

#include <QDirIterator>
#include <QElapsedTimer>
#include <QEventLoop>
#include <QProcess>
#include <QTextStream>
#include <QTimer>

namespace meadow {

namespace {

constexpr int maxProcessCount = 64;
constexpr qint64 maxWrittenBytes = qint64{256} << 20;

qint64 computeDirectorySize(const QString &directory, qint64 maxByteCount)
{
    qint64 byteCount = 0;
    QDirIterator it(directory,
                    QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot | QDir::NoSymLinks,
                    QDirIterator::Subdirectories);
    while (it.hasNext() && byteCount <= maxByteCount)
        byteCount += std::max(it.nextFileInfo().size(), limits::minAccountedFileBytes);
    return byteCount;
}

/// Enforces ResourceLimits on a running process.
class ProcessMonitor
{
    Q_DECLARE_TR_FUNCTIONS(meadow::ProcessMonitor)

public:
    ProcessMonitor(QProcess &process, const ProcessRequest &request,
                   const ResourceLimits &resourceLimits)
        : m_process(process)
        , m_request(request)
        , m_resourceLimits(resourceLimits)
        , m_maxDirectoryBytes(resourceLimits.initialDirectoryBytes + maxWrittenBytes)
        , m_deadlineSeconds(resourceLimits.timeoutSeconds)
        , m_processTree(process, hasMemoryLimit() ? maxWrittenBytes : 0, request.input.has_value())
    {
    }

    ProcessResult monitorProcess(const ProgressReporter &progress)
    {
        if (m_process.error() == QProcess::FailedToStart)
            return {
                ProcessResult::Status::NotStarted, FindingId::ProgramNotStarted,
                tr("The program \"%1\" could not be started: it was not found, or may not be run.")
                    .arg(m_process.program())};
        if (m_request.input) {
            m_process.write(*m_request.input);
            m_process.closeWriteChannel();
        }
        QEventLoop loop;
        QTimer pollTimer;
        pollTimer.start(std::chrono::milliseconds(20));
        m_runTimer.start();
        m_usageTimer.start();
        while (m_result.isSuccessful() && m_process.state() != QProcess::NotRunning) {
            progress.reportProgress(0, 1);
            loop.processEvents(QEventLoop::WaitForMoreEvents);
            readOutput();
            enforceLimits();
        }
        readOutput();
        m_result.standardOutput = QTextStream(m_standardOutput).readAll();
        m_result.standardError = QTextStream(m_standardError).readAll();
        if (m_result.isSuccessful())
            classifyExit();
        return m_result;
    }

private:
    bool hasMemoryLimit() const { return m_resourceLimits.maxMemoryBytes > 0; }

    void recordFailure(ProcessResult::Status status, FindingId id, const QString &message)
    {
        if (m_result.isSuccessful())
            m_result = {status, id, message};
    }

    void readOutput()
    {
        if (const QByteArray output = m_process.readAllStandardOutput(); !output.isEmpty()) {
            m_standardOutput += output;
            m_lastOutputSeconds = getElapsedSeconds();
        }
        m_standardError += m_process.readAllStandardError();
        // Debug output is not an error, so stderr has a limit of at least 64 MiB.
        const bool exceedsOutputLimit = m_standardOutput.size() > m_resourceLimits.maxOutputBytes;
        if (!exceedsOutputLimit
            && m_standardError.size()
                   <= std::max(m_resourceLimits.maxOutputBytes, qint64{64} << 20))
            return;
        m_standardOutput.truncate(m_resourceLimits.maxOutputBytes);
        m_standardOutput.truncate(m_standardOutput.lastIndexOf('\n') + 1);
        recordFailure(
            ProcessResult::Status::OutputLimitExceeded, FindingId::OutputLimit,
            exceedsOutputLimit
                ? tr("The program was stopped, because its output went on far beyond what this run needs. Does its loop end?")
                : tr("The program was stopped, because it wrote to the standard error without end."));
    }

    double getElapsedSeconds() const { return static_cast<double>(m_runTimer.elapsed()) / 1000; }

    void handleDeadline()
    {
        using enum ProcessResult::Status;
        const int cycleCount = m_request.countCycles
                                   ? m_request.countCycles(QTextStream(m_standardOutput).readAll())
                                   : 0;
        const double nextDeadline = m_lastOutputSeconds + m_resourceLimits.timeoutSeconds;
        const double maxSeconds = m_resourceLimits.timeoutSeconds * maxTimeoutFactor;
        const int previousCycleCount = std::exchange(m_cycleCount, cycleCount);
        const bool isAdvancing =
            cycleCount > previousCycleCount && nextDeadline > getElapsedSeconds();
        if (m_deadlineSeconds >= maxSeconds)
            recordFailure(
                TimedOut, FindingId::TooSlow,
                tr("The program is too slow: it was still printing cycles when it was stopped after %L1 s.")
                    .arg(maxSeconds));
        else if (isAdvancing)
            m_deadlineSeconds = std::min(nextDeadline, maxSeconds);
        else if (m_processTree.isWaitingForInput())
            recordFailure(
                WaitedForInput, FindingId::WaitedForInput,
                tr("The program was stopped after %L1 s. It was waiting for input, but it gets all that it needs as arguments.")
                    .arg(m_resourceLimits.timeoutSeconds));
        else
            recordFailure(
                TimedOut, FindingId::Timeout,
                tr("The program was stopped, because it did not end within the time limit of %L1 s. Is there an endless loop?")
                    .arg(m_resourceLimits.timeoutSeconds));
    }

    void enforceLimits()
    {
        using enum ProcessResult::Status;
        if (m_process.state() == QProcess::NotRunning)
            return;
        if (getElapsedSeconds() > m_deadlineSeconds)
            handleDeadline();
        if (!hasMemoryLimit() || !m_usageTimer.hasExpired(60))
            return;
        const ProcessTree::Usage usage = m_processTree.measureUsage();
        if (usage.residentBytes > m_resourceLimits.maxMemoryBytes)
            recordFailure(ResourceLimitExceeded, FindingId::MemoryLimit,
                          tr("The program was stopped, because it used more than %L1 MB of memory.")
                              .arg(m_resourceLimits.maxMemoryBytes >> 20));
        if (usage.processCount > maxProcessCount)
            recordFailure(ResourceLimitExceeded, FindingId::ProcessLimit,
                          tr("The program was stopped, because it started too many processes."));
        if (computeDirectorySize(m_process.workingDirectory(), m_maxDirectoryBytes)
            >= m_maxDirectoryBytes)
            recordFailure(ResourceLimitExceeded, FindingId::FileLimit,
                          tr("The program was stopped, because it wrote more than %L1 MB of files.")
                              .arg(maxWrittenBytes >> 20));
        m_usageTimer.restart();
    }

    void classifyExit()
    {
        const QList<QStringView> lines =
            QStringView(m_result.standardError).right(1 << 16).split(u'\n');
        const auto stackTrace = std::ranges::find_if(lines, isStackTrace);
        const bool hasFailed = m_process.exitCode() != 0;
        if (m_process.exitStatus() == QProcess::CrashExit) {
            m_result.status = ProcessResult::Status::Crashed;
            m_result.failureId = FindingId::ProgramCrashed;
            m_result.failureMessage = tr("The program crashed.");
        } else if (hasFailed
                   && m_result.standardError.contains(u"Could not find or load main class")) {
            m_result.failureId = FindingId::MainClassMissing;
            m_result.failureMessage = tr(
                "The program did not start, because Java found no such main class. The command must name it with its package, and -cp the folder that holds the package.");
        } else if (stackTrace != lines.end()
                   && (hasFailed || std::ranges::any_of(lines, isUncaughtException))) {
            m_result.failureId = FindingId::ProgramException;
            m_result.failureMessage = tr("The program crashed with an exception.");
        } else if (hasFailed) {
            m_result.failureId = FindingId::ExitStatus;
            m_result.failureMessage = tr("The program failed: it ended with the exit status %1.")
                                          .arg(m_process.exitCode());
        } else if (stackTrace != lines.end()) {
            m_result.caughtException = stackTrace->trimmed().left(200).toString();
        }
    }

    QProcess &m_process;
    const ProcessRequest &m_request;
    ResourceLimits m_resourceLimits;
    qint64 m_maxDirectoryBytes;
    double m_deadlineSeconds;
    double m_lastOutputSeconds = 0;
    int m_cycleCount = 0;
    ProcessTree m_processTree;
    QElapsedTimer m_runTimer;
    QElapsedTimer m_usageTimer;
    QByteArray m_standardOutput;
    QByteArray m_standardError;
    ProcessResult m_result;
};

} // namespace

ProcessResult ProcessResult::runProcess(const ProcessRequest &request,
                                        const ResourceLimits &resourceLimits,
                                        const ProgressReporter &progress)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const auto &[name, value] : request.environment.asKeyValueRange())
        environment.insert(name, value);
    QProcess process;
    process.setProgram(request.arguments.value(0));
    process.setArguments(request.arguments.mid(1));
    process.setWorkingDirectory(request.workingDirectory);
    process.setProcessEnvironment(environment);
    return ProcessMonitor(process, request, resourceLimits).monitorProcess(progress);
}

FindingArguments ProcessResult::getFailureArguments() const
{
    // ProgramException has no arguments, so that exceptions on stderr and on stdout are in the same
    // finding group.
    return failureId == FindingId::ProgramException
               ? FindingArguments()
               : FindingArguments{{Argument::Message, failureMessage}};
}

QString truncateMiddle(const QString &text)
{
    // Keeps the first lines in addition to the last lines, because they contain the first compiler
    // error or the start of a stack trace.
    constexpr qsizetype headLineCount = 5;
    constexpr qsizetype tailLineCount = 10;
    constexpr qsizetype maxLineLength = 200;
    constexpr qsizetype scanLength = 1 << 15;
    const QString headAndTail =
        text.size() > 2 * scanLength ? text.first(scanLength) + text.last(scanLength) : text;
    QStringList lines = QString(headAndTail).remove(u'\r').split(u'\n', Qt::SkipEmptyParts);
    if (lines.size() > headLineCount + tailLineCount + 1)
        lines = lines.first(headLineCount) + QStringList{u"…"_s} + lines.last(tailLineCount);
    for (QString &line : lines) {
        if (line.size() > maxLineLength)
            line = line.first(maxLineLength / 2) + u'…' + line.last(maxLineLength / 2);
    }
    return lines.join(u'\n');
}

} // namespace meadow
