#pragma once

#include <QCoreApplication>
#include <QStringList>

namespace meadow {

enum class FileFormatId {
    Lesson,
    Rules,
    TextWorld,
    HugLifeWorld,
    Transcript,
    AnnotatedTranscript,
    Populations,
    Trace,
    SweepCsv,
    Png,
    Svg,
    Pdf,
    Gif,
    WebPage,
    Worksheets,
    // Groups of formats, for open dialogs.
    AnyDocument,
    AnyStudentOutput,
    AnyArchive,
    AnyFile,
};

/// Describes a file format for file dialogs and file names.
struct FileFormat
{
    Q_DECLARE_TR_FUNCTIONS(meadow::FileFormat)

public:
    /// Returns the descriptor of `id`, with its texts in the current language.
    static FileFormat fromId(FileFormatId id);

    /// Returns `stem` with the default suffix. The format must have a suffix.
    QString makeFileName(const QString &stem) const { return stem + u'.' + suffixes.constFirst(); }

    QString name; ///< The format name; empty if `dialogFilter` is translated as one string.
    QStringList
        suffixes; ///< File name suffixes without the leading dot. The first suffix is the default.
    QString dialogFilter;
};

/// Returns whether `path` ends in a suffix of `format`, in any letter case.
bool hasFormatSuffix(const QString &path, FileFormatId format);

} // namespace meadow
