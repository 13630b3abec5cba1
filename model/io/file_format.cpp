#include "model/io/file_format.h"

#include "model/core/string_utils.h"

namespace meadow {

FileFormat FileFormat::fromId(FileFormatId id)
{
    const auto makeFromName = [](const QString &formatName, const QString &suffix) {
        return FileFormat{formatName, {suffix}, tr("%1 (*.%2)").arg(formatName, suffix)};
    };
    // Parses the suffixes from the untranslated `sourceFilter`, so that they always match its
    // patterns.
    const auto makeFromFilter = [](const char *sourceFilter) {
        const QString patterns =
            QString::fromLatin1(sourceFilter).section(u'(', -1).chopped(1).remove(u' ');
        return FileFormat{{}, patterns.split(u"*."_s).mid(1), tr(sourceFilter)};
    };

    switch (id) {
    case FileFormatId::Lesson:
        return makeFromFilter(QT_TR_NOOP("Meadow lessons (*.meadow)"));
    case FileFormatId::Rules:
        return makeFromFilter(QT_TR_NOOP("Rule files (*.toml)"));
    case FileFormatId::TextWorld:
        return makeFromFilter(QT_TR_NOOP("Text files (*.txt)"));
    case FileFormatId::HugLifeWorld:
        return makeFromFilter(QT_TR_NOOP("HugLife worlds (*.world)"));
    case FileFormatId::Transcript:
        return makeFromName(tr("Plain transcript"), u"txt"_s);
    case FileFormatId::AnnotatedTranscript:
        return makeFromName(tr("Annotated transcript"), u"txt"_s);
    case FileFormatId::Populations:
        return makeFromName(tr("Populations as CSV"), u"csv"_s);
    case FileFormatId::Trace:
        return makeFromName(tr("Trace, a line for each tic"), u"trace"_s);
    case FileFormatId::SweepCsv:
        return makeFromName(u"CSV"_s, u"csv"_s);
    case FileFormatId::Png:
        return makeFromName(tr("Picture"), u"png"_s);
    case FileFormatId::Svg:
        return makeFromName(tr("Picture"), u"svg"_s);
    case FileFormatId::Pdf:
        return makeFromName(tr("Picture"), u"pdf"_s);
    case FileFormatId::Gif:
        return makeFromName(tr("Animation"), u"gif"_s);
    case FileFormatId::WebPage:
        return makeFromName(tr("Web page"), u"html"_s);
    case FileFormatId::Worksheets:
        return makeFromName(tr("Worksheets"), u"pdf"_s);
    case FileFormatId::AnyDocument:
        return makeFromFilter(
            QT_TR_NOOP("Lessons, rules and worlds (*.meadow *.toml *.world *.txt *.rle *.cells)"));
    case FileFormatId::AnyStudentOutput:
        return makeFromFilter(QT_TR_NOOP("Transcripts and traces (*.txt *.trace *.out *.log)"));
    case FileFormatId::AnyArchive:
        return makeFromFilter(QT_TR_NOOP("Archives (*.zip *.tar *.tgz *.tar.gz)"));
    case FileFormatId::AnyFile:
        return makeFromFilter(QT_TR_NOOP("All files (*)"));
    }
    Q_UNREACHABLE();
}

bool hasFormatSuffix(const QString &path, FileFormatId format)
{
    return std::ranges::any_of(FileFormat::fromId(format).suffixes, [&](const QString &suffix) {
        return path.endsWith(u'.' + suffix, Qt::CaseInsensitive);
    });
}

} // namespace meadow
