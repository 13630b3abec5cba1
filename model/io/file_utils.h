#pragma once

#include <QByteArrayView>
#include <QIODevice>

#include <functional>

namespace meadow {

/// Writes all of `bytes` to `device`. Returns false on failure; `device.errorString()` then
/// describes the cause.
[[nodiscard]] bool writeAll(QIODevice &device, QByteArrayView bytes);

/// Replaces `path` atomically. If `writeContents` throws or a write fails, the old file is
/// unchanged.
void saveAtomically(const QString &path, const std::function<void(QIODevice &)> &writeContents);
void saveAtomically(const QString &path, const QByteArray &contents);

/// Writes a file that need not survive a crash, without the sync of saveAtomically(). Creates the
/// parent directories of `path`. Throws UserError.
void writeTemporaryFile(const QString &path, const QByteArray &contents);

/// Creates `path` and its parent directories. Throws UserError.
void createDirectory(const QString &path);
/// Creates the parent directories of `targetPath` and overwrites an existing file. Throws
/// UserError.
void copyFile(const QString &sourcePath, const QString &targetPath);

} // namespace meadow
