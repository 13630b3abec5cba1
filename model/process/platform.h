#pragma once

#include <atomic>

class QFile;

namespace meadow {

/// Returns whether an environment variable specifies a display or a Qt platform plugin. Always true
/// on Windows and macOS, which need neither.
bool hasDisplayVariable();

/// Opens `device` on stdout, unbuffered and without line ending conversion. Throws UserError on
/// failure.
void openStandardOutput(QFile &device);
/// Returns whether stderr is a terminal; always true on platforms without terminal detection.
bool isStandardErrorTerminal();

/// Makes the process exit silently with `exitStatus` when it writes to a closed pipe.
void exitOnBrokenPipe(int exitStatus);
/// Makes SIGINT, SIGTERM and SIGHUP set the returned flag instead of terminating the process.
const std::atomic<bool> &installInterruptHandler();

} // namespace meadow
