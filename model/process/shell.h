#pragma once

#include <QStringList>

namespace meadow {

/// Returns the process arguments that run `command` in the system shell, or an empty list if
/// `command` is empty.
QStringList makeShellCommand(const QString &command);

/// Returns the process arguments of a command that succeeds if the shell can find `program`.
/// `program` is not quoted.
QStringList makeProgramLookupCommand(const QString &program);

} // namespace meadow
