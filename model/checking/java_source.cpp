#include "model/checking/java_source.h"

#include "model/core/limits.h"
#include "model/core/string_utils.h"
#include "model/io/file_utils.h"
#include "model/io/line_reader.h"

#include <QFileInfo>

namespace meadow {

namespace {

void replaceRangeWithSpaces(QString &text, qsizetype offset, qsizetype length)
{
    std::replace_if(
        text.begin() + offset, text.begin() + offset + length,
        [](QChar character) { return character != u'\n'; }, u' ');
}

/// Returns the end offset of the comment or literal that begins at `offset`, or `offset` if there
/// is none.
qsizetype skipCommentOrLiteral(QStringView text, qsizetype offset)
{
    const QStringView remainingText = text.sliced(offset);
    const auto skipPastTerminator = [&](QStringView terminator, qsizetype startIndex) {
        const qsizetype index = remainingText.indexOf(terminator, startIndex);
        return index < 0 ? text.size() : offset + index + terminator.size();
    };
    if (remainingText.startsWith(u"//"))
        return skipPastTerminator(u"\n", 2);
    if (remainingText.startsWith(u"/*"))
        return skipPastTerminator(u"*/", 2);
    if (remainingText.startsWith(uR"(""")"))
        return skipPastTerminator(uR"(""")", 3);
    if (remainingText.front() != u'"' && remainingText.front() != u'\'')
        return offset;
    qsizetype index = 1;
    while (index < remainingText.size() && remainingText[index] != remainingText.front()
           && remainingText[index] != u'\n')
        index += remainingText[index] == u'\\' ? 2 : 1;
    return std::min(text.size(), offset + index + 1);
}

} // namespace

JavaSource::JavaSource(QString name, QString text)
    : m_name(std::move(name))
    , m_text(std::move(text))
    , m_code(m_text)
{
    // m_text with spaces in place of comments, literals and the bodies of types.
    QString outline = m_text;
    int braceDepth = 0;
    for (qsizetype offset = 0; offset < m_text.size();) {
        const QChar character = m_text.at(offset);
        if (const qsizetype end = skipCommentOrLiteral(m_text, offset); end > offset) {
            if (character == u'/')
                replaceRangeWithSpaces(m_code, offset, end - offset);
            replaceRangeWithSpaces(outline, offset, end - offset);
            offset = end;
            continue;
        }
        braceDepth = std::max(0, braceDepth - (character == u'}' ? 1 : 0));
        if (braceDepth > 0)
            replaceRangeWithSpaces(outline, offset, 1);
        braceDepth += character == u'{' ? 1 : 0;
        ++offset;
    }

    static const QRegularExpression declarationPattern(
        uR"(\b(?:(package|import)\s+(?:static\s+)?([\w.*]+)\s*;)"
        uR"(|(public\s+)?(?:(?:abstract|final|sealed|strictfp)\s+)*(?:public\s+)?(?:class|interface|enum|record)\s+(\w+)))"_s,
        QRegularExpression::UseUnicodePropertiesOption);
    int line = 1;
    qsizetype lineOffset = 0;
    for (const QRegularExpressionMatch &match : declarationPattern.globalMatch(outline)) {
        line += static_cast<int>(QStringView(outline)
                                     .sliced(lineOffset, match.capturedStart() - lineOffset)
                                     .count(u'\n'));
        lineOffset = match.capturedStart();
        if (match.capturedView(1) == u"package") {
            m_packageName = match.captured(2);
            m_packageSpan = {match.capturedStart(), match.capturedLength()};
        } else if (match.capturedView(1) == u"import") {
            m_imports += {match.captured(2), line, match.capturedStart(), match.capturedLength()};
        } else {
            m_typeNames += match.captured(4);
            if (m_publicTypeName.isEmpty()
                && match.capturedView().chopped(match.capturedLength(4)).contains(u"public"))
                m_publicTypeName = match.captured(4);
        }
    }
}

QString JavaSource::qualifyName(const QString &typeName) const
{
    return m_packageName.isEmpty() ? typeName : m_packageName + u'.' + typeName;
}

QString JavaSource::getCanonicalPath() const
{
    const QString fileStem = getFileName().section(u'.', 0, -2);
    QString typeName = m_publicTypeName;
    if (typeName.isEmpty())
        typeName =
            m_typeNames.contains(fileStem) ? fileStem : m_typeNames.value(0, u"package-info"_s);
    // Skips empty components, which would make the path absolute.
    return qualifyName(typeName).split(u'.', Qt::SkipEmptyParts).join(u'/') + u".java"_s;
}

bool JavaSource::usesIdentifier(const QString &identifier) const
{
    return removeImports(m_imports).containsCode(
        QRegularExpression(uR"(\b%1\b)"_s.arg(QRegularExpression::escape(identifier))));
}

QList<JavaSource::Import> JavaSource::listUnusedImports() const
{
    QList<Import> imports = m_imports;
    imports.removeIf([this](const Import &declaration) {
        return declaration.name.endsWith(u'*')
               || usesIdentifier(declaration.name.section(u'.', -1));
    });
    return imports;
}

JavaSource JavaSource::moveToPackage(const QString &packageName) const
{
    QString text = m_text;
    replaceRangeWithSpaces(text, m_packageSpan.first, m_packageSpan.second);
    return {m_name, packageName.isEmpty()
                        ? text
                        : text.insert(m_packageSpan.first, u"package %1; "_s.arg(packageName))};
}

JavaSource JavaSource::removeImports(const QList<Import> &imports) const
{
    QString text = m_text;
    for (const Import &declaration : imports)
        replaceRangeWithSpaces(text, declaration.offset, declaration.length);
    return {m_name, text};
}

void JavaSource::saveAs(const QString &path) const
{
    writeTemporaryFile(path, m_text.toUtf8());
}

QList<JavaSource> readJavaSources(const FilePaths &files)
{
    QList<JavaSource> sources;
    for (const auto &[name, path] : files.asKeyValueRange()) {
        if (name.endsWith(u".java", Qt::CaseInsensitive)
            && QFileInfo(path).size() <= limits::maxSourceFileBytes)
            sources.emplace_back(name, LineReader(path, limits::maxSourceFileBytes).readAll());
    }
    return sources;
}

bool isLibraryName(const QString &name, const QList<JavaSource> &projectSources)
{
    // An unqualified name is more likely a misspelled class or package than a library.
    static const QStringList nonLibraryRoots = u"java javax huglife creatures"_s.split(u' ');
    const QString root = name.section(u'.', 0, 0);
    return name.contains(u'.') && !nonLibraryRoots.contains(root, Qt::CaseInsensitive)
           && root.front().isLower()
           && std::ranges::none_of(projectSources, [&](const JavaSource &source) {
                  return !source.getPackageName().isEmpty()
                         && (name + u'.').startsWith(source.getPackageName() + u'.');
              });
}

QString findMissingLibraryPackage(const QString &messages, const QString &directory)
{
    static const QRegularExpression missingPackagePattern(
        uR"(error: package (\w[\w.]*) does not exist\s+import\b)"_s);
    if (!messages.contains(missingPackagePattern))
        return {};
    const QList<JavaSource> sources = readJavaSources(listFiles(directory));
    for (const QRegularExpressionMatch &match : missingPackagePattern.globalMatch(messages)) {
        if (isLibraryName(match.captured(1), sources))
            return match.captured(1);
    }
    return {};
}

} // namespace meadow
