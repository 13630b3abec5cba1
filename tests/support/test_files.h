#pragma once

#include <QFileInfoList>
#include <QTemporaryDir>

namespace meadow::test {

/// Resolves `relativePath` in the optional external cases directory next to the checkout.
QString getCasePath(const QString &relativePath);
/// Returns the files in the case `directory` that match `pattern`. Throws UserError if there are
/// none, so that a missing directory fails the test.
QFileInfoList listCaseFiles(const QString &directory, const QString &pattern);
QString getSourcePath(const QString &relativePath);

/// Returns the contents of `path`. Throws UserError if the file cannot be read.
QByteArray readFile(const QString &path);

/// A temporary directory for test input files.
class TestDirectory : public QTemporaryDir
{
public:
    /// Writes `contents` to the file `name` and returns its path.
    QString writeFile(const QString &name, const QByteArray &contents) const;
    QStringList listFiles() const;
};

} // namespace meadow::test
