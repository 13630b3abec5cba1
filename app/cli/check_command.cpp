#include "app/cli/check_command.h"

#include "app/cli/console.h"
#include "app/cli/output_guard.h"
#include "app/cli/report_options.h"
#include "app/cli/rules_option.h"
#include "model/builtin/builtin_registry.h"
#include "model/checking/handout_living.h"
#include "model/checking/lab_check.h"
#include "model/checking/program_check.h"
#include "model/core/string_utils.h"
#include "model/core/temporary_directory.h"
#include "model/core/user_error.h"
#include "model/formats/trace_reader.h"
#include "model/grading/gradescope_results.h"
#include "model/grading/scoring/scoring.h"
#include "model/io/file_utils.h"

namespace meadow::cli {

namespace {

class CheckCommand
{
    Q_DECLARE_TR_FUNCTIONS(meadow::cli::CheckCommand)

public:
    CommandLine &registerCommand(CommandLine &rootCommand)
    {
        CommandLine &command = rootCommand.addSubcommand(
            "check", tr("Run your own program on the suite, and say what is wrong with it."));
        command.addTrailingArguments(
            m_command,
            tr("After -- comes your command. It gets SIZE CYCLES SEED as arguments, or at {size}, {cycles} and {seed}."));
        command.addValue("--build", "COMMAND", m_buildCommand,
                         tr("What to run first, as in \"javac *.java\"."));
        command.addValue("--lab", "FOLDER", m_labDirectory,
                         tr("In place of a command: check the creatures of a HugLife lab."));
        command.addValue(
            "--input", "TEXT", m_input,
            tr("The program's standard input, with {world}, {cycles} and \\n replaced."));
        command.addValue("--class-path", "PATH", m_classPath,
                         tr("Java libraries that the program needs."));
        command.addValue("--trace-output", "FILE", m_traceOutputPath,
                         tr("Keep a trace of the HugLife creatures in this file."));
        m_rulesOption.addOption(command);
        command.addValues("--run", "SIZE CYCLES SEED", m_runs,
                          tr("A run to use in place of the suite. Repeat it for more."), 3);
        command.addValue("--key", "TEXT", m_suiteKey,
                         tr("Any private text, which gives another suite."));
        command.addValue("--timeout", "SECONDS", m_timeout, tr("For each run; 10 by default."));
        m_reportOptions.addOptions(command);
        command.addValue("--gradescope", "OUT", m_gradescopePath,
                         tr("Write Gradescope's results.json."));
        command.addValues(
            "--weight", "NAME=WEIGHT", m_weights,
            tr("For Gradescope: what a criterion, or each rule of a species, counts."), 1);
        return command;
    }

    int runCommand()
    {
        checkOutputPaths();
        if (m_command.isEmpty() != m_labDirectory.has_value())
            throw UserError(tr(
                "Give either a command, as in \"meadow-cli check -- java Simulation\", or --lab FOLDER."));
        const Assignment assignment = makeAssignment();
        StudentProgram program = makeUserProgram(assignment, u"."_s);
        program.command = m_command;
        const ProgressReporter progress = makeInterruptibleProgress();
        CheckOptions options = makeCheckOptions(assignment);
        options.limitPolicy = m_gradescopePath ? LimitPolicy::Continue : LimitPolicy::Abort;
        const CheckResult checkResult = m_labDirectory
                                            ? checkLab(program, assignment, progress)
                                            : checkCommand(program, assignment, options, progress);
        if (m_gradescopePath) {
            saveAtomically(*m_gradescopePath,
                           formatGradescopeResults(checkResult, assignment, options.runs.size()));
            m_hasWrittenResults = true;
        }
        return m_reportOptions.printReport(checkResult.getFeedback());
    }

    /// Writes `message` to results.json. Without that file, Gradescope reports only that the
    /// autograder failed.
    void reportFailure(const QString &message) const
    {
        if (!m_gradescopePath || m_hasWrittenResults)
            return;
        try {
            checkResultsPath(*m_gradescopePath);
            saveAtomically(*m_gradescopePath, formatGradescopeFailure(message));
        } catch (const UserError &error) {
            if (error.getMessage() != message)
                printWarning(error.getMessage());
        }
    }

private:
    QStringList listInputs() const { return m_command + QStringList{m_rulesOption.getValue()}; }

    void checkResultsPath(const QString &path) const
    {
        checkOutputPath(u"--gradescope"_s, path, listInputs(), isGradescopeResults);
    }

