#include "tests/support/mutant_fixtures.h"

#include "model/analysis/wording/finding_wording.h"
#include "model/builtin/builtin_registry.h"
#include "model/rule_file/rule_file.h"
#include "tests/support/generators.h"
#include "tests/support/simulation_helpers.h"

#include <QDir>
#include <QRegularExpression>

namespace meadow::test {

namespace {

QString pickRandomString(const QStringList &options)
{
    return options.at(generateInt(0, static_cast<int>(options.size()) - 1));
}

/// Replaces one random match of `pattern` in `text`, if there is one.
void replaceRandomMatch(QString &text, const QString &pattern,
                        const std::function<QString(const QString &)> &makeReplacement)
{
    QList<QRegularExpressionMatch> matches;
    for (const QRegularExpressionMatch &match : QRegularExpression(pattern).globalMatch(text))
        matches += match;
    if (matches.isEmpty())
        return;
    const QRegularExpressionMatch match =
        matches.at(generateInt(0, static_cast<int>(matches.size()) - 1));
    text.replace(match.capturedStart(), match.capturedLength(), makeReplacement(match.captured()));
}

void mutateCondition(QString &condition, const QStringList &countVariables)
{
    const QMap<QString, QString> toggledStrictness{
        {">", ">="}, {">=", ">"}, {"<", "<="}, {"<=", "<"}};
    const QMap<QString, QString> reversedOperators{
        {">", "<"}, {">=", "<="}, {"<", ">"}, {"<=", ">="}};
    switch (generateInt(0, 7)) {
    case 0:
    case 1:
        replaceRandomMatch(condition, R"(\d+(?!\*))", [](const QString &number) {
            return QString::number(
                std::max(0, number.toInt() + pickRandomString({"-1", "1", "1", "2"}).toInt()));
        });
        break;
    case 2:
        replaceRandomMatch(condition, "[<>]=?", [&](const QString &comparisonOperator) {
            return toggledStrictness.value(comparisonOperator);
        });
        break;
    case 3:
        replaceRandomMatch(condition, "[<>]=?", [&](const QString &comparisonOperator) {
            return reversedOperators.value(comparisonOperator);
        });
        break;
    case 4:
        replaceRandomMatch(condition, "#.",
                           [&](const QString &) { return pickRandomString(countVariables); });
        break;
    case 5:
        condition.replace(QRegularExpression(R"((#.)([<>]=?)(\d)\*(#.))"), R"(\3*\1\2\4)");
        replaceRandomMatch(condition, " and ", [](const QString &) { return " or "; });
        break;
    default:
        condition += pickRandomString({" and ", " or "}) + pickRandomString(countVariables)
                     + pickRandomString({">0", "<1", ">2", "<3"});
    }
}

QString mutateLoopOptions(RuleDocument &document)
{
    const QString countSelfValue = document.values.value("count_self") == "true" ? "false" : "true";
    const QString mutation = pickRandomString(
        {"count_self=" + countSelfValue, "neighbors=four", "neighbors=NW N NE W E SW S",
         "neighbors=NW N W", "update=in place", "update=in place;in_place_from=2",
         "edges=live;start_edges_empty=true", "edges=wrap", "start_order=columns",
         "start_draws_on_edges=true", "start_draw_per_test=true", "start_draw=nextFloat"});
    for (const QString &setting : mutation.split(';'))
        document.values[setting.section('=', 0, 0)] = setting.section('=', 1);
    return mutation;
}

} // namespace

std::shared_ptr<const RuleSet>
makeMutantRules(const QList<std::pair<QString, QString>> &replacements, const QString &ruleSetName)
{
    QString text = formatRuleFile(*builtin::findRuleSet(ruleSetName));
    for (const auto &[from, to] : replacements) {
        if (!text.contains(from))
            throw UserError("The rules have no " + from);
        text = from.isEmpty() ? to + '\n' + text : text.replace(from, to);
    }
    return RuleFile({}, text).buildRuleSet(builtin::findRuleSet);
}

QList<ProgramOutput> generateOutputs(const std::shared_ptr<const RuleSet> &rules,
                                     const QList<RunParameters> &runs)
{
    QList<ProgramOutput> outputs;
    for (const RunParameters &run : runs)
        outputs +=
            {run.toString(), exportRunText({rules, run.size, run.cycleCount, run.seed}), run};
    return outputs;
}

QString applyRandomMutation(RuleDocument &document)
{
    const int mutationType = generateInt(0, 11);
    if (mutationType < 3)
        return mutateLoopOptions(document);

    QStringList countVariables;
    for (const RuleDocument::SpeciesEntry &entry :
         document.species.first(document.species.size() - 1))
        countVariables += '#' + entry.values.value("symbol");
    RuleDocument::SpeciesEntry &entry =
        document.species[generateInt(0, static_cast<int>(document.species.size()) - 1)];
    QList<RuleDocument::Values> &rules = entry.rules;
    const int lastRuleIndex = static_cast<int>(rules.size()) - 2;
    if (lastRuleIndex < 0)
        return "none";
    const int ruleIndex = generateInt(0, lastRuleIndex);
    if (mutationType == 3)
        rules.removeAt(ruleIndex);
    else if (mutationType == 4)
        rules.move(ruleIndex, generateInt(0, lastRuleIndex));
    else if (mutationType == 5 && generateInt(0, 1) == 0 && entry.values.value("name") != "empty")
        entry.values.insert({{"birth_age", "1"}, {"start_age", pickRandomString({"0", "1"})}});
    else
        mutateCondition(rules[ruleIndex]["when"], countVariables);

    QStringList ruleDescriptions;
    for (const RuleDocument::Values &ruleValues : std::as_const(rules))
        ruleDescriptions += ruleValues.value("when") + " -> " + ruleValues.value("then");
    return entry.values.value("name") + entry.values.value("birth_age") + ": "
           + ruleDescriptions.join(", ");
}

QByteArray readFixture(const QString &path,
                       const QList<std::pair<QByteArray, QByteArray>> &replacements)
{
    QByteArray text = readFile(getSourcePath("tests/fixtures/" + path));
    for (const auto &[from, to] : replacements) {
        if (!text.contains(from))
            throw UserError(path + " has no " + from);
        text.replace(from, to);
    }
    return text;
}

QString writeLab(const TestDirectory &testDirectory, const QString &directory,
                 const QList<std::pair<QByteArray, QByteArray>> &plipReplacements,
                 const QList<std::pair<QByteArray, QByteArray>> &clorusReplacements)
{
    for (const QString &name :
         QDir(getSourcePath("tests/fixtures/lab/huglife")).entryList(QDir::Files))
        testDirectory.writeFile(directory + "/huglife/" + name, readFixture("lab/huglife/" + name));
    testDirectory.writeFile(directory + "/creatures/Plip.java",
                            readFixture("lab/creatures/Plip.java", plipReplacements));
    testDirectory.writeFile(directory + "/creatures/Clorus.java",
                            readFixture("lab/creatures/Clorus.java", clorusReplacements));
    testDirectory.writeFile(directory + "/creatures/TestPlip.java", "import org.junit.Test;");
    return testDirectory.filePath(directory);
}

QString joinFindingTexts(const AnalysisReport &report)
{
    return formatFindingMessages(report.findings, *report.reference).join('\n');
}

} // namespace meadow::test
