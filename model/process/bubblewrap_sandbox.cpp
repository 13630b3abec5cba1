#include "model/process/bubblewrap_sandbox.h"

#include "model/core/string_utils.h"
#include "model/core/temporary_directory.h"
#include "model/core/user_error.h"
#include "model/process/process_runner.h"

#include <QDir>
#include <QStandardPaths>

namespace meadow {

namespace {

/// Returns the system's program and library directories, and the configuration files that they need
/// to start.
QStringList listSystemPaths()
{
    QStringList paths = u"/usr /bin /sbin /lib /lib32 /lib64"_s.split(u' ');
    const QDir configDirectory(u"/etc"_s);
    for (const QString &name : configDirectory.entryList(
             u"alternatives ld.so.* java* python3* fonts localtime"_s.split(u' ')))
        paths += configDirectory.filePath(name);
    return paths;
}

/// Returns the paths of Meadow's executables. They are masked so that a submission cannot run them
/// to print the reference output.
QStringList findMeadowPrograms(const QStringList &searchPath)
{
    QStringList paths{QCoreApplication::applicationFilePath()};
    for (const QString &directory :
         searchPath + QStringList{QCoreApplication::applicationDirPath()})
        paths += {directory + u"/meadow"_s, directory + u"/meadow-cli"_s};
    paths.removeIf([](const QString &path) { return !QFileInfo(path).isFile(); });
    return paths;
}

bool isInsideDirectory(const QString &path, const QString &directory)
{
    return path.startsWith(QFileInfo(directory).canonicalFilePath() + u'/')
           && QFileInfo::exists(directory);
}

} // namespace

BubblewrapSandbox::BubblewrapSandbox(const QStringList &toolDirectories,
                                     const QStringList &libraryPaths,
                                     const QStringList &hiddenPaths)
    : m_commandPrefix{QStandardPaths::findExecutable(u"bwrap"_s)}
{
    if (m_commandPrefix.first().isEmpty())
        throw UserError(tr(
            "Students' programs run only in a sandbox, and bubblewrap (bwrap) is not installed. Install it, or turn the sandbox off at your own risk."));
    m_commandPrefix +=
        u"--unshare-all --die-with-parent --new-session --cap-drop ALL --clearenv "
        "--setenv HOME /tmp --setenv LANG C.UTF-8 --proc /proc --dev /dev "
        "--size 67108864 --tmpfs /dev/shm --remount-ro /dev --size 67108864 --tmpfs /tmp"_s.split(
            u' ');

    QStringList readablePaths = listSystemPaths() + libraryPaths;
    QStringList searchPath;
    for (const QString &toolDirectory : toolDirectories) {
        if (!QFileInfo(toolDirectory).isDir())
            throw UserError(tr("There is no folder \"%1\".").arg(toolDirectory));
        readablePaths += QFileInfo(toolDirectory).absoluteFilePath();
        searchPath += {readablePaths.last() + u"/bin"_s, readablePaths.last()};
    }
    searchPath += u"/usr/local/bin /usr/bin /bin"_s.split(u' ');
    for (const QString &path : std::as_const(readablePaths))
        m_commandPrefix += {u"--ro-bind-try"_s, path, path};
    for (const QString &hiddenPath : findMeadowPrograms(searchPath) + hiddenPaths
                                         + QStringList{QDir::homePath(), QDir::tempPath()}) {
        const QString path = QFileInfo(hiddenPath).canonicalFilePath();
        for (const QString &directory : std::as_const(readablePaths)) {
            if (!isInsideDirectory(path, directory))
                continue;
            const QString sandboxPath =
                directory + path.mid(QFileInfo(directory).canonicalFilePath().size());
            m_commandPrefix += QFileInfo(path).isDir()
                                   ? QStringList{u"--size"_s, u"4096"_s, u"--tmpfs"_s, sandboxPath}
                                   : QStringList{u"--ro-bind"_s, u"/dev/null"_s, sandboxPath};
        }
    }
    m_commandPrefix += {u"--setenv"_s, u"PATH"_s, searchPath.join(u':')};

    const TemporaryDirectory probeDirectory;
    if (const ProcessResult probe =
            ProcessResult::runProcess(wrapRequest({{u"true"_s}, probeDirectory.path()}), {});
        !probe.isSuccessful())
        throw UserError(
            tr("Students' programs run only in a sandbox, and none can be made on this machine (%1). Turn the sandbox off at your own risk.")
                .arg(truncateMiddle(probe.standardError)));
}

ProcessRequest BubblewrapSandbox::wrapRequest(ProcessRequest request) const
{
    QStringList arguments = m_commandPrefix;
    for (const auto &[name, value] : request.environment.asKeyValueRange())
        arguments += {u"--setenv"_s, name, value};
    arguments += {u"--bind"_s, request.workingDirectory, u"/submission"_s};
    arguments += u"--chdir /submission --remount-ro / -- /bin/sh -c"_s.split(u' ');
    arguments += {u"echo started >&2; exec \"$@\""_s, u"sh"_s};
    request.arguments = arguments + request.arguments;
    return request;
}

bool BubblewrapSandbox::consumeStartMarker(QString &standardError)
{
    const bool hasStarted = standardError.section(u'\n', 0, 0) == u"started";
    standardError = standardError.section(u'\n', hasStarted ? 1 : 0);
    return hasStarted;
}

} // namespace meadow
