#pragma once

#include "model/core/progress_reporter.h"

#include <QCoreApplication>

#include <memory>

struct archive;

namespace meadow {

/// Reads the files and directories of a zip, tar, 7z or rar archive sequentially. Skips links and
/// devices. Entry names are never used as paths: the caller chooses each destination.
class ArchiveReader
{
    Q_DECLARE_TR_FUNCTIONS(meadow::ArchiveReader)

public:
    /// Returns `name` without its archive suffix (`.zip`, `.tar.gz`...), or null if it has none.
    static QString getBaseName(const QString &name);

    /// Returns whether `name` denotes a single compressed file, such as `out.txt.gz`.
    static bool isCompressedFile(const QString &name);

    /// Throws UserError if the archive is corrupt, as do readNextEntry() and extractEntry().
    explicit ArchiveReader(const QString &path, bool isCompressedFile = false);

    /// Advances to the next entry. Returns false at the end of the archive.
    bool readNextEntry();
    /// Returns the current entry's name, which ends in a slash for a directory.
    const QString &getEntryName() const { return m_entryName; }
    /// Writes the entry to `path` and subtracts its size from `byteBudget`. Throws UserError if the
    /// budget is exceeded, and std::system_error if the disk is full, which is not an archive
    /// error.
    void extractEntry(const QString &path, qint64 &byteBudget, const ProgressReporter &progress);

private:
    [[noreturn]] void throwReadError() const;

    std::shared_ptr<archive> m_reader;
    QString m_entryName;
    bool m_isExecutable = false;
    int m_entryCount = 0;
};

} // namespace meadow
