#pragma once

#include "model/builtin/edition.h"
#include "model/formats/world_file.h"

/// Registry of the bundled rule sets and worlds, by name.
namespace meadow::builtin {

/// Returns the names of the bundled rule sets, starting with the handouts' rule sets.
QStringList getRuleSetNames();
/// Returns a (name, title) pair for each bundled rule set.
QList<std::pair<QString, QString>> getRuleSetTitles();
/// Returns the bundled rule set `name`, or null if `name` is unknown.
std::shared_ptr<const RuleSet> findRuleSet(const QString &name);
/// Returns the rule set of the handout that `engine` was written for.
std::shared_ptr<const RuleSet> getDefaultRules(Engine engine);

/// Returns the names of the bundled worlds that are compatible with `rules`.
QStringList getWorldNames(const RuleSet &rules);
QString getWorldPath(const QString &name);
InitialState loadWorld(const QString &name, const RuleSet &rules);

/// Returns a configuration for `rules`. Keeps the initial state of `currentConfig` if both rule
/// sets have the same cell types, so that editions can be compared; otherwise uses a default that
/// suits `rules`.
RunConfig makeConfigForRules(const std::shared_ptr<const RuleSet> &rules,
                             const RunConfig &currentConfig);

/// Returns a (title, path) pair for each bundled lesson.
QList<std::pair<QString, QString>> getLessons();

/// Returns the command that makes a student's program print the run `config`; empty if there is
/// none.
QString formatAssignmentCommand(const RunConfig &config);

} // namespace meadow::builtin
