#pragma once

#include <QDateTime>
#include <QHash>
#include <QMap>
#include <QString>

namespace meadow {

/// Maps relative file names, with forward slashes, to paths.
using FilePaths = QMap<QString, QString>;

/// Returns the files under `directory`, excluding hidden entries and symlinked directories. The
/// search is breadth-first and stops after `maxEntryCount` entries, so only the deepest files of a
/// large tree are omitted.
FilePaths listFiles(const QString &directory, qsizetype maxEntryCount = 20'000);

/// The size and the modification time of each file, by path.
using DirectorySnapshot = QHash<QString, std::pair<qint64, QDateTime>>;

/// Returns a snapshot of the first 5000 entries that listFiles() finds in `directory`.
DirectorySnapshot snapshotDirectory(const QString &directory);

} // namespace meadow
