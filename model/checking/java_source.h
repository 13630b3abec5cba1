#pragma once

#include "model/io/directory_listing.h"

#include <QRegularExpression>

namespace meadow {

/// A Java source file, scanned only for its package, imports and top-level types. It need not
/// compile.
class JavaSource
{
public:
    struct Import
    {
        QString name; ///< The imported name, such as "java.util.List" or "org.junit.*".
        int line = 0;
        qsizetype offset = 0;
        qsizetype length = 0;
    };

    /// `name` is the file's relative path, for messages.
    JavaSource(QString name, QString text);

    const QString &getName() const { return m_name; }
    QString getFileName() const { return m_name.section(u'/', -1); }
    /// Returns the file's relative directory; empty at the top level.
    QString getDirectory() const { return m_name.section(u'/', 0, -2); }
    const QString &getText() const { return m_text; }
    const QString &getPackageName() const { return m_packageName; }
    const QStringList &getTypeNames() const { return m_typeNames; }
    const QList<Import> &getImports() const { return m_imports; }
    QString qualifyName(const QString &typeName) const;
    /// Returns the path below a source root at which javac expects the file, derived from its
    /// package and public type.
    QString getCanonicalPath() const;
    /// Returns whether `pattern` matches the text outside comments.
    bool containsCode(const QRegularExpression &pattern) const { return m_code.contains(pattern); }
    /// Returns whether `identifier` occurs outside comments and imports.
    bool usesIdentifier(const QString &identifier) const;

    /// Returns the non-wildcard imports whose name the code never uses.
    QList<Import> listUnusedImports() const;

    // moveToPackage() and removeImports() preserve line numbers.
    JavaSource moveToPackage(const QString &packageName) const;
    JavaSource removeImports(const QList<Import> &imports) const;

    /// Writes the source to `path` in UTF-8, creating the parent directories. Throws UserError.
    void saveAs(const QString &path) const;

private:
    QString m_name;
    QString m_text;
    QString m_code; ///< m_text with spaces in place of comments.
    QString m_packageName;
    std::pair<qsizetype, qsizetype>
        m_packageSpan; ///< The offset and length of the package declaration.
    QStringList m_typeNames;
    QString m_publicTypeName;
    QList<Import> m_imports;
};

/// Reads the entries of `files` that end in ".java". Throws UserError.
QList<JavaSource> readJavaSources(const FilePaths &files);

/// Returns whether the import or package `name` belongs neither to the JDK nor to any of
/// `projectSources`.
bool isLibraryName(const QString &name, const QList<JavaSource> &projectSources);
/// Returns the first library package that javac's `messages` report as missing for the sources
/// under `directory`; empty if none.
QString findMissingLibraryPackage(const QString &messages, const QString &directory);

} // namespace meadow
