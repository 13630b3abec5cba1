#pragma once

#include <QString>

/// Handles stack traces, ANSI escapes and invisible characters in a program's terminal output.
namespace meadow {

/// Returns whether `line` belongs to a stack trace or a crash message.
bool isStackTrace(QStringView line);
/// Returns whether `line` reports an uncaught exception.
bool isUncaughtException(QStringView line);
/// Returns the warning for a caught exception whose stack trace begins with `line`.
QString describeCaughtException(QStringView line);

QString stripAnsiEscapes(QStringView line);

/// Returns `line` with visible substitutes for spaces, tabs and non-printing characters.
QString escapeInvisibleCharacters(QStringView line);

} // namespace meadow
