#include "app/cli/suite_command.h"

#include "app/cli/console.h"
#include "app/cli/rules_option.h"
#include "model/analysis/wording/finding_wording.h"
#include "model/assignment/assignment.h"
#include "model/builtin/builtin_registry.h"
#include "model/core/string_utils.h"
#include "model/core/user_error.h"

namespace meadow::cli {

namespace {

class SuiteCommand
{
    Q_DECLARE_TR_FUNCTIONS(meadow::cli::SuiteCommand)

public:
    CommandLine &registerCommand(CommandLine &rootCommand)
    {
        CommandLine &command = rootCommand.addSubcommand(
            "suite", tr("Find a few small runs that expose the common mistakes."));
        m_rulesOption.addOption(command);
        command.addValue("--key", "TEXT", m_suiteKey,
                         tr("Any private text, which gives another suite."));
        return command;
    }

    int runCommand() const
    {
        const Assignment assignment{
            .rules = m_rulesOption.loadRules(builtin::getDefaultRules(Engine::Automaton)),
            .suiteKey = m_suiteKey.value_or(QString())};
        const QList<RunParameters> runs = assignment.selectRuns();
        if (runs.isEmpty())
            throw UserError(
                tr("--rules %1: HugLife has no suite, since a student's runs are random. It is checked from a trace.")
                    .arg(m_rulesOption.getValue()));

        for (const RunParameters &run : runs)
            printOutput(run.toString() + u'\n');

        const CoverageGaps coverageGaps = assignment.createAnalyzer()->findSuiteGaps(runs);
        for (const QString &rule : coverageGaps.unfiredRules)
            printWarning(tr("Never fired: %1").arg(rule));
        for (const Finding &survivingMutant : coverageGaps.survivingMutants)
            printWarning(tr("Not exposed: %1")
                             .arg(formatGroupTitle(survivingMutant.getGroup(), *assignment.rules)));
        return Success;
    }

private:
    RulesOption m_rulesOption;
    CommandLine::Value m_suiteKey;
};

} // namespace

void addSuiteCommand(CommandLine &rootCommand)
{
    const auto command = std::make_shared<SuiteCommand>();
    command->registerCommand(rootCommand).setAction([command] { return command->runCommand(); });
}

} // namespace meadow::cli
