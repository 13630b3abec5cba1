#include "model/grading/submission.h"

#include "model/checking/file_classification.h"
#include "model/core/limits.h"
#include "model/core/string_utils.h"
#include "model/formats/grid_row_tokenizer.h"
#include "model/io/archive_reader.h"
#include "model/io/file_utils.h"
#include "model/io/html_text.h"
#include "model/io/line_reader.h"

#include <QRegularExpression>

namespace meadow {

namespace {

constexpr int maxArchiveDepth = 3;

/// Returns the top-level directory common to all `names`; empty if there is none.
QString findCommonDirectory(const QList<QStringList> &names)
{
    const auto isInFirstDirectory = [&](const QStringList &parts) {
        return parts.size() > 1 && parts.first() == names.first().first();
    };
    return !names.isEmpty() && std::ranges::all_of(names, isInFirstDirectory)
               ? names.first().first()
               : QString();
}

bool hasPackageDeclaration(const SubmittedFile &file, const QString &package)
{
    QFile source(file.path);
    return file.name.endsWith(u".java") && source.open(QIODevice::ReadOnly)
           && QString::fromUtf8(source.read(1 << 16))
                  .contains(QRegularExpression(uR"((?m)^\W*package\s+%1\s*[.;])"_s.arg(
                      QRegularExpression::escape(package))));
}

/// Returns whether `file` is a zip with a missing or wrong suffix.
bool isMisnamedZip(const SubmittedFile &file)
{
    QFile device(file.path);
    return isPossibleOutput(file.name) && device.open(QIODevice::ReadOnly)
           && device.read(4) == "PK\3\4";
}

class SubmissionExtractor
{
    Q_DECLARE_TR_FUNCTIONS(meadow::SubmissionExtractor)

public:
    SubmissionExtractor(Submission &submission, const TemporaryDirectory &tempDirectory,
                        const ProgressReporter &progress)
        : m_submission(submission)
        , m_tempDirectory(tempDirectory)
        , m_progress(progress)
    {
    }

    void extractFiles()
    {
        keepLatestVersions();
        for (SubmittedFile &file : m_submission.files) {
            if (file.isTextEntry)
                convertTextEntry(file);
        }
        for (int depth = 0; depth < maxArchiveDepth; ++depth) {
            // A jar is extracted only if there is no source or output file; otherwise it is a
            // library or a build artifact.
            const bool hasSourceOrOutput =
                std::ranges::any_of(m_submission.files, [](const SubmittedFile &file) {
                    return isSourceCode(file.name)
                           || (isPossibleOutput(file.name)
                               && !file.name.contains(u"readme", Qt::CaseInsensitive));
                });
            for (const SubmittedFile &file : std::exchange(m_submission.files, {})) {
                const bool isJar = file.name.endsWith(u".jar", Qt::CaseInsensitive);
                const bool shouldExtract =
                    (!ArchiveReader::getBaseName(file.name).isNull() || isMisnamedZip(file))

                    && (!isJar || (!hasSourceOrOutput && !m_extractedPaths.contains(file.path)));
                if (!shouldExtract || isJar)
                    m_submission.files += file;
                if (shouldExtract)
                    extractArchive(file);
            }
        }
        for (const SubmittedFile &file : std::as_const(m_submission.files)) {
            if (!ArchiveReader::getBaseName(file.name).isNull()
                && !file.name.endsWith(u".jar", Qt::CaseInsensitive))
                m_submission.errors += tr("%1 lies within more than the limit of %2 archives.")
                                           .arg(file.name)
                                           .arg(maxArchiveDepth);
        }
        keepLatestVersions();
    }

private:
    QString makeTempPath() { return m_tempDirectory.filePath(QString::number(m_fileCount++)); }

    void keepLatestVersions()
    {
        QHash<QString, qint64> latestVersions;
        for (const SubmittedFile &file : std::as_const(m_submission.files))
            latestVersions[file.name] = std::max(latestVersions.value(file.name), file.version);
        m_submission.files.removeIf([&](const SubmittedFile &file) {
            return file.version > 0 && file.version < latestVersions.value(file.name);
        });
    }

    /// Converts the LMS page `file` to plain text. Inserts the blank lines of the handout's format,
    /// because the LMS editor does not preserve blank lines.
    void convertTextEntry(SubmittedFile &file)
    {
        static const QRegularExpression linkPattern(uR"((?i)<(img|a|iframe)\s|https?://)"_s);
        const QString html = LineReader(file.path, limits::maxInputBytes).readAll();
        QString text;
        bool hasCycleHeader = false;
        for (const QString &line : extractTextLines(html)) {
            const bool isHeader = parseCycleHeader(line).has_value();
            hasCycleHeader = hasCycleHeader || isHeader;
            text += (!text.isEmpty() && isHeader ? u"\n"_s : QString()) + line + u'\n';
        }
        if (!hasCycleHeader && html.contains(linkPattern))
            m_submission.errors +=
                tr("%1 holds a link or a picture, which Meadow does not read.").arg(file.origin);
        file = {file.name + u".txt"_s, makeTempPath(), file.origin, file.version};
        writeTemporaryFile(file.path, text.toUtf8());
    }

    void extractArchive(const SubmittedFile &file)
    {
        m_extractedPaths += file.path;
        const bool isCompressedFile = ArchiveReader::isCompressedFile(file.name);
        const QString directory = file.name.left(file.name.lastIndexOf(u'/') + 1);
        try {
            for (ArchiveReader archive(file.path, isCompressedFile);
                 m_byteBudget >= 0 && archive.readNextEntry();) {
                const QString name =
                    splitVisiblePath(isCompressedFile ? ArchiveReader::getBaseName(
                                                            file.name.mid(directory.size()))
                                                      : archive.getEntryName())
                        .join(u'/');
                if (name.isEmpty() || archive.getEntryName().endsWith(u'/')
                    || name.startsWith(u"META-INF/"))
                    continue;
                const QString path = makeTempPath();
                archive.extractEntry(path, m_byteBudget, m_progress);
                m_submission.files +=
                    {directory + name, path, file.origin + u'/' + name, file.version};
            }
        } catch (const UserError &error) {
            m_submission.errors += file.name + u": "_s + error.getMessage();
        }
    }

    Submission &m_submission;
    const TemporaryDirectory &m_tempDirectory;
    const ProgressReporter &m_progress;
    QSet<QString> m_extractedPaths;
    qint64 m_byteBudget = limits::maxSubmissionBytes;
    int m_fileCount = 0;
};

} // namespace

void stripCommonDirectories(QList<SubmittedFile> &files)
{
    while (true) {
        QList<QStringList> names;
        for (const SubmittedFile &file : std::as_const(files))
            names += file.name.split(u'/');
        const QString commonDirectory = findCommonDirectory(names);
        if (commonDirectory.isEmpty() || std::ranges::any_of(files, [&](const SubmittedFile &file) {
                return hasPackageDeclaration(file, commonDirectory);
            }))
            return;
        for (SubmittedFile &file : files)
            file.name.remove(0, commonDirectory.size() + 1);
    }
}

Submission extractSubmission(Submission submission, const TemporaryDirectory &tempDirectory,
                             const ProgressReporter &progress)
{
    SubmissionExtractor(submission, tempDirectory, progress).extractFiles();
    stripCommonDirectories(submission.files);
    return submission;
}

} // namespace meadow
