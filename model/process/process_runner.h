#pragma once

#include "model/core/finding_arguments.h"
#include "model/core/progress_reporter.h"

#include <QCoreApplication>
#include <QMap>
#include <QStringList>

#include <optional>

namespace meadow {

/// The resource limits of one process and its descendants.
struct ResourceLimits
{
    double timeoutSeconds = 10;
    qint64 maxOutputBytes = qint64{1} << 20; ///< The output limit in bytes, per stream.
    /// 0 disables the memory limit, and also the process count and file size limits.
    qint64 maxMemoryBytes = 0;
    qint64 initialDirectoryBytes =
        0; ///< The size of the working directory before the first command.
};

/// The command, working directory, environment and input of a process.
struct ProcessRequest
{
    QStringList arguments; ///< The executable, followed by its arguments. No shell is used.
    QString workingDirectory;
    QMap<QString, QString> environment; ///< Variables that are added to the inherited environment.
    /// The complete standard input. If unset, stdin stays open and receives no data.
    std::optional<QByteArray> input;
    /// Counts the cycles in the output so far. While the count increases, the timeout applies to
    /// the time since the last output, up to a total of maxTimeoutFactor times the timeout.
    std::function<int(const QString &)> countCycles;
};

inline constexpr int maxTimeoutFactor = 10;

/// The result of running a process until it exits or exceeds a limit. Its descendants are
/// terminated with it.
struct ProcessResult
{
    Q_DECLARE_TR_FUNCTIONS(meadow::ProcessResult)

public:
    enum class Status {
        Exited,
        NotStarted,
        Crashed,
        TimedOut,
        WaitedForInput,
        OutputLimitExceeded,
        ResourceLimitExceeded
    };

    /// Blocks until the process ends, so it must not be called on the GUI thread.
    static ProcessResult runProcess(const ProcessRequest &request,
                                    const ResourceLimits &resourceLimits,
                                    const ProgressReporter &progress = {});

    bool isSuccessful() const { return failureMessage.isEmpty(); }
    /// Returns true unless the process exited or crashed. A repeated run would then likely take as
    /// long and fail in the same way.
    bool wasStopped() const { return status != Status::Exited && status != Status::Crashed; }

    /// Returns the arguments of a finding with the id `failureId`.
    FindingArguments getFailureArguments() const;

    Status status = Status::Exited;
    FindingId failureId{};  ///< Valid only if the process failed.
    QString failureMessage; ///< A message for the student; empty on success.
    QString standardOutput;
    QString standardError;
    /// The first line of a stack trace on stderr, if the program caught the exception and
    /// succeeded.
    QString caughtException;
};

/// Returns the first 5 and last 10 lines of `text`, with long lines truncated.
QString truncateMiddle(const QString &text);

} // namespace meadow
