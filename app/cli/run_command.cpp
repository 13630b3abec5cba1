#include "app/cli/run_command.h"

#include "app/cli/output_options.h"
#include "app/cli/rules_option.h"
#include "app/cli/run_arguments.h"
#include "model/builtin/builtin_registry.h"
#include "model/core/limits.h"
#include "model/core/string_utils.h"

namespace meadow::cli {

namespace {

struct AutomatonArguments
{
    void addOptions(CommandLine &command)
    {
        outputOptions.addOptions(command);
        outputOptions.addAgesOption(command);
        rulesOption.addOption(command);
    }

    RunArguments runArguments;
    OutputOptions outputOptions;
    RulesOption rulesOption;
    CommandLine::Value worldPath;
};

} // namespace

void addSimulationCommand(CommandLine &rootCommand)
{
    const auto arguments = std::make_shared<AutomatonArguments>();
    arguments->runArguments.addArguments(rootCommand);
    arguments->addOptions(rootCommand);
    rootCommand.setAction([arguments] {
        arguments->outputOptions.validateOptions();
        const RunConfig config = arguments->runArguments.makeRunConfig(
            arguments->rulesOption.loadRulesForEngine(builtin::getDefaultRules(Engine::Automaton)),
            limits::maxCliCycleCount);
        arguments->rulesOption.printSpeciesWarnings(config);
        return arguments->outputOptions.printRun(config);
    });
}

void addRunCommand(CommandLine &rootCommand)
{
    const auto arguments = std::make_shared<AutomatonArguments>();
    CommandLine &command =
        rootCommand.addSubcommand("run", RunArguments::tr("Run from a world file."));
    command.addValue(
        "--world", "FILE", arguments->worldPath,
        RunArguments::tr(
            "A grid, with or without ages, a transcript, or an .rle or .cells pattern."));
    command.addValue("--size", "N", arguments->runArguments.size,
                     RunArguments::tr("The size of a larger world to centre it in."));
    command.addValue("--cycles", "N", arguments->runArguments.cycleCount,
                     RunArguments::tr("How many cycles follow the start."));
    arguments->addOptions(command);
    command.setAction([arguments] {
        const CommandLine::Value &worldPath = arguments->worldPath;
        const CommandLine::Value &cycleCount = arguments->runArguments.cycleCount;
        if (!worldPath || !cycleCount)
            throw UserError(
                RunArguments::tr("This command needs both --world FILE and --cycles N."));
        arguments->outputOptions.validateOptions();
        RunConfig config{
            .rules = arguments->rulesOption.loadRulesForEngine(getDefaultRulesForWorld(*worldPath)),
            .cycleCount = RunArguments::parseCycleCount(*cycleCount, limits::maxCliCycleCount)};
        const CommandLine::Value &size = arguments->runArguments.size;
        applyInitialState(config, readWorldFile(*worldPath, *config.rules,
                                                size ? std::optional(RunArguments::parseSize(*size))
                                                     : std::nullopt));
        return arguments->outputOptions.printRun(config);
    });
}

} // namespace meadow::cli
