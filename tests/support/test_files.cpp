#include "tests/support/test_files.h"

#include "model/core/user_error.h"

namespace meadow::test {

QString getSourcePath(const QString &relativePath)
{
    return QDir::cleanPath(MEADOW_SOURCE_DIR "/" + relativePath);
}

QString getCasePath(const QString &relativePath)
{
    return getSourcePath("../shared/cases/" + relativePath);
}

QFileInfoList listCaseFiles(const QString &directory, const QString &pattern)
{
    const QFileInfoList files = QDir(getCasePath(directory)).entryInfoList({pattern}, QDir::Files);
    if (files.isEmpty())
        throw UserError("No cases in " + directory);
    return files;
}

QByteArray readFile(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw UserError("Cannot read " + path);
    return file.readAll();
}

QString TestDirectory::writeFile(const QString &name, const QByteArray &contents) const
{
    QFile file(filePath(name));
    QDir().mkpath(QFileInfo(file).path());
    if (!file.open(QIODevice::WriteOnly) || file.write(contents) != contents.size())
        throw UserError("Cannot write " + name);
    return file.fileName();
}

QStringList TestDirectory::listFiles() const
{
    return QDir(path()).entryList(QDir::Files | QDir::Hidden);
}

} // namespace meadow::test
