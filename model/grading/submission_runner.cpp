#include "model/grading/submission_runner.h"

#include "model/analysis/wording/finding_wording.h"
#include "model/builtin/huglife_edition.h"
#include "model/checking/file_classification.h"
#include "model/core/string_utils.h"
#include "model/grading/java_project.h"
#include "model/grading/submission_files.h"
#include "model/process/bubblewrap_sandbox.h"
#include "model/process/shell.h"

#include <QProcess>

namespace meadow {

namespace {

/// Returns true if the program printed output or was terminated at a limit; a different file layout
/// would not change that result.
bool hasStarted(const CheckResult &result)
{
    return result.wasStopped
           || std::ranges::any_of(result.outputs, [](const ProgramOutput &output) {
                  return !output.pastedText.isEmpty();
              });
}

qsizetype countCompileFailures(const CheckResult &result)
{
    return std::ranges::count_if(result.outputs.first().findings, [](const Finding &finding) {
        return !finding.errorExcerpt.isEmpty() || finding.isInconclusive;
    });
}

} // namespace

SubmissionRunner::SubmissionRunner(const GradingRequest &request, bool takesRunArguments,
                                   const ProgressReporter &progress)
    : m_assignment(request.assignment)
{
    const Assignment &assignment = m_assignment;
    if (!assignment.labPath.isEmpty())
        m_lab = readLab(assignment.labPath);
    if (!assignment.starterDirectory.isEmpty() && !QFileInfo(assignment.starterDirectory).isDir())
        throw UserError(tr("There is no folder \"%1\".").arg(assignment.starterDirectory));
    const bool needsRunArguments =
        takesRunArguments && !StudentProgram::hasRunPlaceholder(assignment.runCommand);
    m_program.buildCommand = makeShellCommand(assignment.buildCommand);
    m_program.command =
        makeShellCommand(assignment.runCommand.trimmed()
                         + (needsRunArguments ? u" {size} {cycles} {seed}"_s : QString()));
    m_program.input = assignment.input;
    m_program.resourceLimits = assignment.resourceLimits;
    if (m_program.resourceLimits.maxMemoryBytes == 0)
        m_program.resourceLimits.maxMemoryBytes = defaultMemoryBytes;
    m_program.classPath = StudentProgram::parseClassPath(assignment.classPath)
                          + (m_lab ? m_lab->libraryPaths : QStringList());
    if (assignment.isSandboxed) {
        QStringList libraries = m_program.classPath;
        libraries.replaceInStrings(QRegularExpression(uR"(/\*$)"_s), QString());
        m_program.sandbox = std::make_shared<BubblewrapSandbox>(
            assignment.toolDirectories, libraries,
            QStringList{request.sourcePath, request.resultsDirectory, assignment.labPath,
                        assignment.starterDirectory});
    }
    requireTools();
    if (!m_lab)
        return;
    // Fail early: a simulator that does not compile would otherwise flag every submission.
    const AnalysisReport report =
        checkCreatures(m_program, *m_lab, {}, assignment, progress).report;
    for (const Finding &finding : report.findings) {
        if (finding.isInconclusive)
            throw UserError(QDir::toNativeSeparators(assignment.labPath) + u": "_s
                            + (formatGroupTitle(finding.getGroup(), *report.reference) + u' '
                               + finding.errorExcerpt)
                                  .trimmed());
    }
}

void SubmissionRunner::requireTools() const
{
    // Fail early: a missing compiler would otherwise fail every submission.
    static const QRegularExpression toolPattern(uR"(^\s*(/[\w./+-]+|[\w.+-]+)(\s|$))"_s);
    const TemporaryDirectory directory;
    for (const QString &command :
         m_lab ? QStringList{u"javac"_s, u"java"_s}
               : QStringList{m_assignment.buildCommand, m_assignment.runCommand}) {
        const QString tool = toolPattern.match(command).captured(1);
        StudentProgram probe = m_program;
        probe.directory = directory.path();
        probe.buildCommand = makeProgramLookupCommand(tool);
        if (!tool.isEmpty() && probe.buildProgram({}))
            throw UserError(
                (m_assignment.isSandboxed
                     ? tr("The program \"%1\" is not to be found in the sandbox. If it is installed outside /usr, name its folder among the tools.")
                     : tr("The program \"%1\" is not installed."))
                    .arg(tool));
    }
}

void SubmissionRunner::requireRunnableFiles(const Submission &submission) const
{
    if (submission.files.isEmpty())
        return;
    QStringList names = mapFilesByName(submission.files).keys();
    const QString submittedNames = joinFirstItems(names);
    if (m_lab || m_assignment.buildCommand.contains(u"javac")) {
        if (names.filter(QRegularExpression(uR"((?i)\.java$)"_s)).isEmpty())
            throw UserError(
                tr("There is no Java source to run among these files: %1.").arg(submittedNames));
        return;
    }
    names += mapSourcesByName(submission).keys()
             + (m_assignment.starterDirectory.isEmpty()
                    ? QStringList()
                    : listFiles(m_assignment.starterDirectory).keys());
    for (const QString &argument :
         QProcess::splitCommand(m_assignment.buildCommand + u' ' + m_assignment.runCommand)) {
        const bool isPlainName =
            isSourceCode(argument) && !argument.contains(QRegularExpression(uR"([*?$=/])"_s));
        if (isPlainName && !names.contains(argument))
            throw UserError(tr("The command needs %1, which is not among these files: %2.")
                                .arg(argument, submittedNames));
    }
}

CheckResult SubmissionRunner::runCreatures(const StudentProgram &baseProgram, const Lab &lab,
                                           const Submission &submission,
                                           const Assignment &assignment, QStringList &notes,
                                           const ProgressReporter &progress)
{
    const QList<JavaSource> sources = readSubmittedJavaSources(submission);
    CheckResult result = checkCreatures(baseProgram, lab, sources, assignment, progress);
    const QStringList studentSimulators =
        findSimulatorDirectories(mapFilesByName(submission.files));
    if (countCompileFailures(result) == 0 || studentSimulators.isEmpty())
        return result;

    // The creatures may use a helper that the student added to the simulator.
    Lab studentLab = lab;
    studentLab.simulatorSources = sources;
    studentLab.simulatorSources.removeIf([&](const JavaSource &source) {
        return source.getDirectory() != studentSimulators.first();
    });
    CheckResult studentLabResult =
        checkCreatures(baseProgram, studentLab, sources, assignment, progress);
    if (studentLabResult.report.isInconclusive()
        || countCompileFailures(studentLabResult) >= countCompileFailures(result))
        return result;
    notes += tr(
        "The creatures compile only with the student's own copy of huglife/, so that one was used.");
    return studentLabResult;
}

CheckResult SubmissionRunner::runSubmission(const Submission &submission,
                                            const Assignment &assignment,
                                            const CheckOptions &options, bool defersTimeouts,
                                            QStringList &notes,
                                            const ProgressReporter &progress) const
{
    StudentProgram baseProgram = m_program;
    baseProgram.defersTimeouts = defersTimeouts;
    if (m_lab) {
        requireRunnableFiles(submission);
        return runCreatures(baseProgram, *m_lab, submission, assignment, notes, progress);
    }
    // Staging uses the rules only to detect the foxes rule set.
    const RuleSet &stagingRules = assignment.rules ? *assignment.rules : *getEditions().front();
    const auto runInCopy = [&](const std::function<void(StudentProgram &)> &stageFiles) {
        const TemporaryDirectory workspace;
        StudentProgram program = baseProgram;
        program.directory = workspace.path();
        stageFiles(program);
        return checkProgram(program, assignment, options, progress);
    };
    const auto runFiles = [&](const FilePaths &files) {
        return runInCopy([&](StudentProgram &program) {
            copyToWorkspace(files, m_assignment.starterDirectory, stagingRules, program);
        });
    };

    const bool isJavaProject = !findJavaMainClass(m_assignment.runCommand).isEmpty()
                               && !selectJavaSources(submission).isEmpty();
    const FilePaths submittedFiles = mapFilesByName(submission.files);

    CheckResult result = runFiles(submittedFiles);
    if (hasStarted(result) || submittedFiles.isEmpty())
        return result;
    requireRunnableFiles(submission);
    // The commands may expect the sources in the top-level directory, under their original names.
    if (const FilePaths sources = mapSourcesByName(submission);
        sources != submittedFiles && !sources.isEmpty())
        result = runFiles(sources);
    if (hasStarted(result) || !isJavaProject)
        return result;
    return runInCopy([&](StudentProgram &program) {
        if (const QString note =
                stageJavaProject(submission, m_program.command.last(),
                                 m_assignment.starterDirectory, stagingRules, program);
            !note.isEmpty())
            notes += note;
    });
}

} // namespace meadow
