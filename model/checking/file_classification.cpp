#include "model/checking/file_classification.h"

#include "model/core/string_utils.h"
#include "model/io/archive_reader.h"

#include <QRegularExpression>

namespace meadow {

namespace {

QRegularExpression makeFileNamePattern(const QString &text)
{
    return QRegularExpression(text, QRegularExpression::CaseInsensitiveOption
                                        | QRegularExpression::DotMatchesEverythingOption);
}

bool hasSuffix(const QString &name, const QString &suffixes)
{
    return name.contains(u'.')
           && suffixes.split(u' ').contains(name.section(u'.', -1), Qt::CaseInsensitive);
}

} // namespace

QStringList splitPath(const QString &path)
{
    // The slash of a closing tag, as in the name <b>Zoë</b>, is not a path separator.
    static const QRegularExpression separatorPattern(uR"((?<!<)/|/(?![a-zA-Z]+>))"_s);
    QStringList parts =
        path.normalized(QString::NormalizationForm_C).split(separatorPattern, Qt::SkipEmptyParts);
    parts.removeIf([](const QString &part) { return part == u"." || part == u".."; });
    return parts;
}

bool isSystemEntry(const QString &name)
{
    static const QRegularExpression systemNamePattern = makeFileNamePattern(
        uR"(^(\._.*|\.(DS_Store|git\w*|svn|hg|idea|vscode|settings|meadow-.*)|__MACOSX|Thumbs\.db|desktop\.ini)$)"_s);
    return name.contains(systemNamePattern);
}

QStringList splitVisiblePath(const QString &path)
{
    const QStringList parts = splitPath(path);
    const auto isHidden = [](const QString &part) {
        return part.startsWith(u'.') || isSystemEntry(part);
    };
    return std::ranges::any_of(parts, isHidden) ? QStringList() : parts;
}

QString findPrefixBeforeRun(const QString &name)
{
    static const QRegularExpression runSuffixPattern = makeFileNamePattern(
        uR"(^(.*?)[ _-]*(?<!\d)[1-9]\d*_\d+_-?\d+(?:-[\da-f-]+)?\.(?:txt|out|log)$)"_s);
    return runSuffixPattern.match(name).captured(1);
}

QString guessStudentName(const QString &fileName)
{
    static const QRegularExpression runPrefixPattern =
        makeFileNamePattern(uR"(^\d+_\d+_-?\d+[ _-]+(.+)\.\w+$)"_s);
    const bool hasKnownSuffix =
        !isPossibleOutput(fileName) || hasSuffix(fileName, u"txt out log trace"_s);
    const QStringList candidates{
        findPrefixBeforeRun(fileName), runPrefixPattern.match(fileName).captured(1),
        ArchiveReader::getBaseName(fileName),
        hasKnownSuffix ? fileName.left(fileName.lastIndexOf(u'.')) : QString(), fileName};
    return *std::ranges::find_if_not(candidates, &QString::isEmpty);
}

bool isSubmissionContent(const QString &name, bool isDirectory)
{
    // "bin", "lib" and "doc" match only in lowercase, because Bin, Lib and Doc are also personal
    // names.
    static const QRegularExpression directoryPattern = makeFileNamePattern(
        u"^(src|creatures|huglife|outputs?|out|build|target|dist|tests?|docs|nbproject|(?-i)bin|lib|doc)$"_s);
    static const QRegularExpression filePattern =
        makeFileNamePattern(uR"(^(huglife\.trace|out(put)?\.txt)$)"_s);
    if (isDirectory)
        return name.contains(directoryPattern);
    const QString prefix = findPrefixBeforeRun(name);
    return isSourceCode(name) || name.contains(filePattern)
           || (!prefix.isNull() && prefix.isEmpty());
}

bool isSourceCode(const QString &name)
{
    return hasSuffix(name,
                     u"java kt scala py c cc cpp h hpp cs go rs js ts rb sh hs ml adb pas swift"_s);
}

bool isDocument(const QString &name)
{
    return hasSuffix(
        name,
        u"pdf doc docx odt rtf pages png jpg jpeg gif bmp webp heic html htm ipynb xls rar 7z zip "
        "ppt pptx odp tif tiff svg gdoc url webloc lnk"_s);
}

bool isPossibleOutput(const QString &name)
{
    return !isSourceCode(name) && !isDocument(name)
           && !hasSuffix(name, u"class jar o exe pyc xml iml json toml world meadow md csv xlsx"_s);
}

} // namespace meadow
