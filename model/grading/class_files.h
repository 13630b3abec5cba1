#pragma once

#include "model/core/progress_reporter.h"
#include "model/core/temporary_directory.h"

namespace meadow {

/// A file or directory in a class download.
struct ClassFile
{
    QStringList parts; ///< Path components; never "..".
    QString origin;    ///< The location shown to the teacher.
    QString path;      ///< Path of the contents on disk; empty if there are none.
    bool isDirectory = false;
    QString errorMessage; ///< The reason why the file could not be extracted.
};

/// Lists directories, and extracts archives into a temporary directory that this object owns.
class ClassFileStore
{
    Q_DECLARE_TR_FUNCTIONS(meadow::ClassFileStore)

public:
    /// Returns the files under `directory`. A symlink is listed with an `errorMessage`, because it
    /// could point to the teacher's files. System directories and Meadow's results directories are
    /// added to getIgnoredOrigins().
    QList<ClassFile> listDirectory(const QString &directory, const ProgressReporter &progress);
    /// Extracts the archive at `path` and returns its files, whose origins begin with
    /// `originPrefix`. Throws UserError if the archive cannot be listed or exceeds a limit, and
    /// std::system_error if the disk is full.
    QList<ClassFile> unpackArchive(const QString &path, const QString &originPrefix,
                                   const ProgressReporter &progress);
    const QStringList &getIgnoredOrigins() const { return m_ignoredOrigins; }

private:
    TemporaryDirectory m_extractionDirectory;
    QStringList m_ignoredOrigins;
    qint64 m_unpackedByteCount = 0;
    int m_unpackedFileCount = 0;
};

} // namespace meadow
