#pragma once

#include <QByteArray>
#include <QList>

#include <array>

class QProcess;

namespace meadow {

/// A process and its descendants, which the destructor terminates. This is the only
/// platform-dependent part of running a program: on systems other than Linux, only the root process
/// is tracked.
class ProcessTree
{
    Q_DISABLE_COPY_MOVE(ProcessTree)

public:
    struct Usage
    {
        qint64 residentBytes = 0;
        int processCount = 0;
    };

    /// Starts `process`, whose program and arguments must be set. If `hasInput` is false, its stdin
    /// stays open and receives no data. A nonzero `maxFileBytes` limits the size of each file that
    /// it writes.
    ProcessTree(QProcess &process, qint64 maxFileBytes, bool hasInput);
    ~ProcessTree();

    Usage measureUsage() const;
    /// Returns whether a process is blocked reading stdin. Detection writes a space to stdin, so
    /// call this function only immediately before terminating the processes.
    bool isWaitingForInput() const;

private:
    struct ProcessInfo
    {
        qint64 pid = 0;
        qint64 residentBytes = 0;
    };

    /// Returns the descendant processes. If `includesOrphans` is true, includes descendants whose
    /// parent has exited.
    QList<ProcessInfo> listProcesses(bool includesOrphans) const;

    QProcess &m_process;
    QByteArray m_environmentMarker; ///< An environment entry that descendant processes inherit and
                                    ///< that identifies them.
    std::array<int, 2> m_inputPipe{-1, -1};
    qint64 m_rootPid = 0;
};

} // namespace meadow
