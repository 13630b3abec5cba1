#include "model/process/shell.h"

#include "model/core/string_utils.h"

namespace meadow {

QStringList makeShellCommand(const QString &command)
{
    return command.isEmpty() ? QStringList() : QStringList{u"/bin/sh"_s, u"-c"_s, command};
}

QStringList makeProgramLookupCommand(const QString &program)
{
    return makeShellCommand(u"command -v "_s + program);
}

} // namespace meadow
