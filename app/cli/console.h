#pragma once

#include "model/core/progress_reporter.h"

#include <QIODevice>
#include <QString>

#include <functional>

namespace meadow::cli {

enum ExitStatus { Success = 0, Difference = 1, BadInput = 2, Interrupted = 130 };

/// Calls `writeOutput` with stdout, unbuffered and without line ending conversion. On SIGPIPE, the
/// process exits silently with `exitStatus`.
void writeToStandardOutput(const std::function<void(QIODevice &)> &writeOutput,
                           int exitStatus = Success);
void printOutput(const QString &text, int exitStatus = Success);

/// Prints `message` to stderr as one line, prefixed with the application name.
void printWarning(const QString &message);

/// Returns a reporter that cancels the task on Ctrl+C instead of terminating the process, so that
/// cleanup can run. If `isPercentShown` is set and stderr is a terminal, it prints the completed
/// percentage.
ProgressReporter makeInterruptibleProgress(bool isPercentShown = false);

/// Runs `command` and returns its exit status. On an exception, prints the message and returns
/// BadInput, or Interrupted after a cancellation.
int runWithErrorHandling(const std::function<int()> &command);

} // namespace meadow::cli
