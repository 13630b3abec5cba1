#include "model/io/file_utils.h"

#include "model/core/user_error.h"

#include <QCoreApplication>
#include <QDir>
#include <QSaveFile>

#include <filesystem>

namespace meadow {

namespace {

/// Calls `writeChunk` until all of `bytes` is written. Qt sets no error after a short write; the
/// next call fails and sets it.
template <typename Writer>
bool writeInChunks(QByteArrayView bytes, Writer writeChunk)
{
    while (!bytes.isEmpty()) {
        const qint64 writtenByteCount = writeChunk(bytes);
        if (writtenByteCount <= 0)
            return false;
        bytes = bytes.sliced(writtenByteCount);
    }
    return true;
}

/// Detects short writes: a plain QSaveFile would commit a file truncated by a full disk. Must be
/// opened unbuffered.
class CheckedSaveFile final : public QSaveFile
{
public:
    using QSaveFile::QSaveFile;

protected:
    qint64 writeData(const char *data, qint64 size) override
    {
        return writeInChunks({data, size},
                             [this](QByteArrayView remainingBytes) {
                                 return QSaveFile::writeData(remainingBytes.data(),
                                                             remainingBytes.size());
                             })
                   ? size
                   : -1;
    }
};

[[noreturn]] void throwSaveError(const QString &path, const QIODevice &file)
{
    throw UserError(QCoreApplication::translate("meadow::FileUtils", "%1 could not be saved: %2.")
                        .arg(QDir::toNativeSeparators(path), file.errorString()));
}

} // namespace

bool writeAll(QIODevice &device, QByteArrayView bytes)
{
    return writeInChunks(bytes, [&](QByteArrayView remainingBytes) {
        return device.write(remainingBytes.data(), remainingBytes.size());
    });
}

void saveAtomically(const QString &path, const std::function<void(QIODevice &)> &writeContents)
{
    CheckedSaveFile file(path);
    try {
        if (file.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
            writeContents(file);
    } catch (const UserError &) {
        if (file.error() == QFile::NoError)
            throw;
    }
    if (file.error() == QFile::NoError && file.commit())
        return;
    throwSaveError(path, file);
}

void saveAtomically(const QString &path, const QByteArray &contents)
{
    saveAtomically(path, [&](QIODevice &file) { file.write(contents); });
}

void writeTemporaryFile(const QString &path, const QByteArray &contents)
{
    createDirectory(QFileInfo(path).path());
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) || !writeAll(file, contents))
        throwSaveError(path, file);
}

void createDirectory(const QString &path)
{
    // QDir does not report the cause of a failure.
    std::error_code error;
    std::filesystem::create_directories(QDir(path).filesystemPath(), error);
    if (error)
        throw UserError(
            QCoreApplication::translate("meadow::FileUtils", "The folder %1 could not be made: %2.")
                .arg(QDir::toNativeSeparators(path),
                     QString::fromLocal8Bit(error.message().c_str())));
}

void copyFile(const QString &sourcePath, const QString &targetPath)
{
    createDirectory(QFileInfo(targetPath).path());
    QFile::remove(targetPath);
    QFile file(sourcePath);
    if (!file.copy(targetPath))
        throw UserError(
            QCoreApplication::translate("meadow::FileUtils", "%1 could not be copied: %2.")
                .arg(QDir::toNativeSeparators(sourcePath), file.errorString()));
    QFile::setPermissions(targetPath, QFile::permissions(targetPath) | QFile::WriteOwner);
}

} // namespace meadow
