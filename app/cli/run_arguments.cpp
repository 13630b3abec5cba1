#include "app/cli/run_arguments.h"

#include "app/cli/console.h"
#include "model/builtin/builtin_registry.h"
#include "model/core/limits.h"
#include "model/core/string_utils.h"
#include "model/core/user_error.h"
#include "model/formats/pattern_reader.h"

#include <QFileInfo>

namespace meadow::cli {

void RunArguments::addArguments(CommandLine &command)
{
    command.addValue("SIZE", "", size, tr("The width and height of the world, edges included."));
    command.addValue("CYCLES", "", cycleCount, tr("How many cycles follow the start."));
    command.addValue("SEED", "", seed, tr("Any Java long. Without it, one is picked and named."));
}

RunConfig RunArguments::makeRunConfig(std::shared_ptr<const RuleSet> rules, int maxCycleCount) const
{
    if (!size)
        throw UserError(tr("SIZE and CYCLES are missing, as in \"%1 5 3 12349893\".")
                            .arg(QCoreApplication::applicationName()));
    const int gridSize = parseSize(*size);
    if (!cycleCount)
        throw UserError(tr("The number of cycles is missing after the size."));
    return {std::move(rules), gridSize, parseCycleCount(*cycleCount, maxCycleCount),
            resolveSeed(seed)};
}

int RunArguments::parseSize(const QString &text)
{
    return static_cast<int>(parseInteger(text, tr("The size"), 1, limits::maxGridSize));
}

int RunArguments::parseCycleCount(const QString &text, int maxCycleCount)
{
    return static_cast<int>(parseInteger(text, tr("The number of cycles"), 0, maxCycleCount));
}

qint64 RunArguments::resolveSeed(const CommandLine::Value &text)
{
    if (text)
        return RunConfig::parseSeed(*text);
    const qint64 generatedSeed = RunConfig::generateSeed();
    printWarning(tr("No seed was given, so this run uses the seed %1.").arg(generatedSeed));
    return generatedSeed;
}

std::shared_ptr<const RuleSet> getDefaultRulesForWorld(const QString &worldPath)
{
    return isPatternFile(worldPath) ? builtin::findRuleSet(patternRulesName)
                                    : builtin::getDefaultRules(Engine::Automaton);
}

QString resolveWorldPath(const QString &world, const RuleSet &rules)
{
    const QString name = world.endsWith(u".world") ? world.chopped(6) : world;
    const bool isExistingFile = QFileInfo::exists(world) && !QFileInfo(world).isDir();
    if (builtin::getWorldNames(rules).contains(name) && (name == world || !isExistingFile))
        return builtin::getWorldPath(name);
    if (!QFileInfo::exists(world))
        throw UserError(
            RunArguments::tr("There is no file \"%1\", and the worlds with a name are: %2.")
                .arg(world, (builtin::getWorldNames(rules) << u"random"_s).join(u", "_s)));
    return world;
}

void applyInitialState(RunConfig &config, WorldParseResult parseResult)
{
    std::ranges::for_each(parseResult.warnings, printWarning);
    config.size = parseResult.world.size;
    config.initialState = std::make_shared<InitialState>(std::move(parseResult.world));
}

} // namespace meadow::cli
