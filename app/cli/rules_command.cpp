#include "app/cli/rules_command.h"

#include "app/cli/console.h"
#include "app/cli/rules_option.h"
#include "model/builtin/builtin_registry.h"
#include "model/rule_file/rule_file.h"

namespace meadow::cli {

void addRulesCommand(CommandLine &rootCommand)
{
    const auto name = std::make_shared<CommandLine::Value>();
    CommandLine &command = rootCommand.addSubcommand(
        "rules", RulesOption::tr("List the rule sets, or print one as a file to edit."));
    command.addValue("NAME", "", *name,
                     RulesOption::tr("A bundled rule set, or a rule file to check."));
    command.setAction([name] {
        if (const CommandLine::Value &nameOrPath = *name) {
            printOutput(formatRuleFile(*RulesOption::loadRuleSet(*nameOrPath)));
            return Success;
        }
        QString listing;
        for (const auto &[key, title] : builtin::getRuleSetTitles())
            listing += key.leftJustified(16) + u' ' + title + u'\n';
        printOutput(listing);
        return Success;
    });
}

} // namespace meadow::cli
