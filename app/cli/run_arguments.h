#pragma once

#include "app/cli/command_line.h"
#include "model/formats/world_file.h"

namespace meadow::cli {

/// The positional arguments `SIZE CYCLES [SEED]`, in the order that the assignment's program takes
/// them.
class RunArguments
{
    Q_DECLARE_TR_FUNCTIONS(meadow::cli::RunArguments)

public:
    void addArguments(CommandLine &command);

    /// Throws UserError if a number is missing or invalid.
    RunConfig makeRunConfig(std::shared_ptr<const RuleSet> rules, int maxCycleCount) const;

    static int parseSize(const QString &text);
    static int parseCycleCount(const QString &text, int maxCycleCount);
    /// Parses `text`. If it is unset, generates a random seed and prints it to stderr.
    static qint64 resolveSeed(const CommandLine::Value &text);

    CommandLine::Value size;
    CommandLine::Value cycleCount;
    CommandLine::Value seed;
};

/// Returns the default automaton rule set for the file at `worldPath`.
std::shared_ptr<const RuleSet> getDefaultRulesForWorld(const QString &worldPath);
/// Resolves a built-in world name, with or without the ".world" suffix as in the lab, or a file
/// path. For a name with the suffix, an existing file takes precedence.
QString resolveWorldPath(const QString &world, const RuleSet &rules);

/// Sets the initial state and size of `config` from `parseResult`, and prints the parser's
/// warnings.
void applyInitialState(RunConfig &config, WorldParseResult parseResult);

} // namespace meadow::cli
