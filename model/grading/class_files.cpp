#include "model/grading/class_files.h"

#include "model/checking/file_classification.h"
#include "model/core/limits.h"
#include "model/grading/results_directory.h"
#include "model/io/archive_reader.h"

#include <filesystem>

namespace meadow {

namespace {

ClassFile describeEntry(const std::filesystem::directory_entry &entry, const QDir &root)
{
    const QFileInfo info(entry.path());
    const QString name = root.relativeFilePath(info.filePath());
    if (entry.is_symlink() || (!entry.is_directory() && !entry.is_regular_file()))
        return {splitPath(name),
                name,
                {},
                info.isDir(),
                ClassFileStore::tr("Links and special files are not read.")};
    if (!info.exists())
        return {splitPath(name),
                name,
                {},
                false,
                ClassFileStore::tr("The name is in an encoding that cannot be read.")};
    return {splitPath(name), name, entry.is_directory() ? QString() : info.filePath(),
            entry.is_directory()};
}

} // namespace

QList<ClassFile> ClassFileStore::listDirectory(const QString &directory,
                                               const ProgressReporter &progress)
{
    const QDir root(QFileInfo(directory).canonicalFilePath());
    QList<ClassFile> files;
    // Qt's directory iterators silently skip names that are invalid in the system encoding.
    std::vector pendingDirectories{root.filesystemPath()};
    while (!pendingDirectories.empty()) {
        const std::filesystem::path currentDirectory = std::move(pendingDirectories.back());
        pendingDirectories.pop_back();
        std::error_code error;
        const std::filesystem::directory_iterator entries(currentDirectory, error);
        if (error) {
            const QString name = root.relativeFilePath(QFileInfo(currentDirectory).filePath());
            files += {splitPath(name),
                      name,
                      {},
                      true,
                      tr("The folder cannot be read: %1.")
                          .arg(QString::fromLocal8Bit(error.message().c_str()))};
        }
        for (const std::filesystem::directory_entry &entry : entries) {
            progress.reportProgress(0, 1);
            const QFileInfo info(entry.path());
            const ClassFile file = describeEntry(entry, root);
            const bool isDirectory = file.isDirectory && file.errorMessage.isEmpty();
            if (!entry.is_symlink() && !info.exists() && currentDirectory == root.filesystemPath())
                throw UserError(
                    tr("The name of \"%1\" is in an encoding that cannot be read. Rename it, or grade the zip itself.")
                        .arg(info.fileName()));
            if (isSystemEntry(info.fileName())
                || (isDirectory && isResultsDirectory(info.filePath()))) {
                m_ignoredOrigins += file.origin;
                continue;
            }
            files += file;
            if (isDirectory)
                pendingDirectories.push_back(entry.path());
            if (files.size() > limits::maxArchiveEntryCount)
                throw UserError(tr("The folder has more than the limit of %L1 files.")
                                    .arg(limits::maxArchiveEntryCount));
        }
    }
    std::ranges::sort(files, {}, &ClassFile::origin);
    return files;
}

QList<ClassFile> ClassFileStore::unpackArchive(const QString &path, const QString &originPrefix,
                                               const ProgressReporter &progress)
{
    QList<ClassFile> files;
    for (ArchiveReader archive(path); archive.readNextEntry();) {
        progress.reportProgress(0, 1);
        ClassFile file{.parts = splitPath(archive.getEntryName()),
                       .isDirectory = archive.getEntryName().endsWith(u'/')};
        file.origin = originPrefix + file.parts.join(u'/');
        if (file.parts.isEmpty() || std::ranges::any_of(file.parts, isSystemEntry)) {
            m_ignoredOrigins += originPrefix + archive.getEntryName();
            continue;
        }
        qint64 byteBudget = limits::maxSubmissionBytes;
        try {
            if (!file.isDirectory) {
                file.path = m_extractionDirectory.filePath(QString::number(m_unpackedFileCount++));
                archive.extractEntry(file.path, byteBudget, progress);
            }
        } catch (const UserError &error) {
            file.path.clear();
            file.errorMessage = error.getMessage();
        }
        files += file;
        m_unpackedByteCount += limits::maxSubmissionBytes - byteBudget;
        if (m_unpackedByteCount > limits::maxTotalSubmissionBytes)
            throw UserError(tr("The archive unpacks to more than the limit of %1 GB.")
                                .arg(limits::maxTotalSubmissionBytes >> 30));
    }
    return files;
}

} // namespace meadow
