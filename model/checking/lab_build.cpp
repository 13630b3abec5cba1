#include "model/checking/lab_build.h"

#include "model/analysis/criteria.h"
#include "model/core/string_utils.h"
#include "model/core/user_error.h"
#include "model/io/file_utils.h"

#include <QDir>

namespace meadow {

namespace {

class LabBuilder
{
    Q_DECLARE_TR_FUNCTIONS(meadow::LabBuilder)

public:
    LabBuilder(const StudentProgram &workspace, const QList<CreatureSource> &creatures,
               const HugLifeRuleSet &rules)
        : m_workspace(workspace)
        , m_creatures(creatures)
        , m_rules(rules)
    {
    }

    /// If two sources have the same canonical path, the source staged last overwrites the file.
    void stageSources(const QList<JavaSource> &simulatorSources,
                      const QList<JavaSource> &studentSources)
    {
        for (const JavaSource &source : studentSources)
            m_files.insert(source.getCanonicalPath(), {source, Owner::Student});
        for (const JavaSource &source : simulatorSources) {
            m_files.insert(source.getCanonicalPath(), {source, Owner::Simulator});
            if (source.getFileName() == u"Creature.java")
                m_simulatorPackage = source.getPackageName();
            // The harness loads Empty and Impassible by name, so javac would not compile them as
            // dependencies.
            if (source.getFileName() == u"Empty.java" || source.getFileName() == u"Impassible.java")
                m_rootPaths += source.getCanonicalPath();
        }
        for (const JavaSource &source : readJavaSources(listFiles(u":/harness"_s))) {
            if (source.getFileName().startsWith(u"Meadow"))
                stageRoot(source.moveToPackage(m_simulatorPackage), Owner::Meadow);
        }
        for (const CreatureSource &creature : m_creatures) {
            if (!creature.source) {
                stageStub(creature, m_simulatorPackage.isEmpty() ? QString() : u"creatures"_s);
                continue;
            }
            stageRoot(*creature.source, Owner::Student);
            m_build.classNames.insert(creature.typeIndex,
                                      creature.source->qualifyName(creature.typeName));
            m_build.builtTypeIndices += creature.typeIndex;
        }
    }

    LabBuild compileSources(const ProgressReporter &progress)
    {
        // Each iteration removes imports or creatures, so the loop terminates.
        while (true) {
            const ProcessResult compilerResult = runCompiler(progress);
            if (compilerResult.isSuccessful())
                break;
            const QList<Diagnostic> errors = parseErrors(compilerResult.standardError);
            if (!removeLibraryImports(errors) && !replaceFailedCreatures(errors)) {
                reportUnusableSimulator(compilerResult, errors);
                return m_build;
            }
        }
        for (const auto &[path, imports] : std::as_const(m_removedImports).asKeyValueRange()) {
            if (m_files.value(path).owner != Owner::Meadow)
                m_build.warnings +=
                    tr("%1 imports %2, which is not on the class path. It is not used, so the import was ignored.")
                        .arg(m_files.value(path).source.getName(), imports.join(u", "_s));
        }
        // Uses the serial collector, since the harness is single-threaded and allocates only
        // short-lived objects.
        m_build.command = {u"java"_s,
                           u"-XX:+UseSerialGC"_s,
                           u"-Xmn16m"_s,
                           u"-Djava.awt.headless=true"_s,
                           u"-cp"_s,
                           joinClassPath(),
                           qualifySimulatorName(u"MeadowProbe"_s)};
        return m_build;
    }

private:
    enum class Owner { Student, Simulator, Meadow };

    struct StagedFile
    {
        JavaSource source{{}, {}};
        Owner owner = Owner::Student;
    };

    struct Diagnostic
    {
        QString path; ///< A key of m_files.
        int line = 0;
        QString text; ///< The message text, with the file name from the student's submission.
    };

    void stageRoot(const JavaSource &source, Owner owner)
    {
        m_files.insert(source.getCanonicalPath(), {source, owner});
        m_rootPaths += source.getCanonicalPath();
        m_rootPaths.removeDuplicates();
    }

    QString qualifySimulatorName(const QString &typeName) const
    {
        return m_simulatorPackage.isEmpty() ? typeName : m_simulatorPackage + u'.' + typeName;
    }

    /// Stages a stub class for `creature`, since another creature may reference the class.
    void stageStub(const CreatureSource &creature, const QString &packageName)
    {
        const QString text =
            u"public class %1 extends %2 { public %1(double energy) { super(\"%3\", energy); } }\n"_s
                .arg(creature.typeName, qualifySimulatorName(u"MeadowStandIn"_s),
                     m_rules.getCellTypes().at(creature.typeIndex).name);
        const JavaSource stub =
            JavaSource(creature.typeName + u".java"_s, text).moveToPackage(packageName);
        stageRoot(stub, Owner::Meadow);
        m_build.classNames.insert(creature.typeIndex, stub.qualifyName(creature.typeName));
    }

