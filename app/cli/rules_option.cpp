#include "app/cli/rules_option.h"

#include "app/cli/console.h"
#include "model/builtin/builtin_registry.h"
#include "model/core/spelling_suggestion.h"
#include "model/core/string_utils.h"
#include "model/rule_file/rule_file.h"
#include "model/rule_file/rule_linter.h"

#include <QFileInfo>

namespace meadow::cli {

void RulesOption::addOption(CommandLine &command)
{
    command.addValue("--rules", "NAME|FILE", m_value, tr("A bundled rule set, or a rule file."));
}

std::shared_ptr<const RuleSet> RulesOption::loadRuleSet(const QString &nameOrPath)
{
    if (auto builtinRules = builtin::findRuleSet(nameOrPath))
        return builtinRules;
    if (!QFileInfo::exists(nameOrPath))
        throw UserError(
            tr("There is no rule set or file \"%1\". %2")
                .arg(nameOrPath, formatSuggestion(nameOrPath, builtin::getRuleSetNames())));
    const RuleFile file = RuleFile::readFile(nameOrPath);
    std::shared_ptr<const RuleSet> rules = file.buildRuleSet(builtin::findRuleSet);
    for (const RuleDiagnostic &warning : file.listWarnings(*rules))
        printWarning(file.formatWithLocation(warning));
    return rules;
}

std::shared_ptr<const RuleSet>
RulesOption::loadRules(const std::shared_ptr<const RuleSet> &defaultRules) const
{
    return m_value ? loadRuleSet(*m_value) : defaultRules;
}

std::shared_ptr<const RuleSet>
RulesOption::loadRulesForEngine(const std::shared_ptr<const RuleSet> &defaultRules) const
{
    std::shared_ptr<const RuleSet> rules = loadRules(defaultRules);
    if (rules->hasSameEngine(*defaultRules))
        return rules;
    const std::array messagesByEngine{
        tr("\"%1\" has the rules of an automaton; run it with \"meadow-cli SIZE CYCLES SEED\"."),
        tr("\"%1\" has HugLife's kind of rules; run it with \"meadow-cli hug\".")};
    throw UserError(messagesByEngine.at(static_cast<size_t>(rules->getEngine())).arg(getValue()));
}

void RulesOption::printSpeciesWarnings(const RunConfig &config) const
{
    // An explicit initial state or --density may omit a species intentionally, so no warning is
    // printed.
    if (!m_value || builtin::findRuleSet(*m_value) || config.initialState
        || !config.densities.isEmpty())
        return;
    for (const RuleDiagnostic &warning : lintSpecies(config, builtin::findRuleSet))
        printWarning(
            RuleFile(*m_value, config.rules->getMetadata().sourceText).formatWithLocation(warning));
}

} // namespace meadow::cli
