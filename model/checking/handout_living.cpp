#include "model/checking/handout_living.h"

#include "model/builtin/builtin_registry.h"
#include "model/checking/java_source.h"
#include "model/core/limits.h"
#include "model/core/string_utils.h"
#include "model/io/file_utils.h"
#include "model/io/line_reader.h"

#include <QDir>

namespace meadow {

namespace {

/// A file above this size, other than a jar, is not copied; it is assumed to be saved output that
/// the build does not read.
constexpr qint64 maxCopiedFileBytes = qint64{16} << 20;

/// Returns each Living.java to install, keyed by its relative path.
QMap<QString, JavaSource> planLivingFiles(const QList<JavaSource> &sources)
{
    static const QRegularExpression subclassPattern(uR"(\bextends\s+Living\b)"_s);
    static const QRegularExpression declarationPattern(uR"(\b(class|interface)\s+Living\b)"_s);
    static const JavaSource handoutSource(
        u"Living.java"_s,
        LineReader(u":/harness/Living.java"_s, limits::maxSourceFileBytes).readAll());
    const bool isDeclared = std::ranges::any_of(
        sources, [](const JavaSource &source) { return source.containsCode(declarationPattern); });
    QMap<QString, JavaSource> files;
    for (const JavaSource &source : sources) {
        if (source.getFileName() == handoutSource.getName()
            || (!isDeclared && source.containsCode(subclassPattern)))
            files.insert(
                QDir::cleanPath(u"./%1/%2"_s.arg(source.getDirectory(), handoutSource.getName())),
                handoutSource.moveToPackage(source.getPackageName()));
    }
    return files;
}

/// Returns whether `name` is a class file with a source in `files`. Such a class file must not be
/// used instead of its source, regardless of the copies' timestamps.
bool isBuiltFromSource(const QString &name, const FilePaths &files)
{
    static const QRegularExpression classSuffixPattern(uR"((\$[^/]*)?\.class$)"_s);
    return name.endsWith(u".class")
           && (name.endsWith(u"Living.class")
               || files.contains(QString(name).replace(classSuffixPattern, u".java"_s)));
}

/// Makes the ".." paths in `arguments` absolute against `directory`, since they would not resolve
/// from a copy of `directory`.
QStringList resolveParentPaths(QStringList arguments, const QString &directory)
{
    static const QRegularExpression parentPathPattern(uR"((?<=^|[:;=])(?=\.\.(?:[/\\:;]|$)))"_s);
    for (QString &argument : arguments)
        argument =
            argument.split(parentPathPattern).join(QFileInfo(directory).absoluteFilePath() + u'/');
    return arguments;
}

} // namespace

void installHandoutLiving(StudentProgram &program, const RuleSet &rules)
{
    if (!getEdition(rules).suppliesLivingClass)
        return;
    const QList<JavaSource> sources = readJavaSources(listFiles(program.directory));
    const QMap<QString, JavaSource> livingFiles = planLivingFiles(sources);
    for (const auto &[name, livingSource] : livingFiles.asKeyValueRange()) {
        const QString path = QDir(program.directory).filePath(name);
        if (const auto studentSource = std::ranges::find(sources, name, &JavaSource::getName);
            studentSource != sources.end())
            program.replacedSources.insert(path, studentSource->getText());
        livingSource.saveAs(path);
    }
}

StudentProgram prepareUserProgram(StudentProgram program, const QString &buildCommand,
                                  const RuleSet &rules, const TemporaryDirectory &workspace,
                                  const ProgressReporter &progress)
{
    const QString directory = program.directory;
    if (StudentProgram::parseCommandLine(buildCommand, directory).contains(u"*.java"))
        throw UserError(
            StudentProgram::tr(
                "There is no Java file directly in %1. Choose the folder that holds the sources, or name them in the build command, as in \"javac -d . src/*.java\".")
                .arg(QDir::toNativeSeparators(QDir(directory).absolutePath())));

    const FilePaths files =
        !buildCommand.trimmed().isEmpty() && getEdition(rules).suppliesLivingClass
            ? listFiles(directory)
            : FilePaths();
    if (planLivingFiles(readJavaSources(files)).isEmpty()) {
        program.buildCommand = StudentProgram::parseCommandLine(buildCommand, directory);
        return program;
    }

    qint64 byteCount = 0;
    for (const auto &[name, path] : files.asKeyValueRange()) {
        progress.reportProgress(0, 1);
        const qint64 size = QFileInfo(path).size();
        if (isBuiltFromSource(name, files)
            || (size > maxCopiedFileBytes && !name.endsWith(u".jar")))
            continue;
        if (byteCount += size; byteCount > limits::maxSubmissionBytes)
            throw UserError(
                StudentProgram::tr(
                    "The program is built in a copy of %1, which is larger than the limit of %2 MB. Move it to a folder of its own.")
                    .arg(QDir::toNativeSeparators(QFileInfo(directory).absoluteFilePath()))
                    .arg(limits::maxSubmissionBytes >> 20));
        copyFile(path, workspace.filePath(name));
    }
    // Recreates the top-level directories, since an output directory such as bin may contain no
    // copied file.
    for (const QString &name : QDir(directory).entryList(QDir::Dirs | QDir::NoDotAndDotDot))
        createDirectory(workspace.filePath(name));
    program.directory = workspace.path();
    installHandoutLiving(program, rules);
    program.buildCommand = StudentProgram::parseCommandLine(buildCommand, program.directory);
    program.buildCommand = resolveParentPaths(program.buildCommand, directory);
    program.command = resolveParentPaths(program.command, directory);
    return program;
}

} // namespace meadow
