#include "model/builtin/builtin_registry.h"
#include "model/rule_file/condition_number.h"
#include "model/rule_file/rule_dialect.h"
#include "model/rule_file/rule_linter.h"
#include "model/rule_file/rule_serializer.h"
#include "model/simulation/lesson.h"
#include "tests/support/simulation_helpers.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace meadow::test {

/// Tests the numbers of a condition, the template of a new rule, and the species linter.
class RuleVariantTest : public QObject
{
    Q_OBJECT

    static std::shared_ptr<const RuleSet> parseRules(const QString &text)
    {
        return RuleFile("a.toml", text).buildRuleSet(builtin::findRuleSet);
    }

    static QStringList listWarnedSpecies(const RunConfig &config)
    {
        QStringList names;
        for (const RuleDiagnostic &warning : lintSpecies(config, builtin::findRuleSet))
            names += config.rules->getCellTypes().at(warning.fieldPath.speciesIndex).name;
        return names;
    }

    /// Returns an automaton in which only species "a" has a nonzero initial density.
    static std::shared_ptr<const RuleSet> makeChainRules(const QString &conditionForB,
                                                         const QString &conditionForC)
    {
        return parseRules(
            QString(
                "[[species]]\nname = 'c'\nsymbol = 'C'\n"
                "[[species]]\nname = 'b'\nsymbol = 'B'\nrules = [{ when = '%2', then = 'C' }]\n"
                "[[species]]\nname = 'a'\nsymbol = 'A'\nshare = 0.5\nrules = [{ when = '%1', then = 'B' }]")
                .arg(conditionForB, conditionForC));
    }

private slots:
    void numberIsStepped_data()
    {
        QTest::addColumn<bool>("isHugLife");
        QTest::addColumn<QString>("condition");
        QTest::addColumn<int>("numberIndex");
        QTest::addColumn<int>("stepCount");
        QTest::addColumn<QString>("expected");
        QTest::newRow("integer") << false << "age>=9" << 0 << 2 << "age>=11";
        QTest::newRow("factor") << false << "#G>2*#R and age<4" << 0 << 1 << "#G>3*#R and age<4";
        QTest::newRow("digit in a name") << true << "#r2d2>1" << 0 << 1 << "#r2d2>2";
        QTest::newRow("minimum") << false << "#R<1" << 0 << -5 << "#R<0";
        QTest::newRow("maximum") << false << "#R<999999" << 0 << 5 << "#R<1000000";
        QTest::newRow("count with spaces")
            << true << "not(#empty < 1)" << 0 << 1 << "not(#empty < 2)";
        QTest::newRow("energy") << true << "#empty>0 and energy>1" << 1 << 3
                                << "#empty>0 and energy>1.3";
        QTest::newRow("two decimals") << true << "random<0.09" << 0 << 1 << "random<0.10";
        QTest::newRow("leading point") << true << "random<.5" << 0 << 1 << "random<0.6";
        QTest::newRow("no step") << true << "energy>1" << 0 << 0 << "energy>1";
    }

    void numberIsStepped()
    {
        QFETCH(const bool, isHugLife);
        QFETCH(const QString, condition);
        QFETCH(const int, numberIndex);
        QFETCH(const int, stepCount);
        const QList<ConditionNumber> numbers =
            listConditionNumbers(condition, isHugLife ? Engine::HugLife : Engine::Automaton);
        QTEST(stepConditionNumber(condition, numbers.at(numberIndex), stepCount), "expected");
    }

    void ruleTemplateYieldsNoWarningInBundledRules()
    {
        for (const QString &name : builtin::getRuleSetNames()) {
            const RuleDocument original = serializeRules(*builtin::findRuleSet(name));
            for (int speciesIndex = 0; speciesIndex < original.species.size(); ++speciesIndex) {
                for (int ruleIndex = 0; ruleIndex < original.species.at(speciesIndex).rules.size();
                     ++ruleIndex) {
                    RuleDocument document = original;
                    RuleDocument::SpeciesEntry &species = document.species[speciesIndex];
                    species.rules.insert(ruleIndex,
                                         getRuleDialect(document.engine).makeRuleTemplate(species));
                    QVERIFY2(
                        lintRules(*parseRules(formatRuleFile(document))).isEmpty(),
                        qPrintable(QString("%1 %2 %3").arg(name).arg(speciesIndex).arg(ruleIndex)));
                }
            }
        }
    }

    void speciesReachabilityIsTransitive()
    {
        QCOMPARE(listWarnedSpecies({makeChainRules("#A>2", "#B>0")}), QStringList());
        QCOMPARE(listWarnedSpecies({makeChainRules("#A>2", "#C>0")}), QStringList{"c"});
        QCOMPARE(listWarnedSpecies({makeChainRules("#C>0", "else")}), (QStringList{"c", "b"}));
        QCOMPARE(listWarnedSpecies({makeChainRules("#A>8", "else")}), (QStringList{"c", "b"}));
    }

    void initialStateAndEditsDetermineSpecies()
    {
        const auto rules = makeChainRules("#C>0", "else");
        QCOMPARE(listWarnedSpecies(makeConfigFromWorld(rules, "...\n.B.\n...")), QStringList{"a"});
        const Lesson lesson{{rules, 5, 9}};
        QCOMPARE(listWarnedSpecies(lesson.withEdit(3, {false, {{{1, 1}, 'C'}}}).config),
                 QStringList());
    }

    void creatureNeedsShareOrDensity()
    {
        RuleDocument document = serializeRules(*builtin::findRuleSet("huglife"));
        document.species[1].values["share"] = "0";
        RunConfig config{parseRules(formatRuleFile(document))};
        QCOMPARE(listWarnedSpecies(config), QStringList{"clorus"});
        config.densities = config.rules->getDefaultDensities();
        config.densities[config.rules->getCellTypes().at(1).symbol] = 0.1;
        QCOMPARE(listWarnedSpecies(config), QStringList());
    }

    void bundledRulesYieldNoSpeciesWarning()
    {
        for (const QString &name : builtin::getRuleSetNames())
            QCOMPARE(listWarnedSpecies({parseRules(formatRuleFile(*builtin::findRuleSet(name)))}),
                     QStringList());
    }
};

MEADOW_TEST(RuleVariantTest)

} // namespace meadow::test

#include "rule_variant_test.moc"
