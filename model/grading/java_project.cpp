#include "model/grading/java_project.h"

#include "model/checking/handout_living.h"
#include "model/core/string_utils.h"
#include "model/grading/submission_files.h"
#include "model/io/file_utils.h"

namespace meadow {

namespace {

class JavaProjectMessages
{
    Q_DECLARE_TR_FUNCTIONS(meadow::JavaProjectMessages)
};

/// Returns a pattern that captures `java`, its options and the main class.
const QRegularExpression &getJavaCommandPattern()
{
    static const QRegularExpression pattern(
        uR"(((?:^|[\s/])java)((?:\s+(?:-cp|-classpath|--class-path)\s+\S+|\s+-(?!jar\b)\S+)*)\s+([\w.]+)(?<!\.java)(?=\s|$))"_s);
    return pattern;
}

bool hasMainMethod(const JavaSource &source)
{
    static const QRegularExpression mainPattern(uR"(\bvoid\s+main\s*\()"_s);
    return !source.getTypeNames().isEmpty() && source.containsCode(mainPattern);
}

bool isUnitTest(const JavaSource &source)
{
    static const QRegularExpression testPattern(
        uR"(@\w*Test\b|\borg\.junit\.|\bextends\s+TestCase\b)"_s);
    return source.containsCode(testPattern);
}

JavaSource findMainSource(QList<JavaSource> sources, const QString &className)
{
    const auto isNamedMainClass = [&](const JavaSource &source) {
        return source.getTypeNames().contains(className) && hasMainMethod(source);
    };
    if (std::ranges::any_of(sources, isNamedMainClass))
        sources.removeIf(std::not_fn(isNamedMainClass));
    else
        sources.removeIf(std::not_fn(hasMainMethod));
    if (sources.isEmpty())
        throw UserError(
            JavaProjectMessages::tr("There is no class %1, and no other class with a main method.")
                .arg(className));
    for (const JavaSource &source : std::as_const(sources)) {
        if (source.getText() != sources.first().getText())
            throw UserError(
                JavaProjectMessages::tr(
                    "%1 and %2 differ, and either may be the main program. Keep the one that counts, and grade again.")
                    .arg(sources.first().getName(), source.getName()));
    }
    return sources.first();
}

/// Returns a rank that is higher for a file named after its class, and for a file outside a backup
/// directory.
int rankCopy(const JavaSource &source)
{
    static const QRegularExpression backupPattern(
        uR"((?i)(^|[\W_])(old|backups?|bak|copy)($|[\W_]))"_s);
    const bool isNamedAfterClass =
        source.getFileName() == QFileInfo(source.getCanonicalPath()).fileName();
    return (isNamedAfterClass ? 2 : 0) + (source.getDirectory().contains(backupPattern) ? 0 : 1);
}

} // namespace

QList<JavaSource> selectJavaSources(const Submission &submission)
{
    QList<JavaSource> sources = readSubmittedJavaSources(submission);
    sources.removeIf([](const JavaSource &source) {
        return source.getFileName() == u"module-info.java"
               || (isUnitTest(source) && !hasMainMethod(source));
    });
    std::ranges::sort(sources, {}, [](const JavaSource &source) {
        return std::pair(-rankCopy(source), source.getName());
    });
    QMap<QString, const JavaSource *> selectedByPath;
    QList<JavaSource> selected;
    for (const JavaSource &source : std::as_const(sources)) {
        const JavaSource *duplicate = selectedByPath.value(source.getCanonicalPath());
        if (!duplicate) {
            selectedByPath.insert(source.getCanonicalPath(), &source);
            selected += source;
        } else if (rankCopy(*duplicate) == rankCopy(source)
                   && duplicate->getText().simplified() != source.getText().simplified()) {
            throw UserError(
                JavaProjectMessages::tr(
                    "%1 and %2 differ, and declare the same class. Keep the one that counts, and grade again.")
                    .arg(duplicate->getName(), source.getName()));
        }
    }
    return selected;
}

QString findJavaMainClass(const QString &command)
{
    return getJavaCommandPattern().match(command).captured(3);
}

QString stageJavaProject(const Submission &submission, const QString &command,
                         const QString &starterDirectory, const RuleSet &rules,
                         StudentProgram &program)
{
    const QRegularExpressionMatch commandMatch = getJavaCommandPattern().match(command);
    const QString className = commandMatch.captured(3).section(u'.', -1);
    QList<JavaSource> sources = selectJavaSources(submission);
    sources.removeIf([&](const JavaSource &source) {
        return isUnitTest(source) && !source.getTypeNames().contains(className);
    });
    const FilePaths starterFiles =
        starterDirectory.isEmpty() ? FilePaths() : listFiles(starterDirectory);
    QList<JavaSource> starterSources = readJavaSources(starterFiles);
    const bool isMainInStarter = std::ranges::any_of(starterSources, [&](const JavaSource &source) {
        return source.getTypeNames().contains(className);
    });
    const JavaSource mainSource =
        findMainSource(isMainInStarter ? starterSources : sources, className);
    const QString packageName =
        isMainInStarter && mainSource.getPackageName().isEmpty() && !sources.isEmpty()
            ? sources.first().getPackageName()
            : mainSource.getPackageName();

    const QDir directory(program.directory);
    for (const JavaSource &source : std::as_const(sources))
        source.saveAs(directory.filePath(source.getCanonicalPath()));
    installHandoutLiving(program, rules);
    for (const auto &[name, path] : starterFiles.asKeyValueRange()) {
        if (!name.endsWith(u".java"))
            copyFile(path, directory.filePath(name));
        if (name.endsWith(u".jar"))
            program.classPath += name;
    }
    for (const JavaSource &source : std::as_const(starterSources)) {
        const JavaSource movedSource =
            source.getPackageName().isEmpty() ? source.moveToPackage(packageName) : source;
        movedSource.saveAs(directory.filePath(movedSource.getCanonicalPath()));
        program.replacedSources.remove(directory.filePath(movedSource.getCanonicalPath()));
    }

    const JavaSource stagedSource = mainSource.moveToPackage(packageName);
    const QString mainName = mainSource.getTypeNames().contains(className)
                                 ? className
                                 : QFileInfo(stagedSource.getCanonicalPath()).completeBaseName();
    const QString packagePath =
        QString(packageName).replace(u'.', u'/') + (packageName.isEmpty() ? u""_s : u"/"_s);
    program.buildCommand = u"javac -nowarn -encoding UTF-8 -sourcepath ."_s.split(u' ');
    for (const QString &name :
         QDir(directory.filePath(u"./"_s + packagePath)).entryList({u"*.java"_s}, QDir::Files))
        program.buildCommand += u"./"_s + packagePath + name;
    // The class files are next to their sources, so prepend "." to the class path of `command`.
    static const QRegularExpression classPathOption(
        uR"((-cp|-classpath|--class-path)\s+(["']?))"_s);
    const QString options =
        commandMatch.captured(2).replace(classPathOption, uR"(\1 \2.)"_s + QDir::listSeparator());
    program.command.last() = command.first(commandMatch.capturedStart()) + commandMatch.captured(1)
                             + options + u" '%1'"_s.arg(stagedSource.qualifyName(mainName))
                             + command.mid(commandMatch.capturedEnd());
    return mainName == className
               ? QString()
               : JavaProjectMessages::tr(
                     "There is no class %1 with a main method, so %2 was run in its place.")
                     .arg(className, mainName);
}

} // namespace meadow
