#pragma once

#include "model/process/process_runner.h"

#include <QCoreApplication>
#include <QStringList>

namespace meadow {

/// Runs commands under bubblewrap, with no network access and with only the system's programs and
/// one working directory mounted.
class BubblewrapSandbox
{
    Q_DECLARE_TR_FUNCTIONS(meadow::BubblewrapSandbox)

public:
    /// `toolDirectories` are additional read-only directories, such as a JDK; their `bin`
    /// subdirectories are added to PATH. `libraryPaths` are additional read-only files or
    /// directories. `hiddenPaths` and Meadow's own executables are masked even inside
    /// `toolDirectories`, `libraryPaths` or the system paths. Throws UserError if no sandbox can be
    /// created on this machine.
    BubblewrapSandbox(const QStringList &toolDirectories, const QStringList &libraryPaths,
                      const QStringList &hiddenPaths);

    /// Returns `request` wrapped to run in the sandbox. The process can modify only its working
    /// directory.
    ProcessRequest wrapRequest(ProcessRequest request) const;
    /// Removes the sandbox's start marker from `standardError`. Returns false if the marker is
    /// missing, which means that the program never ran.
    static bool consumeStartMarker(QString &standardError);

private:
    QStringList m_commandPrefix;
};

} // namespace meadow
