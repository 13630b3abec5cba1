#pragma once

#include "model/assignment/assignment.h"
#include "model/rule_file/rule_document.h"
#include "tests/support/test_files.h"

/// Fixtures that simulate student programs with mutated rule files.
namespace meadow::test {

/// Returns the built-in rule set `ruleSetName` with each (from, to) pair of `replacements` applied
/// to its file text. An empty `from` prepends `to` as a line.
std::shared_ptr<const RuleSet>
makeMutantRules(const QList<std::pair<QString, QString>> &replacements,
                const QString &ruleSetName = "foxes");

/// Returns the transcript that `rules` produces for each of `runs`.
QList<ProgramOutput> generateOutputs(const std::shared_ptr<const RuleSet> &rules,
                                     const QList<RunParameters> &runs);

/// Returns the contents of tests/fixtures/`path` with each (from, to) pair of `replacements`
/// applied.
QByteArray readFixture(const QString &path,
                       const QList<std::pair<QByteArray, QByteArray>> &replacements = {});
/// Writes a minimal HugLife lab into `directory`, applying the replacements to Plip.java and
/// Clorus.java, and returns its path.
QString writeLab(const TestDirectory &testDirectory, const QString &directory,
                 const QList<std::pair<QByteArray, QByteArray>> &plipReplacements = {},
                 const QList<std::pair<QByteArray, QByteArray>> &clorusReplacements = {});

/// Applies one random mutation to the automaton rules in `document` and returns its description. It
/// edits the text and shares no code with the diagnosis search under test. Call it inside
/// rc::check.
QString applyRandomMutation(RuleDocument &document);

/// Returns the finding messages of `report`, one per line.
QString joinFindingTexts(const AnalysisReport &report);

/// Calls analyzeOutputs() for an assignment that sets only `rules`.
inline AnalysisReport compareOutputs(const QList<ProgramOutput> &outputs,
                                     const std::shared_ptr<const RuleSet> &rules)
{
    return analyzeOutputs(outputs, {rules});
}

} // namespace meadow::test
