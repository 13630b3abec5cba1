#include "model/automaton/builtin_species.h"
#include "model/builtin/builtin_registry.h"
#include "model/huglife/builtin_creatures.h"
#include "model/rule_file/rule_file.h"
#include "model/teaching/rule_overview.h"
#include "tests/support/test_registry.h"

namespace meadow::test {

class RuleOverviewTest : public QObject
{
    Q_OBJECT

private slots:
    void sectionsGroupRulesByCellType()
    {
        const RuleOverview overview = RuleOverview::fromRules(*makeFoxesRules());
        QCOMPARE(overview.sections.size(), 4);
        const RuleOverview::Section &rabbit = overview.sections.at(1);
        QCOMPARE(rabbit.rules.size(), 4);
        QCOMPARE(rabbit.rules.first().ruleId, 4);
        QCOMPARE(rabbit.rules.first().shorthand, "#G<1");
        QCOMPARE(rabbit.rules.first().conditionPhrase, "If there is no grass nearby:");
        QCOMPARE(rabbit.rules.first().description, "The rabbit starves.");
        QCOMPARE(rabbit.rules.last().conditionPhrase, "Otherwise:");
        QCOMPARE(rabbit.note, "");
    }

    void noteListsEnergyEffectsOfReachableActions()
    {
        const RuleOverview overview = RuleOverview::fromRules(*makeHugLifeRules());
        QCOMPARE(overview.sections.size(), 3);
        QCOMPARE(
            overview.sections.at(0).note.simplified(),
            "Energy: moving costs 0.15; staying adds 0.2; a child takes 50%; the maximum is 2.");
        QCOMPARE(
            overview.sections.at(1).note.simplified(),
            "Energy: moving costs 0.03; staying costs 0.01; a child takes 50%; eating adds the prey's energy.");
        QCOMPARE(overview.sections.at(2).note, "");
    }

    void displayNameHasWordSpacesOfPlural()
    {
        const QStringList lines = RuleOverview::fromRules(*makeHugLifeRules()).formatLines();
        QVERIFY(lines.contains("Sample creature"));
        QVERIFY(lines.contains("Otherwise: The sample creature stays."));
        QCOMPARE((CellType{"seaurchin", "sea urchins"}.getDisplayName()), "sea urchin");
        QCOMPARE((CellType{"fieldmouse", "field mice"}.getDisplayName()), "fieldmouse");
        QCOMPARE((CellType{"coral", "coral reefs"}.getDisplayName()), "coral");
    }

    void longRuleListIsTruncatedWithNote()
    {
        const QString extraRules = QString("{ when = \"#X>7\", then = \".\" },\n").repeated(40);
        const QString text = formatRuleFile(*makeFoxesRules())
                                 .replace("{ when = \"#X>5\"", extraRules + "{ when = \"#X>5\"");
        const RuleOverview overview =
            RuleOverview::fromRules(*RuleFile({}, text).buildRuleSet(builtin::findRuleSet));
        QCOMPARE(overview.sections.at(0).rules.size(), RuleOverview::maxRulesPerSection);
        QCOMPARE(overview.sections.at(0).note, "14 more rules are not shown.");
        QCOMPARE(overview.sections.at(1).rules.first().ruleId, 44);
    }
};

MEADOW_TEST(RuleOverviewTest)

} // namespace meadow::test

#include "rule_overview_test.moc"