    QString joinClassPath() const
    {
        return (QStringList{u"classes"_s} + m_workspace.classPath).join(QDir::listSeparator());
    }

    ProcessResult runCompiler(const ProgressReporter &progress) const
    {
        const QDir directory(m_workspace.directory);
        QDir(directory.filePath(u"src"_s)).removeRecursively();
        createDirectory(directory.filePath(u"classes"_s));
        for (const auto &[path, file] : m_files.asKeyValueRange())
            file.source.saveAs(directory.filePath(u"src/"_s + path));
        // The compiler messages are parsed, so they must be in English. TieredStopAtLevel=1 reduces
        // the JVM's startup time.
        QStringList arguments =
            u"javac -J-XX:TieredStopAtLevel=1 -J-Duser.language=en -nowarn -proc:none "
            "-Xprefer:source -encoding UTF-8 -d classes -sourcepath src -cp"_s.split(u' ');
        arguments += joinClassPath();
        for (const QString &path : m_rootPaths)
            arguments += u"src/"_s + path;
        ProcessResult compilerResult =
            m_workspace.executeCommand({arguments}, m_workspace.getBuildLimits(), progress);
        if (compilerResult.status == ProcessResult::Status::NotStarted)
            throw UserError(
                tr("Checking a HugLife lab needs a JDK, and javac is not on the PATH."));
        return compilerResult;
    }

    QList<Diagnostic> parseErrors(const QString &messages) const
    {
        static const QRegularExpression headerPattern(
            uR"(^src[/\\](.+\.java):(\d+): (error|warning))"_s);
        static const QRegularExpression trailerPattern(uR"(^(\d+ (error|warning)s?$|Note: ))"_s);
        QList<Diagnostic> errors;
        bool isInError = false;
        for (const QString &line :
             QString(messages).remove(u'\r').split(u'\n', Qt::SkipEmptyParts)) {
            if (const QRegularExpressionMatch match = headerPattern.match(line); match.hasMatch()) {
                const QString path = match.captured(1).replace(u'\\', u'/');
                isInError = match.capturedView(3) == u"error" && m_files.contains(path);
                if (isInError)
                    errors +=
                        {path, match.captured(2).toInt(),
                         m_files.value(path).source.getName() + line.mid(match.capturedEnd(1))};
            } else if (isInError && !line.contains(trailerPattern)) {
                errors.last().text += u'\n' + line;
            }
        }
        return errors;
    }

    /// Removes the library imports that cause `errors`, since IDEs often add unused imports of a
    /// course library. Returns whether any was removed.
    bool removeLibraryImports(const QList<Diagnostic> &errors)
    {
        QList<JavaSource> sources;
        for (const StagedFile &file : std::as_const(m_files))
            sources += file.source;
        bool hasRemovedImports = false;
        for (const Diagnostic &error : errors) {
            JavaSource &source = m_files[error.path].source;
            QList<JavaSource::Import> imports = source.getImports();
            imports.removeIf([&](const JavaSource::Import &declaration) {
                return declaration.line != error.line || !isLibraryName(declaration.name, sources);
            });
            for (const JavaSource::Import &declaration : std::as_const(imports))
                m_removedImports[error.path] += declaration.name;
            source = source.removeImports(imports);
            hasRemovedImports = hasRemovedImports || !imports.isEmpty();
        }
        return hasRemovedImports;
    }

    /// Returns a removed import that may have caused `errors`, or an empty string if there is none.
    QString findRequiredImport(const QList<Diagnostic> &errors) const
    {
        for (const Diagnostic &error : errors) {
            for (const QString &name : m_removedImports.value(error.path)) {
                if (name.endsWith(u'*')
                        ? error.text.contains(u"cannot find symbol")
                        : m_files.value(error.path).source.usesIdentifier(name.section(u'.', -1)))
                    return name;
            }
        }
        return {};
    }

    static QString joinErrors(const QList<Diagnostic> &errors)
    {
        QStringList texts;
        for (const Diagnostic &error : errors)
            texts += error.text;
        return truncateMiddle(texts.join(u'\n'));
    }

    /// Returns the errors in the file of `creature`, or in a helper class that it may depend on.
    QList<Diagnostic> selectErrors(const JavaSource &creature, QList<Diagnostic> errors) const
    {
        const auto isInHelper = [&](const Diagnostic &error) {
            return !m_rootPaths.contains(error.path);
        };
        const auto isUsedBy = [&](const JavaSource &source, const Diagnostic &error) {
            return source.usesIdentifier(QFileInfo(error.path).completeBaseName());
        };
        errors.removeIf([&](const Diagnostic &error) {
            if (!isInHelper(error))
                return error.path != creature.getCanonicalPath();
            const bool hasKnownDependent =
                std::ranges::any_of(m_creatures, [&](const CreatureSource &other) {
                    return m_build.builtTypeIndices.contains(other.typeIndex) && other.source
                           && isUsedBy(*other.source, error);
                });
            return hasKnownDependent && !isUsedBy(creature, error);
        });
        return errors;
    }

