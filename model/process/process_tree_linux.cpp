#include "model/core/string_utils.h"
#include "model/core/user_error.h"
#include "model/process/process_tree.h"

#include <QDir>
#include <QProcess>
#include <QThread>
#include <QUuid>

#include <fcntl.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <unistd.h>

#include <csignal>

namespace meadow {

ProcessTree::Usage ProcessTree::measureUsage() const
{
    Usage totalUsage;
    for (const ProcessInfo &processInfo : listProcesses(false)) {
        totalUsage.residentBytes += processInfo.residentBytes;
        ++totalUsage.processCount;
    }
    return totalUsage;
}

namespace {

QByteArray readProcFile(const QString &pid, const QString &name)
{
    QFile file(u"/proc/%1/%2"_s.arg(pid, name));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace

ProcessTree::ProcessTree(QProcess &process, qint64 maxFileBytes, bool hasInput)
    : m_process(process)
    , m_environmentMarker(QUuid::createUuid().toByteArray(QUuid::Id128))
{
    if (pipe2(m_inputPipe.data(), O_CLOEXEC) != 0)
        throw UserError(qt_error_string());
    QProcessEnvironment environment = process.processEnvironment();
    environment.insert(u"MEADOW_CHECK"_s, QString::fromLatin1(m_environmentMarker));
    process.setProcessEnvironment(environment);
    process.setChildProcessModifier([inputFd = m_inputPipe[0], maxFileBytes, hasInput] {
        setsid();
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        if (!hasInput)
            dup2(inputFd, STDIN_FILENO);
        const rlimit coreDumpLimit{};
        setrlimit(RLIMIT_CORE, &coreDumpLimit);
        const rlimit fileSizeLimit{static_cast<rlim_t>(maxFileBytes),
                                   static_cast<rlim_t>(maxFileBytes)};
        if (maxFileBytes > 0)
            setrlimit(RLIMIT_FSIZE, &fileSizeLimit);
    });
    process.start();
    m_rootPid = process.waitForStarted(-1) ? process.processId() : 0;
}

ProcessTree::~ProcessTree()
{
    // Retry, because a process may fork immediately before it is killed.
    for (int attempt = 0; attempt < 100 && m_rootPid > 0; ++attempt) {
        const QList<ProcessInfo> runningProcesses = listProcesses(true);
        if (runningProcesses.isEmpty())
            break;
        for (const ProcessInfo &processInfo : runningProcesses)
            kill(static_cast<pid_t>(processInfo.pid), SIGKILL);
        QThread::msleep(2);
    }
    m_process.kill();
    m_process.waitForFinished();
    std::ranges::for_each(m_inputPipe, close);
}

QList<ProcessTree::ProcessInfo> ProcessTree::listProcesses(bool includesOrphans) const
{
    enum Field { Status = 0, Parent = 1, Session = 3, ResidentPages = 21 };
    QMultiHash<qint64, ProcessInfo> processesByParent;
    QList<ProcessInfo> processes;
    for (const QString &pid : QDir(u"/proc"_s).entryList({u"[1-9]*"_s}, QDir::Dirs, QDir::NoSort)) {
        const QByteArray line = readProcFile(pid, u"stat"_s);
        const QByteArrayList fields = line.mid(line.lastIndexOf(')') + 2).split(' ');
        if (fields.size() <= ResidentPages)
            continue;
        const ProcessInfo processInfo{pid.toLongLong(),
                                      fields.at(ResidentPages).toLongLong() * getpagesize()};
        if (fields.at(Status) == "Z" && processInfo.pid != m_rootPid)
            continue;
        if (fields.at(Session).toLongLong() == m_rootPid
            || (includesOrphans && readProcFile(pid, u"environ"_s).contains(m_environmentMarker)))
            processes += processInfo;
        else
            processesByParent.insert(fields.at(Parent).toLongLong(), processInfo);
    }
    for (qsizetype index = 0; index < processes.size(); ++index)
        processes += processesByParent.values(processes.at(index).pid);
    processes.removeIf(
        [this](const ProcessInfo &processInfo) { return processInfo.pid == m_rootPid; });
    if (m_process.state() == QProcess::Running && !includesOrphans)
        processes +=
            {m_rootPid,
             readProcFile(QString::number(m_rootPid), u"statm"_s).split(' ').value(1).toLongLong()
                 * getpagesize()};
    return processes;
}

bool ProcessTree::isWaitingForInput() const
{
    int unreadByteCount = 1;
    if (write(m_inputPipe[1], " ", 1) == 1) {
        for (int attempt = 0; attempt < 10 && unreadByteCount > 0; ++attempt) {
            QThread::msleep(10);
            ioctl(m_inputPipe[0], FIONREAD, &unreadByteCount);
        }
    }
    return unreadByteCount == 0;
}

} // namespace meadow
