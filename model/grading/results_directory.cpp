#include "model/grading/results_directory.h"

#include "model/core/string_utils.h"
#include "model/core/user_error.h"
#include "model/grading/gradebook_writer.h"
#include "model/io/directory_listing.h"
#include "model/io/file_utils.h"

#include <QDateTime>
#include <QDir>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTemporaryFile>

#include <filesystem>

namespace meadow {

namespace {

class ResultsDirectoryMessages
{
    Q_DECLARE_TR_FUNCTIONS(meadow::ResultsDirectoryMessages)
};

constexpr QLatin1String tableFileName("grades.csv");
constexpr QLatin1String summaryFileName("summary.html");
constexpr QLatin1String pagesDirectoryName("students");
constexpr QLatin1String interruptedDirectoryName("interrupted");
constexpr QLatin1String stagingPrefix(".meadow-new-");
constexpr QDir::Filters allEntries =
    QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot;

/// Resolves symbolic links in the existing prefix of `path`.
QString resolvePath(const QString &path)
{
    std::error_code error;
    const std::filesystem::path resolved =
        std::filesystem::weakly_canonical(QFileInfo(path).filesystemAbsoluteFilePath(), error);
    return QDir::cleanPath(error ? QFileInfo(path).absoluteFilePath()
                                 : QFileInfo(resolved).filePath());
}

bool isWithin(const QString &path, const QString &directory)
{
    return (path + u'/').startsWith(directory.endsWith(u'/') ? directory : directory + u'/');
}

bool isMeadowPage(const QString &path)
{
    QFile file(path);
    if (!path.endsWith(u".html") || !QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        return false;
    const QByteArray head = file.read(1 << 14);
    return head.startsWith("<!DOCTYPE html>\n<html lang=")
           && head.contains("<p class=\"verdict\">");
}

QString findUnusedPath(const QString &prefix, const QString &suffix)
{
    int number = 1;
    while (QFileInfo::exists(prefix + QString::number(number) + suffix))
        ++number;
    return prefix + QString::number(number) + suffix;
}

/// Copies the table at `path`, which the teacher may have edited, if it differs from
/// `replacementPath`. Returns a note that names the copy, if one is made.
QString backUpTableIfDifferent(const QString &path, const QString &replacementPath)
{
    QFile oldTable(path);
    QFile replacement(replacementPath);
    if (!oldTable.exists()
        || (oldTable.open(QIODevice::ReadOnly) && replacement.open(QIODevice::ReadOnly)
            && oldTable.readAll() == replacement.readAll()))
        return {};
    const QString copyPath = findUnusedPath(path + u'.', u".bak"_s);
    copyFile(path, copyPath);
    return ResultsDirectoryMessages::tr("The previous table of marks was kept as %1.")
        .arg(QDir::toNativeSeparators(copyPath));
}

/// Returns the LMS ids in the grades.csv at `tablePath`. Ids are unique per student; page names may
/// not be.
QSet<QString> readStudentIds(const QString &tablePath)
{
    static const QRegularExpression rowStartPattern(
        uR"re((?m)^(?:"(?:[^"]|"")*"|[^,"\n]*),[a-z]+,[\d.]*,([^,\n]+),)re"_s);
    QSet<QString> ids;
    if (QFile table(tablePath); table.open(QIODevice::ReadOnly)) {
        for (const QRegularExpressionMatch &row :
             rowStartPattern.globalMatch(QString::fromUtf8(table.readAll())))
            ids += row.captured(1);
    }
    return ids;
}

/// Performs all `moves`; on failure, rolls them back and throws UserError.
void moveAllPaths(const QList<std::pair<QString, QString>> &moves)
{
    for (qsizetype index = 0; index < moves.size(); ++index) {
        std::error_code error;
        std::filesystem::rename(QFileInfo(moves.at(index).first).filesystemFilePath(),
                                QFileInfo(moves.at(index).second).filesystemFilePath(), error);
        if (!error)
            continue;
        for (qsizetype rollbackIndex = index - 1; rollbackIndex >= 0; --rollbackIndex)
            QDir().rename(moves.at(rollbackIndex).second, moves.at(rollbackIndex).first);
        throw UserError(ResultsDirectoryMessages::tr("%1 could not be replaced: %2.")
                            .arg(QDir::toNativeSeparators(moves.at(index).first),
                                 QString::fromLocal8Bit(error.message().c_str())));
    }
}

/// Deletes `backup` if `target` supersedes all of its files. Otherwise returns a message that
/// explains why `backup` is kept.
QString removeBackupIfSuperseded(QDir backup, const QDir &target)
{
    const QDir oldPages(backup.filePath(pagesDirectoryName));
    const QDir newPages(target.filePath(pagesDirectoryName));
    const QFileInfo pagesInfo(oldPages.path());
    bool hasForeignFiles =
        pagesInfo.isSymLink() || pagesInfo.isFile()
        || (backup.exists(summaryFileName) && !isMeadowPage(backup.filePath(summaryFileName)));
    // The summary is written after the pages, so a page that is newer than the summary has been
    // edited.
    const QDateTime savedTime = QFileInfo(backup.filePath(summaryFileName)).lastModified();
    bool hasEditedPage = false;
    qsizetype droppedCount = 0;

    for (const QString &name :
         pagesInfo.isSymLink() ? QStringList() : oldPages.entryList(allEntries)) {
        if (isMeadowPage(oldPages.filePath(name))) {
            droppedCount += newPages.exists(name) ? 0 : 1;
            hasEditedPage =
                hasEditedPage || QFileInfo(oldPages.filePath(name)).lastModified() > savedTime;
        } else if (newPages.exists(name)
                   || !QDir().rename(oldPages.filePath(name), newPages.filePath(name))) {
            hasForeignFiles = true;
        }
    }
    droppedCount = std::max(droppedCount, (readStudentIds(backup.filePath(tableFileName))
                                           - readStudentIds(target.filePath(tableFileName)))
                                              .size());
    const QString path = QDir::toNativeSeparators(backup.path());
    if (droppedCount > 0)
        return ResultsDirectoryMessages::
            tr("%Ln student(s) of the previous results are not in the new ones, so the previous results were kept in %1.",
               nullptr, static_cast<int>(droppedCount))
                .arg(path);
    if (hasEditedPage)
        return ResultsDirectoryMessages::tr(
                   "Some feedback pages had been edited, so the previous results were kept in %1.")
            .arg(path);
    if (hasForeignFiles)
        return ResultsDirectoryMessages::tr(
                   "Files that Meadow did not write were in the way, and were kept in %1.")
            .arg(path);
    backup.removeRecursively();
    return {};
}

} // namespace

bool hasResults(const QString &directory)
{
    return QDir(directory).exists(tableFileName);
}

QString getInterruptedDirectory(const QString &directory)
{
    return QDir(directory).filePath(interruptedDirectoryName);
}

bool isResultsDirectory(const QString &directory)
{
    static const QRegularExpression resultNamePattern(
        uR"(^(grades\.csv(\.\d+\.bak)?|summary\.html|students|backup-\d+|interrupted|\..*)$)"_s);
    const QDir resultsDirectory(directory);
    return hasResults(directory) && isMeadowPage(resultsDirectory.filePath(summaryFileName))
           && std::ranges::all_of(resultsDirectory.entryList(allEntries), [](const QString &name) {
                  return name.contains(resultNamePattern);
              });
}

void checkResultsDirectory(const QString &directory, const QString &source,
                           const QString &starterDirectory)
{
    const QString resultsPath = resolvePath(directory);
    const QString submissionsPath = resolvePath(source);
    const QString displayPath = QDir::toNativeSeparators(directory);
    bool hasOverlap = !source.isEmpty()
                      && (resultsPath == submissionsPath
                          || isWithin(submissionsPath, resultsPath + u'/' + pagesDirectoryName));
    if (!hasOverlap && !source.isEmpty() && isWithin(resultsPath, submissionsPath)) {
        // SubmissionLoader excludes the entire top-level directory that contains the results.
        const QString topDirectory = submissionsPath + u'/'
                                     + resultsPath.mid(submissionsPath.size())
                                           .section(u'/', 0, 0, QString::SectionSkipEmpty);
        const QString resultsRoot = isResultsDirectory(topDirectory) ? topDirectory : resultsPath;
        const bool hasMeadowResults =
            hasResults(resultsRoot) && isMeadowPage(resultsRoot + u'/' + summaryFileName);
        hasOverlap = std::ranges::any_of(listFiles(topDirectory), [&](const QString &path) {
            return !hasMeadowResults || !isWithin(path, resultsRoot);
        });
    }
    if (hasOverlap)
        throw UserError(
            ResultsDirectoryMessages::tr(
                "The results need a folder of their own, apart from the submissions, and %1 overlaps them.")
                .arg(displayPath));
    if (!starterDirectory.isEmpty() && isWithin(resultsPath, resolvePath(starterDirectory)))
        throw UserError(
            ResultsDirectoryMessages::tr(
                "The results cannot go into %1, since the starter files there are given to every student's program.")
                .arg(displayPath));

    QString existingAncestor = resultsPath;
    while (!QFileInfo::exists(existingAncestor)
           && existingAncestor != QFileInfo(existingAncestor).path())
        existingAncestor = QFileInfo(existingAncestor).path();
    if (QTemporaryFile probe(existingAncestor + u'/' + stagingPrefix + u"XXXXXX"_s); !probe.open())
        throw UserError(ResultsDirectoryMessages::tr("The results cannot be written to %1: %2.")
                            .arg(displayPath, probe.errorString()));
}

QString saveGradebook(const Gradebook &gradebook, const QString &directory,
                      const ProgressReporter &progress)
{
    checkResultsDirectory(directory, gradebook.sourcePath, gradebook.assignment.starterDirectory);
    createDirectory(directory);
    const QDir target(directory);
    // Remove staging directories left by a killed process.
    for (const QString &name :
         target.entryList({stagingPrefix + u'*'}, QDir::Dirs | QDir::Hidden | QDir::NoSymLinks))
        QDir(target.filePath(name)).removeRecursively();
    const QTemporaryDir staging(target.absoluteFilePath(stagingPrefix + u"XXXXXX"_s));
    if (!staging.isValid())
        throw UserError(ResultsDirectoryMessages::tr("The results cannot be written to %1: %2.")
                            .arg(QDir::toNativeSeparators(directory), staging.errorString()));
    writeGradebookFiles(gradebook, staging.path(), progress);
    const QString tableNote =
        backUpTableIfDifferent(target.filePath(tableFileName), staging.filePath(tableFileName));

    // grades.csv is moved out first and moved in last, so it never coexists with pages of different
    // results.
    const QDir backup(findUnusedPath(target.filePath(u"backup-"_s), {}));
    QList<std::pair<QString, QString>> moves;
    for (const QLatin1String name : {tableFileName, summaryFileName, pagesDirectoryName}) {
        if (target.exists(name))
            moves += {target.filePath(name), backup.filePath(name)};
    }
    if (isResultsDirectory(target.filePath(interruptedDirectoryName)))
        moves +=
            {target.filePath(interruptedDirectoryName), backup.filePath(interruptedDirectoryName)};
    const bool hasPrevious = !moves.isEmpty();
    if (hasPrevious)
        createDirectory(backup.path());
    for (const QLatin1String name : {pagesDirectoryName, summaryFileName, tableFileName})
        moves += {staging.filePath(name), target.filePath(name)};
    moveAllPaths(moves);
    const QString backupNote = hasPrevious ? removeBackupIfSuperseded(backup, target) : QString();
    return backupNote.isEmpty() ? tableNote : backupNote;
}

} // namespace meadow
