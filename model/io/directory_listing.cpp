#include "model/io/directory_listing.h"

#include <QDirIterator>

namespace meadow {

FilePaths listFiles(const QString &directory, qsizetype maxEntryCount)
{
    const QDir root(QFileInfo(directory).absoluteFilePath());
    FilePaths files;
    QStringList directories{root.path()};
    const auto isBelowLimit = [&] { return files.size() + directories.size() < maxEntryCount; };
    for (qsizetype index = 0; index < directories.size() && isBelowLimit(); ++index) {
        for (QDirIterator entries(directories.at(index),
                                  QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot);
             entries.hasNext() && isBelowLimit();) {
            const QFileInfo entry = entries.nextFileInfo();
            if (!entry.isDir())
                files.insert(root.relativeFilePath(entry.filePath()), entry.filePath());
            else if (!entry.isSymLink())
                directories += entry.filePath();
        }
    }
    return files;
}

DirectorySnapshot snapshotDirectory(const QString &directory)
{
    DirectorySnapshot snapshot;
    for (const QString &path : listFiles(directory, 5000)) {
        const QFileInfo file(path);
        snapshot.insert(path, {file.size(), file.lastModified()});
    }
    return snapshot;
}

} // namespace meadow
