#include "model/builtin/builtin_registry.h"

#include "model/builtin/edition.h"
#include "model/core/limits.h"
#include "model/core/string_utils.h"
#include "model/rule_file/rule_compiler.h"
#include "model/rule_file/rule_file.h"

#include <mutex>

namespace meadow::builtin {

namespace {

std::shared_ptr<const RuleSet> compileEdition(const Edition &edition)
{
    if (edition.makeRules)
        return edition.makeRules();
    const QString text =
        LineReader(u":/rules/%1.toml"_s.arg(edition.name), limits::maxRuleFileBytes).readAll();
    return compileRules(RuleFile(edition.name, text).getDocument(), text, false);
}

} // namespace

QStringList getRuleSetNames()
{
    QStringList names;
    for (const Edition &edition : getAllEditions())
        names += edition.name;
    return names;
}

QList<std::pair<QString, QString>> getRuleSetTitles()
{
    QList<std::pair<QString, QString>> titles;
    for (const QString &name : getRuleSetNames())
        titles += {name, findRuleSet(name)->getDisplayTitle()};
    return titles;
}

std::shared_ptr<const RuleSet> findRuleSet(const QString &name)
{
    const std::vector<Edition> &editions = getAllEditions();
    const auto edition = std::ranges::find(editions, name, &Edition::name);
    if (edition == editions.end())
        return nullptr;
    // Each rule set is compiled on first use, since a short command needs only one rule set.
    static std::vector<std::pair<std::once_flag, std::shared_ptr<const RuleSet>>> cache(
        editions.size());
    auto &entry = cache[edition - editions.begin()];
    std::call_once(entry.first, [&] { entry.second = compileEdition(*edition); });
    return entry.second;
}

std::shared_ptr<const RuleSet> getDefaultRules(Engine engine)
{
    constexpr std::array names{defaultAutomatonName, defaultHugLifeName};
    return findRuleSet(names.at(static_cast<size_t>(engine)));
}

QStringList getWorldNames(const RuleSet &rules)
{
    const auto hasCellType = [&](const QString &name) {
        return std::ranges::count(rules.getCellTypes(), name, &CellType::name) > 0;
    };
    if (getWorldFormat(rules).acceptsPath(getWorldPath(u"samplesolo"_s)) && hasCellType(u"plip"_s)
        && hasCellType(u"clorus"_s) && hasCellType(u"samplecreature"_s))
        return {u"samplesolo"_s, u"sampleplip"_s, u"strugggz"_s};
    return {};
}

QString getWorldPath(const QString &name)
{
    return u":/worlds/%1.world"_s.arg(name);
}

InitialState loadWorld(const QString &name, const RuleSet &rules)
{
    return readWorldFile(getWorldPath(name), rules).world;
}

QList<std::pair<QString, QString>> getLessons()
{
    return {{QCoreApplication::translate("meadow::BuiltinRegistry",
                                         "Every Rule of Foxes, Rabbits and Grass"),
             u":/lessons/foxes.meadow"_s},
            {QCoreApplication::translate("meadow::BuiltinRegistry", "Every Rule of HugLife"),
             u":/lessons/huglife.meadow"_s}};
}

RunConfig makeConfigForRules(const std::shared_ptr<const RuleSet> &rules,
                             const RunConfig &currentConfig)
{
    const auto getIdentity = [](const CellType &cellType) {
        return std::pair(cellType.symbol, cellType.category);
    };
    if (currentConfig.rules
        && std::ranges::equal(currentConfig.rules->getCellTypes(), rules->getCellTypes(), {},
                              getIdentity, getIdentity)) {
        return {rules,
                currentConfig.size,
                currentConfig.cycleCount,
                currentConfig.seed,
                currentConfig.initialState,
                currentConfig.densities};
    }
    RunConfig config{rules, 20, 100, 1};
    // Uses a bundled world only for three living types, since the lab's worlds contain no
    // additional species.
    const QStringList worldNames = getWorldNames(*config.rules);
    if (!worldNames.isEmpty() && config.rules->getLivingTypeIndices().size() == 3) {
        config.initialState =
            std::make_shared<InitialState>(loadWorld(worldNames.last(), *config.rules));
        config.size = config.initialState->size;
    }
    return config;
}

QString formatAssignmentCommand(const RunConfig &config)
{
    if (config.initialState || config.edits || config.rules->getMetadata().isModified)
        return {};
    const QString &pattern = getEdition(*config.rules).commandPattern;
    return pattern.isEmpty()
               ? pattern
               : pattern.arg(QString::number(config.size), QString::number(config.cycleCount),
                             QString::number(config.seed));
}

} // namespace meadow::builtin
