#include "app/cli/sweep_command.h"

#include "app/cli/console.h"
#include "app/cli/rules_option.h"
#include "app/cli/run_arguments.h"
#include "model/builtin/builtin_registry.h"
#include "model/core/limits.h"
#include "model/core/spelling_suggestion.h"
#include "model/core/string_utils.h"
#include "model/sweep/sweep_csv_writer.h"

#include <QThreadPool>

namespace meadow::cli {

namespace {

class SweepCommand
{
    Q_DECLARE_TR_FUNCTIONS(meadow::cli::SweepCommand)

public:
    CommandLine &registerCommand(CommandLine &rootCommand)
    {
        CommandLine &command = rootCommand.addSubcommand(
            "sweep",
            tr("Run many seeds, over a range of sizes or of a number in the rules, and print CSV."));
        m_rulesOption.addOption(command);
        command.addValue("--world", "NAME|FILE", m_world,
                         tr("Start each run from this world, and not from a random one."));
        command.addValue("--size", "N", m_runArguments.size,
                         tr("The width and height of the world; 30 by default."));
        command.addValue("--cycles", "N", m_runArguments.cycleCount,
                         tr("How long each run is; 200 by default."));
        command.addValue("--seeds", "N", m_seedCount,
                         tr("How many runs there are at each value; 100 by default."));
        command.addValue("--seed", "S", m_runArguments.seed, tr("The first seed; 1 by default."));
        command.addValues(
            "--vary", "NAME=VALUES", m_parameterRanges,
            tr("As in size=10,20,40 or fox.rule3=3:8 or clorus.move_energy=-0.1:0:0.02. Give it twice to run every pair of values."),
            1);
        command.addFlag("--list", m_listsParameters, tr("List the numbers that can be varied."));
        command.addValue(
            "--table", "NAME", m_tableName,
            tr("summary, which is the default; runs; spread; populations; or, for two parameters, heatmap."));
        command.addValue("--threads", "N", m_threadCount, tr("By default, one for each core."));
        return command;
    }

    int runCommand() const
    {
        SweepConfig sweepConfig{makeRunConfig(), static_cast<int>(parseInteger(
                                                     m_seedCount.value_or(u"100"_s), u"--seeds"_s,
                                                     1, limits::maxSweepSeedCount))};
        const QList<SweepParameter> parameters = SweepParameter::listParameters(sweepConfig.config);
        QStringList keys;
        for (const SweepParameter &parameter : parameters) {
            keys += parameter.key;
            if (m_listsParameters)
                printOutput(parameter.key.leftJustified(28) + u' ' + parameter.label + u'\n');
        }
        if (m_listsParameters)
            return Success;
        for (const QString &range : m_parameterRanges)
            sweepConfig.axes += {parameters.at(findChoiceIndex(
                                     u"--vary"_s, range.section(u'=', 0, 0).trimmed(), keys)),
                                 parseSweepValues(range.section(u'=', 1))};
        const auto table = static_cast<SweepTable>(
            findChoiceIndex(u"--table"_s, m_tableName.value_or(u"summary"_s), getSweepTableKeys()));
        if (!isSweepTableAvailable(table, sweepConfig))
            throw UserError(tr("--table heatmap needs two --vary options."));
        if (m_threadCount)
            QThreadPool::globalInstance()->setMaxThreadCount(
                static_cast<int>(parseInteger(*m_threadCount, u"--threads"_s, 1, 1024)));
        const ProgressReporter progress = makeInterruptibleProgress(true);
        const SweepResults results(sweepConfig, progress);
        writeToStandardOutput([&](QIODevice &device) {
            writeSweepCsv(results, table, device, makeInterruptibleProgress());
        });
        return Success;
    }

private:
    static qsizetype findChoiceIndex(const QString &option, const QString &value,
                                     const QStringList &choices)
    {
        if (!choices.contains(value))
            throw UserError(tr("%1 has no choice \"%2\". %3")
                                .arg(option, value, formatSuggestion(value, choices)));
        return choices.indexOf(value);
    }

    RunConfig makeRunConfig() const
    {
        const QString world = m_world.value_or(QString());
        const bool isHugLifeWorld =
            world.endsWith(u".world")
            || builtin::getWorldNames(*builtin::getDefaultRules(Engine::HugLife)).contains(world);
        const std::optional<int> size =
            m_runArguments.size ? std::optional(RunArguments::parseSize(*m_runArguments.size))
                                : std::nullopt;
        RunConfig config{m_rulesOption.loadRules(isHugLifeWorld
                                                     ? builtin::getDefaultRules(Engine::HugLife)
                                                     : getDefaultRulesForWorld(world)),
                         size.value_or(30),
                         RunArguments::parseCycleCount(m_runArguments.cycleCount.value_or(u"200"_s),
                                                       limits::maxCliCycleCount),
                         RunConfig::parseSeed(m_runArguments.seed.value_or(u"1"_s))};
        if (m_world && world != u"random")
            applyInitialState(
                config, readWorldFile(resolveWorldPath(world, *config.rules), *config.rules, size));
        return config;
    }

    RulesOption m_rulesOption;
    RunArguments m_runArguments;
    CommandLine::Value m_world;
    CommandLine::Value m_seedCount;
    QStringList m_parameterRanges;
    CommandLine::Value m_tableName;
    CommandLine::Value m_threadCount;
    bool m_listsParameters = false;
};

} // namespace

void addSweepCommand(CommandLine &rootCommand)
{
    const auto command = std::make_shared<SweepCommand>();
    command->registerCommand(rootCommand).setAction([command] { return command->runCommand(); });
}

} // namespace meadow::cli