    bool replaceFailedCreatures(const QList<Diagnostic> &errors)
    {
        if (std::ranges::any_of(errors, [this](const Diagnostic &error) {
                return m_files.value(error.path).owner != Owner::Student;
            }))
            return false;
        QList<int> failedTypeIndices;
        for (const CreatureSource &creature : m_creatures) {
            if (!creature.source || !m_build.builtTypeIndices.contains(creature.typeIndex))
                continue;
            const QList<Diagnostic> creatureErrors = selectErrors(*creature.source, errors);
            if (creatureErrors.isEmpty())
                continue;
            const QString className = m_rules.getClassName(creature.typeIndex);
            const QString requiredImport = findRequiredImport(creatureErrors);
            Finding finding{.id = FindingId::CreatureCompileError,
                            .arguments = {{Argument::ClassName, className}},
                            .type = Finding::Type::Failure,
                            .criterion = criteria::completion,
                            .isInconclusive = !requiredImport.isEmpty(),
                            .errorExcerpt = joinErrors(creatureErrors)};
            attributeToLibrary(finding, requiredImport);
            if (std::ranges::count(m_build.findings, finding.getGroup(), &Finding::getGroup) == 0)
                m_build.findings += finding;
            failedTypeIndices += creature.typeIndex;
        }
        for (const CreatureSource &creature : m_creatures) {
            if (!creature.source || !failedTypeIndices.contains(creature.typeIndex))
                continue;
            m_files.remove(creature.source->getCanonicalPath());
            m_rootPaths.removeAll(creature.source->getCanonicalPath());
            m_removedImports.remove(creature.source->getCanonicalPath());
            m_build.builtTypeIndices.removeAll(creature.typeIndex);
        }
        for (const CreatureSource &creature : m_creatures) {
            if (creature.source && failedTypeIndices.contains(creature.typeIndex))
                stageStub(creature, creature.source->getPackageName());
        }
        return !failedTypeIndices.isEmpty();
    }

    /// Changes the id of `finding` from a compile error to LibraryMissing, unless `requiredImport`
    /// is empty.
    static void attributeToLibrary(Finding &finding, const QString &requiredImport)
    {
        if (requiredImport.isEmpty())
            return;
        finding.id = FindingId::LibraryMissing;
        finding.arguments = {{Argument::Library, requiredImport}};
    }

    /// Errors in the harness files indicate only that the simulator's API differs from the lab's,
    /// so they are not quoted.
    void reportUnusableSimulator(const ProcessResult &compilerResult, QList<Diagnostic> errors)
    {
        Finding finding{.type = Finding::Type::Failure,
                        .criterion = criteria::completion,
                        .isInconclusive = true};
        const bool hasParsedErrors = !errors.isEmpty();
        errors.removeIf([this](const Diagnostic &error) {
            return m_files.value(error.path).owner != Owner::Simulator;
        });
        if (!hasParsedErrors) {
            finding.id = FindingId::CompilerFailed;
            finding.errorExcerpt = truncateMiddle(compilerResult.standardError.isEmpty()
                                                      ? compilerResult.failureMessage
                                                      : compilerResult.standardError);
        } else if (errors.isEmpty()) {
            finding.id = FindingId::SimulatorIncompatible;
        } else {
            finding.id = FindingId::SimulatorCompileError;
            attributeToLibrary(finding, findRequiredImport(errors));
            finding.errorExcerpt = joinErrors(errors);
        }
        m_build.findings += finding;
        m_build.builtTypeIndices.clear();
    }

    const StudentProgram &m_workspace;
    const QList<CreatureSource> &m_creatures;
    const HugLifeRuleSet &m_rules;
    QMap<QString, StagedFile> m_files; ///< Keyed by canonical path.
    /// The files passed to javac, which finds their dependencies on the source path.
    QStringList m_rootPaths;
    QMap<QString, QStringList> m_removedImports;
    QString m_simulatorPackage;
    LabBuild m_build;
};

} // namespace

LabBuild buildLab(const StudentProgram &workspace, const QList<JavaSource> &simulatorSources,
                  const QList<JavaSource> &studentSources, const QList<CreatureSource> &creatures,
                  const HugLifeRuleSet &rules, const ProgressReporter &progress)
{
    LabBuilder builder(workspace, creatures, rules);
    builder.stageSources(simulatorSources, studentSources);
    return builder.compileSources(progress);
}

} // namespace meadow
