#pragma once

#include "app/cli/command_line.h"
#include "model/simulation/rule_set.h"

namespace meadow::cli {

/// The option `--rules NAME|FILE`.
class RulesOption
{
    Q_DECLARE_TR_FUNCTIONS(meadow::cli::RulesOption)

public:
    void addOption(CommandLine &command);
    bool isSet() const { return m_value.has_value(); }
    /// Returns the name or path from the command line, or an empty string if the option is unset.
    QString getValue() const { return m_value.value_or(QString()); }

    /// Loads the rule set that the option names, or returns `defaultRules` if it is unset. Prints a
    /// rule file's warnings to stderr. Throws UserError.
    std::shared_ptr<const RuleSet>
    loadRules(const std::shared_ptr<const RuleSet> &defaultRules = nullptr) const;
    /// Like loadRules(), but throws UserError if the rule set's engine differs from that of
    /// `defaultRules`.
    std::shared_ptr<const RuleSet>
    loadRulesForEngine(const std::shared_ptr<const RuleSet> &defaultRules) const;

    /// If the option names a rule file and `config` has a random start, prints a warning to stderr
    /// for each species that can never appear.
    void printSpeciesWarnings(const RunConfig &config) const;

    static std::shared_ptr<const RuleSet> loadRuleSet(const QString &nameOrPath);

private:
    CommandLine::Value m_value;
};

} // namespace meadow::cli
