#include "model/grading/submission_files.h"

#include "model/checking/file_classification.h"
#include "model/checking/handout_living.h"
#include "model/core/limits.h"
#include "model/core/string_utils.h"
#include "model/core/user_error.h"
#include "model/io/file_utils.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace meadow {

namespace {

bool haveSameBytes(const QString &first, const QString &second)
{
    QFile left(first);
    QFile right(second);
    return left.size() == right.size() && left.open(QIODevice::ReadOnly)
           && right.open(QIODevice::ReadOnly) && left.readAll() == right.readAll();
}

QString removeCopyNumber(QString name)
{
    static const QRegularExpression copyNumberPattern(uR"( ?\(\d+\)(?=\.\w+$))"_s);
    return name.remove(copyNumberPattern);
}

} // namespace

QMap<QString, QString> mapFilesByName(const QList<SubmittedFile> &files)
{
    QMap<QString, QString> paths;
    for (const SubmittedFile &file : files) {
        if (paths.contains(file.name) && !haveSameBytes(paths.value(file.name), file.path))
            throw UserError(
                QCoreApplication::translate(
                    "meadow::SubmissionFiles",
                    "%1 and %2 differ. Keep the one that counts, and grade again.")
                    .arg(std::ranges::find(files, file.name, &SubmittedFile::name)->origin,
                         file.origin));
        paths.insert(file.name, file.path);
    }
    return paths;
}

QMap<QString, QString> mapSourcesByName(const Submission &submission)
{
    QList<SubmittedFile> sources = submission.files;
    sources.removeIf([](const SubmittedFile &file) { return !isSourceCode(file.name); });
    stripCommonDirectories(sources);
    for (SubmittedFile &file : sources)
        file.name = removeCopyNumber(file.name);
    return mapFilesByName(sources);
}

QList<JavaSource> readSubmittedJavaSources(const Submission &submission)
{
    QList<SubmittedFile> files = submission.files;
    files.removeIf([](const SubmittedFile &file) {
        return !file.name.endsWith(u".java", Qt::CaseInsensitive);
    });
    for (SubmittedFile &file : files)
        file.name = removeCopyNumber(file.name);
    return readJavaSources(mapFilesByName(files));
}

void copyToWorkspace(const QMap<QString, QString> &files, const QString &starterDirectory,
                     const RuleSet &rules, StudentProgram &program)
{
    const auto copyWorkspaceFile = [&](const QString &path, const QString &name) {
        copyFile(path, QDir(program.directory).filePath(name));
        program.resourceLimits.initialDirectoryBytes +=
            QFileInfo(path).size() + limits::minAccountedFileBytes;
    };
    for (const auto &[name, path] : files.asKeyValueRange())
        copyWorkspaceFile(path, name);
    if (!program.buildCommand.isEmpty())
        installHandoutLiving(program, rules);
    if (starterDirectory.isEmpty())
        return;
    for (QDirIterator it(starterDirectory, QDir::Files, QDirIterator::Subdirectories);
         it.hasNext();) {
        const QFileInfo file = it.nextFileInfo();
        const QString name = QDir(starterDirectory).relativeFilePath(file.absoluteFilePath());
        copyWorkspaceFile(file.filePath(), name);
        program.replacedSources.remove(QDir(program.directory).filePath(name));
    }
}

} // namespace meadow
