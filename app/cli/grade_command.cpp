#include "app/cli/grade_command.h"

#include "app/cli/console.h"
#include "app/cli/report_options.h"
#include "app/cli/rules_option.h"
#include "model/core/string_utils.h"
#include "model/core/user_error.h"
#include "model/grading/batch_grader.h"
#include "model/grading/results_directory.h"

#include <QDir>

namespace meadow::cli {

namespace {

class GradeCommand
{
    Q_DECLARE_TR_FUNCTIONS(meadow::cli::GradeCommand)

public:
    CommandLine &registerCommand(CommandLine &rootCommand)
    {
        CommandLine &command = rootCommand.addSubcommand(
            "grade", tr("Mark a whole class, and write feedback for each student."));
        command.addValue("SUBMISSIONS", "FOLDER|ZIP", m_submissionsPath,
                         tr("With a subfolder, a zip or files for each student."));
        command.addValue("--out", "DIR", m_outputDirectory,
                         tr("Where grades.csv and the pages go."));
        m_rulesOption.addOption(command);
        command.addValues(
            "--run", "SIZE CYCLES SEED", m_runs,
            tr("A run that was set. Repeat it for more; by default they are the suite."), 3);
        command.addValue("--key", "TEXT", m_suiteKey,
                         tr("The private text that the suite was made with."));
        command.addValues(
            "--weight", "NAME=WEIGHT", m_assignment.weights,
            tr("What a criterion, or each rule of a species, counts. The criteria head the last columns of grades.csv."),
            1);
        command.addValue("--build", "COMMAND", m_buildCommand,
                         tr("Builds a submission, in the sandbox's shell."));
        command.addValue("--command", "COMMAND", m_command,
                         tr("Runs it there. Without this, only handed-in output is read."));
        command.addValue("--lab", "FOLDER", m_labDirectory,
                         tr("In place of both: run the students' creatures in this HugLife lab."));
        command.addValue("--starter", "FOLDER", m_starterDirectory,
                         tr("Files to add to each submission."));
        command.addValues("--tools", "FOLDER", m_assignment.toolDirectories,
                          tr("A folder outside /usr that the sandbox may read, such as a JDK."), 1);
        command.addValue("--class-path", "PATH", m_classPath,
                         tr("Java libraries that the programs need."));
        command.addValue("--timeout", "SECONDS", m_timeout, tr("For each run; 10 by default."));
        command.addValue("--memory", "MB", m_memoryMegabytes,
                         tr("For each program; 1024 by default."));
        command.addFlag("--no-sandbox", m_isSandboxDisabled,
                        tr("Run students' programs with all your own rights."));
        return command;
    }

    int runCommand() const
    {
        const GradingRequest request = makeRequest();
        const ProgressReporter progress = makeInterruptibleProgress(true);
        const BatchGrader grader(request, progress);

        Gradebook gradebook = grader.getGradebook();
        try {
            grader.gradeAllSubmissions(
                [&](int index, const Grade &grade) { gradebook.grades[index] = grade; }, progress);
        } catch (const CancelledException &) {
            // Partial results must not overwrite the results of an earlier complete run.
            saveResults(gradebook, hasResults(request.resultsDirectory)
                                       ? getInterruptedDirectory(request.resultsDirectory)
                                       : request.resultsDirectory);
            throw;
        }
        saveResults(gradebook, request.resultsDirectory);
        return Success;
    }

private:
    static void saveResults(const Gradebook &gradebook, const QString &directory)
    {
        if (const QString backupNote = saveGradebook(gradebook, directory); !backupNote.isEmpty())
            printWarning(backupNote);
        std::ranges::for_each(gradebook.listWarnings(), printWarning);
        if (gradebook.countSourceOnlyGrades() > 0)
            printWarning(
                gradebook.runs.isEmpty()
                    ? tr("To run them, add --lab FOLDER, with your copy of the lab.")
                    : tr("To run them, add: --build \"javac *.java\" --command \"java Simulation\""));
        printOutput((gradebook.formatSummary() + u' ' + gradebook.editionNote).trimmed() + u'\n'
                    + tr("The marks are in %1.")
                          .arg(QDir::toNativeSeparators(QDir(directory).filePath(u"grades.csv"_s)))
                    + u'\n');
    }

    GradingRequest makeRequest() const
    {
        if (!m_submissionsPath || !m_outputDirectory || m_outputDirectory->isEmpty())
            throw UserError(tr(
                "This command needs the submissions and a folder for the results, as in \"meadow-cli grade class.zip --out marks\"."));
        if (m_labDirectory && m_command)
            throw UserError(tr("Give either --lab or --command."));
        Assignment assignment = m_assignment;

        assignment.rules = m_rulesOption.loadRules();
        assignment.runs = RunParameters::parseArgumentList(m_runs);
        assignment.suiteKey = m_suiteKey.value_or(QString());
        assignment.buildCommand = m_buildCommand.value_or(QString());
        assignment.runCommand = m_command.value_or(QString());
        assignment.labPath = m_labDirectory.value_or(QString());
        assignment.starterDirectory = m_starterDirectory.value_or(QString());
        assignment.classPath = m_classPath.value_or(QString());
        assignment.resourceLimits.timeoutSeconds = parseTimeout(m_timeout);
        if (m_memoryMegabytes)
            assignment.resourceLimits.maxMemoryBytes =
                parseInteger(*m_memoryMegabytes, u"--memory"_s, 1, 1 << 20) << 20;
        assignment.isSandboxed = !m_isSandboxDisabled;
        return {assignment, *m_submissionsPath, *m_outputDirectory};
    }

    Assignment m_assignment;
    QStringList m_runs;
    CommandLine::Value m_submissionsPath;
    CommandLine::Value m_outputDirectory;
    CommandLine::Value m_suiteKey;
    CommandLine::Value m_buildCommand;
    CommandLine::Value m_command;
    CommandLine::Value m_labDirectory;
    CommandLine::Value m_starterDirectory;
    CommandLine::Value m_classPath;
    CommandLine::Value m_timeout;
    CommandLine::Value m_memoryMegabytes;
    bool m_isSandboxDisabled = false;
    RulesOption m_rulesOption;
};

} // namespace

void addGradeCommand(CommandLine &rootCommand)
{
    const auto command = std::make_shared<GradeCommand>();
    command->registerCommand(rootCommand).setAction([command] { return command->runCommand(); });
}

} // namespace meadow::cli
