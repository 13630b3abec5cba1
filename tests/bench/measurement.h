#pragma once

#include <QStringList>

#include <functional>

namespace meadow::bench {

/// Runs `workload` `repeatCount` times and returns the median duration in seconds.
double measureMedianSeconds(int repeatCount, const std::function<void()> &workload);

/// Returns the median durations of `first` and `second` in seconds. They run alternately, so that
/// system load affects both equally.
std::pair<double, double> measureInterleaved(int roundCount, const std::function<void()> &first,
                                             const std::function<void()> &second,
                                             int firstRepeatsPerRound = 1);

/// measureCliPeakMemory() and readProcessPeakMemory() return Linux's peak resident set size,
/// formatted like "12 MB".
QString measureCliPeakMemory(const QString &arguments);
QString readProcessPeakMemory();
void resetPeakMemory();

/// Runs `program` to completion with stdout redirected to `outputFile`. Throws UserError if it
/// fails.
void executeProgram(const QString &program, const QStringList &arguments,
                    const QString &outputFile = {});
/// Runs meadow-cli; `arguments` is split at spaces.
void executeCli(const QString &arguments, const QString &outputFile = {});

/// Prints one row of the Markdown result table.
void printResultRow(const QString &workloadName, const QString &result, const QString &target = {});
QString formatDuration(double seconds);

} // namespace meadow::bench