    void checkOutputPaths() const
    {
        m_reportOptions.checkOutputs(listInputs());
        if (m_gradescopePath)
            checkResultsPath(*m_gradescopePath);
        if (m_traceOutputPath)
            checkOutputPath(u"--trace-output"_s, *m_traceOutputPath, listInputs(),
                            [](const QByteArray &fileHeader) {
                                return isTraceText(QString::fromUtf8(fileHeader));
                            });
    }

    Assignment makeAssignment() const
    {
        Assignment assignment{.weights = m_weights};
        if (!m_labDirectory)
            assignment.rules = m_rulesOption.loadRules(builtin::getDefaultRules(Engine::Automaton));
        else if (m_rulesOption.isSet())
            assignment.rules =
                m_rulesOption.loadRulesForEngine(builtin::getDefaultRules(Engine::HugLife));
        const bool takesRuns = assignment.takesRuns();
        if (!takesRuns && !m_runs.isEmpty())
            throw UserError(
                tr("--run %1 does not apply: HugLife is checked from a trace, so it takes no runs.")
                    .arg(m_runs.mid(0, 3).join(u' ')));
        if (takesRuns && m_traceOutputPath)
            throw UserError(tr("--trace-output goes only with HugLife's rules."));
        // makeRubric() throws for an invalid weight before the student's program runs.
        if (assignment.rules)
            makeRubric(assignment);
        assignment.resourceLimits = {parseTimeout(m_timeout)};
        assignment.runs = RunParameters::parseArgumentList(m_runs);
        assignment.suiteKey = m_suiteKey.value_or(QString());
        assignment.buildCommand = m_buildCommand.value_or(QString());
        assignment.input = m_input;
        assignment.labPath = m_labDirectory.value_or(QString());
        assignment.classPath = m_classPath.value_or(QString());
        return assignment;
    }

    CheckResult checkLab(const StudentProgram &baseProgram, const Assignment &assignment,
                         const ProgressReporter &progress) const
    {
        const Lab lab = readLab(assignment.labPath);
        CheckResult checkResult = checkUserLab(baseProgram, lab, assignment, progress);
        if (!m_traceOutputPath)
            return checkResult;
        try {
            saveAtomically(*m_traceOutputPath, recordLabTrace(baseProgram, lab, progress).toUtf8());
            checkResult.addWarning(tr("A trace of your creatures in a crowded world is in %1.")
                                       .arg(*m_traceOutputPath));
        } catch (const UserError &error) {
            printWarning(error.getMessage());
        }
        return checkResult;
    }

    CheckResult checkCommand(const StudentProgram &userProgram, const Assignment &assignment,
                             const CheckOptions &options, const ProgressReporter &progress) const
    {
        const TemporaryDirectory workspace;
        CheckResult checkResult =
            checkProgram(prepareUserProgram(userProgram, assignment.buildCommand, *assignment.rules,
                                            workspace, progress),
                         assignment, options, progress);
        if (m_traceOutputPath) {
            // Repeats the comparison so that the findings cite line numbers in the saved trace
            // file.
            ProgramOutput &trace = checkResult.outputs.first();
            saveAtomically(*m_traceOutputPath, trace.pastedText.toUtf8());
            trace.name = *m_traceOutputPath;
            trace.isTransient = false;
            checkResult.report = analyzeOutputs(checkResult.outputs, assignment, progress);
        }
        return checkResult;
    }

    QStringList m_command;
    QStringList m_runs;
    QStringList m_weights;
    CommandLine::Value m_buildCommand;
    CommandLine::Value m_labDirectory;
    CommandLine::Value m_suiteKey;
    CommandLine::Value m_timeout;
    CommandLine::Value m_gradescopePath;
    CommandLine::Value m_input;
    CommandLine::Value m_classPath;
    CommandLine::Value m_traceOutputPath;
    bool m_hasWrittenResults = false;
    RulesOption m_rulesOption;
    ReportOptions m_reportOptions;
};

} // namespace

void addCheckCommand(CommandLine &rootCommand)
{
    const auto command = std::make_shared<CheckCommand>();
    CommandLine &commandLine = command->registerCommand(rootCommand);
    commandLine.setAction([command] { return command->runCommand(); });
    commandLine.setFailureHandler(
        [command](const QString &message) { command->reportFailure(message); });
}

} // namespace meadow::cli
