// Fallback for platforms on which child processes cannot be tracked: the tree contains only the
// root process.

#include "model/process/process_tree.h"

#include <QProcess>

namespace meadow {

ProcessTree::ProcessTree(QProcess &process, qint64 /*maxFileBytes*/, bool /*hasInput*/)
    : m_process(process)
{
    process.start();
    process.waitForStarted(-1);
}

ProcessTree::~ProcessTree()
{
    m_process.kill();
    m_process.waitForFinished();
}

ProcessTree::Usage ProcessTree::measureUsage() const
{
    return {.processCount = m_process.state() == QProcess::Running ? 1 : 0};
}

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): the Linux version uses members.
bool ProcessTree::isWaitingForInput() const
{
    return false;
}

} // namespace meadow
