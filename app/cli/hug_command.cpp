#include "app/cli/hug_command.h"

#include "app/cli/console.h"
#include "app/cli/output_options.h"
#include "app/cli/rules_option.h"
#include "app/cli/run_arguments.h"
#include "model/builtin/builtin_registry.h"
#include "model/core/limits.h"
#include "model/core/string_utils.h"
#include "model/formats/huglife_world_format.h"

namespace meadow::cli {

namespace {

constexpr int defaultLabCycleCount = 1000;

class HugCommand
{
    Q_DECLARE_TR_FUNCTIONS(meadow::cli::HugCommand)

public:
    CommandLine &registerCommand(CommandLine &rootCommand)
    {
        CommandLine &command = rootCommand.addSubcommand("hug", tr("Run HugLife."));
        command.addValue("WORLD", "", m_world,
                         tr("samplesolo, sampleplip, strugggz, random, or a .world file."));
        command.addValue("--size", "N", m_runArguments.size,
                         tr("The width and height of the world."));
        command.addValue("--cycles", "N", m_runArguments.cycleCount,
                         tr("How many cycles to run; the lab's 1000 by default."));
        command.addValue("--seed", "S", m_runArguments.seed,
                         tr("Any Java long. Without it, one is picked and named."));
        command.addValues("--density", "NAME=SHARE", m_densities,
                          tr("For a random world, as in plip=0.4. Repeat it for each kind."), 1);
        m_outputOptions.addOptions(command);
        m_outputOptions.addTraceOption(command);
        m_rulesOption.addOption(command);
        return command;
    }

    int runCommand() const
    {
        m_outputOptions.validateOptions();
        if (!m_world)
            throw UserError(tr("The world is missing, as in \"meadow-cli hug strugggz\"."));
        RunConfig config{
            m_rulesOption.loadRulesForEngine(builtin::getDefaultRules(Engine::HugLife))};
        const std::optional<int> size =
            m_runArguments.size ? std::optional(RunArguments::parseSize(*m_runArguments.size))
                                : std::nullopt;
        config.size = size.value_or(labWorldSize);
        config.cycleCount = m_runArguments.cycleCount
                                ? RunArguments::parseCycleCount(*m_runArguments.cycleCount,
                                                                limits::maxCliCycleCount)
                                : defaultLabCycleCount;
        if (m_runArguments.seed)
            config.seed = RunConfig::parseSeed(*m_runArguments.seed);

        if (*m_world == u"random")
            config.densities = parseDensities(*config.rules);
        else if (m_densities.isEmpty())
            applyInitialState(config, readWorldFile(resolveWorldPath(*m_world, *config.rules),
                                                    *config.rules, size));
        else
            throw UserError(tr("--density goes only with the world \"random\"."));
        config.seed = RunArguments::resolveSeed(m_runArguments.seed);
        m_rulesOption.printSpeciesWarnings(config);
        return m_outputOptions.printRun(config);
    }

private:
    Densities parseDensities(const RuleSet &rules) const
    {
        Densities densities;
        double totalFraction = 0;
        for (const QString &text : m_densities) {
            const QString name = text.section(u'=', 0, 0);
            const auto cellType =
                std::ranges::find_if(rules.getCellTypes(), [&](const CellType &candidate) {
                    return name.compare(candidate.name, Qt::CaseInsensitive) == 0
                           || (name == u"wall" && candidate.category == CellType::Category::Wall);
                });
            bool isNumber = false;
            const double fraction = text.section(u'=', 1).toDouble(&isNumber);
            if (cellType == rules.getCellTypes().end() || cellType->isEmpty() || !isNumber
                || !(fraction >= 0))
                throw UserError(
                    tr("--density must be a creature or \"wall\", and a fraction from 0 to 1, as in plip=0.4; not \"%1\".")
                        .arg(text));
            totalFraction += fraction - densities.value(cellType->symbol);
            densities.insert(cellType->symbol, fraction);
        }
        if (totalFraction > 1 + 1e-9)
            throw UserError(
                tr("The --density values add up to %1, which is more than 1.").arg(totalFraction));
        return densities;
    }

    CommandLine::Value m_world;
    QStringList m_densities;
    RunArguments m_runArguments;
    OutputOptions m_outputOptions;
    RulesOption m_rulesOption;
};

} // namespace

void addHugCommand(CommandLine &rootCommand)
{
    const auto command = std::make_shared<HugCommand>();
    command->registerCommand(rootCommand).setAction([command] { return command->runCommand(); });
}

} // namespace meadow::cli
