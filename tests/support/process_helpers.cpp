#include "tests/support/process_helpers.h"

#include "model/core/user_error.h"

#include <QCoreApplication>
#include <QDebug>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace meadow::test {

bool ProcessOutput::isUsageError(const QByteArray &expectedMessage) const
{
    const bool isExpectedError = exitCode == 2 && standardOutput.isEmpty()
                                 && standardError.count('\n') == 1
                                 && standardError.contains(expectedMessage);
    if (!isExpectedError)
        qInfo() << "Status" << exitCode << "with" << standardOutput.left(200) << standardError;
    return isExpectedError;
}

QJsonValue ProcessOutput::getField(const char *key) const
{
    return QJsonDocument::fromJson(standardOutput).object().value(key);
}

QString ProcessOutput::joinFindings() const
{
    QString texts;
    for (const auto &finding : getField("findings").toArray())
        texts += finding.toObject()["text"].toString() + '\n';
    return texts;
}

QString ProcessOutput::joinWarnings() const
{
    return getField("remarks").toVariant().toStringList().join('\n');
}

QString getProgramPath(const QString &name)
{
    return QCoreApplication::applicationDirPath() + '/' + name;
}

ProcessOutput runProcess(QProcess &process, const QString &program, const QStringList &arguments)
{
    process.start(program, arguments);
    const bool hasExitedNormally =
        process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
    return {hasExitedNormally ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError()};
}

ProcessOutput runCliInDirectory(const QString &directory, const QStringList &arguments)
{
    QProcess process;
    process.setWorkingDirectory(directory);
    return runProcess(process, getProgramPath("meadow-cli"), arguments);
}

ProcessOutput runCli(const QStringList &arguments)
{
    return runCliInDirectory({}, arguments);
}

bool isProcessRunning(const QByteArray &marker)
{
    if (!QFile::exists("/proc/self/cmdline"))
        throw UserError("Cannot list processes: /proc/self/cmdline does not exist");
    return std::ranges::any_of(QDir("/proc").entryList({"[1-9]*"}), [&](const QString &processId) {
        QFile commandLineFile("/proc/" + processId + "/cmdline");
        return commandLineFile.open(QIODevice::ReadOnly)
               && commandLineFile.readAll().contains(marker);
    });
}

ProcessOutput runCli(const char *arguments)
{
    return runCli(QString(arguments).split(' ', Qt::SkipEmptyParts));
}

bool retryWithLongerTimeout(double initialTimeoutSeconds,
                            const std::function<bool(double timeoutSeconds)> &runAttempt)
{
    return std::ranges::any_of(std::array{1, 4, 16}, [&](int factor) {
        return runAttempt(initialTimeoutSeconds * factor);
    });
}

} // namespace meadow::test
