#pragma once

#include <QJsonValue>
#include <QProcess>

#include <functional>

namespace meadow::test {

struct ProcessOutput
{
    int exitCode = -1; ///< The process's exit code; -1 after a crash.
    QByteArray standardOutput;
    QByteArray standardError;

    /// Returns true if the exit code is 2, stdout is empty, and stderr is one line that contains
    /// `expectedMessage`.
    bool isUsageError(const QByteArray &expectedMessage) const;

    // getField() and the other report accessors parse stdout as a --json report.
    QJsonValue getField(const char *key) const;
    QString getVerdict() const { return getField("verdict").toString(); }
    /// Returns the finding messages, each terminated by a newline.
    QString joinFindings() const;
    QString joinWarnings() const;
};

QString getProgramPath(const QString &name);
ProcessOutput runProcess(QProcess &process, const QString &program, const QStringList &arguments);
ProcessOutput runCli(const QStringList &arguments);
ProcessOutput runCliInDirectory(const QString &directory, const QStringList &arguments);
/// Returns true if the command line of any process contains `marker`. Throws UserError if /proc is
/// unavailable.
bool isProcessRunning(const QByteArray &marker);
/// Runs meadow-cli with `arguments`, split at spaces.
ProcessOutput runCli(const char *arguments);

/// Calls `runAttempt` with 1, 4 and 16 times `initialTimeoutSeconds` until it returns true, and
/// returns its last result. Prevents failures on a slow machine when a program must reach a given
/// state before Meadow's timeout.
bool retryWithLongerTimeout(double initialTimeoutSeconds,
                            const std::function<bool(double timeoutSeconds)> &runAttempt);

} // namespace meadow::test
