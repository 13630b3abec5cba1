#include "app/cli/compare_command.h"

#include "app/cli/console.h"
#include "app/cli/report_options.h"
#include "app/cli/rules_option.h"
#include "app/cli/run_arguments.h"
#include "model/assignment/assignment.h"
#include "model/checking/tracer_export.h"
#include "model/core/limits.h"
#include "model/core/string_utils.h"
#include "model/core/user_error.h"

namespace meadow::cli {

namespace {

class CompareCommand
{
    Q_DECLARE_TR_FUNCTIONS(meadow::cli::CompareCommand)

public:
    CommandLine &registerCommand(CommandLine &rootCommand)
    {
        CommandLine &command = rootCommand.addSubcommand(
            "compare",
            tr("Compare one student's output with the reference, and name the mistake."));
        command.addValues("FILE", "", m_filePaths, tr("Transcripts, or HugLife traces."));
        command.addValues("--run", "SIZE CYCLES SEED", m_runArguments,
                          tr("The run that was printed. By default a file's name tells it."), 3);
        command.addValue("--world", "START", m_worldPath,
                         tr("The world that the output starts from, in place of a run."));
        command.addValue(
            "--cycles", "N", m_cycleCount,
            tr("How many cycles were run, for an output with only the last grid, or the first and the last."));
        m_reportOptions.addOptions(command);
        m_rulesOption.addOption(command);
        return command;
    }

    int runCommand() const
    {
        m_reportOptions.checkOutputs(
            m_filePaths + QStringList{m_rulesOption.getValue(), m_worldPath.value_or(QString())});
        std::shared_ptr<const RuleSet> rules = m_rulesOption.loadRules();
        QList<ProgramOutput> outputs = makeProgramOutputs();
        if (!m_runArguments.isEmpty() && (m_worldPath || m_cycleCount))
            throw UserError(tr("Give either --run, or --world and --cycles."));
        std::shared_ptr<const InitialState> initialState;
        if (m_worldPath) {
            rules = m_rulesOption.loadRulesForEngine(getDefaultRulesForWorld(*m_worldPath));
            initialState =
                std::make_shared<const InitialState>(readWorldFile(*m_worldPath, *rules).world);
        }
        for (ProgramOutput &output : outputs) {
            output.initialState = initialState;
            if (m_cycleCount)
                output.cycleCount =
                    RunArguments::parseCycleCount(*m_cycleCount, limits::maxCliCycleCount);
        }
        return m_reportOptions.printReport(analyzeOutputs(outputs, {rules}));
    }

private:
    QList<ProgramOutput> makeProgramOutputs() const
    {
        if (m_filePaths.isEmpty())
            throw UserError(tr("Name at least one file to compare."));
        const QList<RunParameters> runs = RunParameters::parseArgumentList(m_runArguments);
        if (runs.size() > 1 && runs.size() != m_filePaths.size())
            throw UserError(
                tr("--run is given %1 times. Give it once, or once for each of the %2 files.")
                    .arg(runs.size())
                    .arg(m_filePaths.size()));
        QList<ProgramOutput> outputs;
        for (const QString &path : m_filePaths) {

            outputs += {path,
                        {},
                        runs.isEmpty() ? std::nullopt
                                       : std::optional(runs.value(outputs.size(), runs.first()))};
        }
        return outputs;
    }

    QStringList m_filePaths;
    QStringList m_runArguments;
    CommandLine::Value m_worldPath;
    CommandLine::Value m_cycleCount;
    ReportOptions m_reportOptions;
    RulesOption m_rulesOption;
};

} // namespace

void addCompareCommand(CommandLine &rootCommand)
{
    const auto command = std::make_shared<CompareCommand>();
    command->registerCommand(rootCommand).setAction([command] { return command->runCommand(); });
}

void addTracerCommand(CommandLine &rootCommand)
{
    const auto directory = std::make_shared<CommandLine::Value>();
    CommandLine &command = rootCommand.addSubcommand(
        "tracer", CompareCommand::tr("Save the Java file that makes a HugLife trace."));
    command.addValue("FOLDER", "", *directory,
                     CompareCommand::tr("Where to put it; best the lab's huglife folder."));
    command.setAction([directory] {
        const CommandLine::Value &targetDirectory = *directory;
        if (!targetDirectory)
            throw UserError(CompareCommand::tr("Name the folder to save the tracer in."));
        printOutput(exportTracerFiles(*targetDirectory));
        return Success;
    });
}

} // namespace meadow::cli
