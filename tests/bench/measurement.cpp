#include "tests/bench/measurement.h"

#include "model/core/user_error.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QProcess>
#include <QTemporaryFile>
#include <QTextStream>

#include <algorithm>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace meadow::bench {

namespace {

double computeMedian(std::vector<double> values)
{
    std::ranges::sort(values);
    return values[values.size() / 2];
}

QString formatMegabytes(const QByteArray &kilobytes)
{
    return QString("%1 MB").arg(kilobytes.trimmed().toLongLong() / 1024);
}

} // namespace

std::pair<double, double> measureInterleaved(int roundCount, const std::function<void()> &first,
                                             const std::function<void()> &second,
                                             int firstRepeatsPerRound)
{
    std::vector<double> firstDurations;
    std::vector<double> secondDurations;
    for (int round = 0; round < roundCount; ++round) {
        firstDurations.push_back(measureMedianSeconds(firstRepeatsPerRound, first));
        secondDurations.push_back(measureMedianSeconds(1, second));
    }
    return {computeMedian(firstDurations), computeMedian(secondDurations)};
}

QString measureCliPeakMemory(const QString &arguments)
{
    QTemporaryFile statisticsFile;
    if (!statisticsFile.open())
        throw UserError(statisticsFile.errorString());
    executeProgram("time", QStringList{"-f", "%M", "-o", statisticsFile.fileName(),
                                       QCoreApplication::applicationDirPath() + "/meadow-cli"}
                               + arguments.split(' '));
    return formatMegabytes(statisticsFile.readAll());
}

QString readProcessPeakMemory()
{
    QFile statusFile("/proc/self/status");
    const QByteArray text =
        statusFile.open(QIODevice::ReadOnly) ? statusFile.readAll() : QByteArray();
    return formatMegabytes(text.mid(text.indexOf("VmHWM:")).simplified().split(' ').value(1));
}

void resetPeakMemory()
{
#ifdef __GLIBC__
    malloc_trim(0);
#endif
    if (QFile clearRefsFile("/proc/self/clear_refs"); clearRefsFile.open(QIODevice::WriteOnly))
        clearRefsFile.write("5");
}

double measureMedianSeconds(int repeatCount, const std::function<void()> &workload)
{
    std::vector<double> durations;
    for (int repeatIndex = 0; repeatIndex < repeatCount; ++repeatIndex) {
        QElapsedTimer timer;
        timer.start();
        workload();
        durations.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e9);
    }
    return computeMedian(durations);
}

void executeProgram(const QString &program, const QStringList &arguments, const QString &outputFile)
{
    QProcess process;
    process.setStandardOutputFile(outputFile.isEmpty() ? QProcess::nullDevice() : outputFile);
    process.start(program, arguments);
    if (!process.waitForFinished(-1) || process.exitStatus() != QProcess::NormalExit
        || process.exitCode() > 1)
        throw UserError(program + " failed: " + process.errorString() + ' '
                        + process.readAllStandardError());
}

void executeCli(const QString &arguments, const QString &outputFile)
{
    executeProgram(QCoreApplication::applicationDirPath() + "/meadow-cli", arguments.split(' '),
                   outputFile);
}

void printResultRow(const QString &workloadName, const QString &result, const QString &target)
{
    QTextStream(stdout) << "| " << workloadName << " | " << result << " | " << target << " |\n";
}

QString formatDuration(double seconds)
{
    return seconds >= 1 ? QString::number(seconds, 'f', 2) + " s"
                        : QString::number(seconds * 1000, 'f', seconds < 0.01 ? 1 : 0) + " ms";
}

} // namespace meadow::bench
