#include "model/process/platform.h"

#include "model/core/user_error.h"

#include <QFile>

#include <csignal>
#include <cstdlib>
#include <tuple>

#ifdef Q_OS_UNIX
#include <unistd.h>
#else
#include <fcntl.h>
#include <io.h>
#endif

namespace meadow {

bool hasDisplayVariable()
{
#if defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN)
    return !qEnvironmentVariableIsEmpty("DISPLAY")
           || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY")
           || !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#else
    return true;
#endif
}

void openStandardOutput(QFile &device)
{
#ifdef Q_OS_WIN
    _setmode(fileno(stdout), _O_BINARY);
#endif
    if (!device.open(fileno(stdout), QIODevice::WriteOnly | QIODevice::Unbuffered))
        throw UserError(device.errorString());
}

bool isStandardErrorTerminal()
{
#ifdef Q_OS_UNIX
    return isatty(fileno(stderr)) != 0;
#else
    return true;
#endif
}

void exitOnBrokenPipe([[maybe_unused]] int exitStatus)
{
#ifdef SIGPIPE
    static volatile std::sig_atomic_t sigpipeExitStatus = 0;
    sigpipeExitStatus = exitStatus;
    std::ignore = std::signal(SIGPIPE, [](int) { std::_Exit(sigpipeExitStatus); });
#endif
}

const std::atomic<bool> &installInterruptHandler()
{
    static std::atomic<bool> isInterrupted = false;
    const auto handleSignal = [](int) { isInterrupted = true; };
    std::ignore = std::signal(SIGINT, handleSignal);
    std::ignore = std::signal(SIGTERM, handleSignal);
#ifdef Q_OS_UNIX
    std::ignore = std::signal(SIGHUP, handleSignal);
#endif
    return isInterrupted;
}

} // namespace meadow
