#include "model/analysis/suite/suite_coverage.h"
#include "model/analysis/wording/finding_wording.h"
#include "model/automaton/builtin_species.h"
#include "model/builtin/builtin_registry.h"
#include "model/checking/program_check.h"
#include "tests/support/mutant_fixtures.h"
#include "tests/support/simulation_helpers.h"
#include "tests/support/test_registry.h"

namespace meadow::test {

class SuiteTest : public QObject
{
    Q_OBJECT

    QList<RunParameters> m_suite = Assignment{makeFoxesRules()}.selectRuns();

    static bool detectsMutant(const QList<RunParameters> &runs,
                              const std::shared_ptr<const RuleSet> &mutantRules)
    {
        return !std::ranges::equal(generateOutputs(mutantRules, runs),
                                   generateOutputs(makeFoxesRules(), runs), {},
                                   &ProgramOutput::pastedText, &ProgramOutput::pastedText);
    }

private slots:
    void suiteIsSmallDeterministicAndKeyDependent()
    {
        const QList<RunParameters> keyedSuite =
            Assignment{.rules = makeFoxesRules(), .suiteKey = "secret"}.selectRuns();
        QVERIFY(Assignment{makeFoxesRules()}.selectRuns() == m_suite);
        for (const QList<RunParameters> &suite : {m_suite, keyedSuite}) {
            QVERIFY(!suite.isEmpty() && suite.size() <= 8);
            for (const RunParameters &run : suite)
                QVERIFY(run.size <= 40 && run.cycleCount <= 40
                        && m_suite.contains(run) != keyedSuite.contains(run));
        }
    }

    void suiteCoversEveryBuiltinAutomatonRule()
    {
        for (const char *name : {"foxes", "foxes-2022", "wildlife", "life"}) {
            const auto rules = builtin::findRuleSet(name);
            QCOMPARE(compareOutputs(generateOutputs(rules, Assignment{rules}.selectRuns()), rules)
                         .untestedRules,
                     QStringList());
        }
    }

    void suiteDetectsConstantAndOperatorMutations()
    {
        const QList<std::pair<QString, QString>> mutations{
            {"#X>5", "#X>6"},    {"#X>5", "#X>4"},    {"#X>5", "#X>8"},        {"#X>5", "#X==5"},
            {"#R<1", "#R<2"},    {"age>=5", "age>5"}, {"age>=5", "age>=4"},    {"#G<1", "#G<2"},
            {"#X>=#R", "#X>#R"}, {"age>=3", "age>3"}, {"#G>2*#R", "#G>=2*#R"}, {"#G>#R", "#G>=#R"},
            {"#R>2", "#R==3"},   {"#G>4", "#G>5"},    {"#G>0", "#G>1"}};
        for (const auto &mutation : mutations)
            QVERIFY2(detectsMutant(m_suite, makeMutantRules({mutation})),
                     qPrintable(mutation.second));
    }

    void coverageGapsListUnfiredRulesAndSurvivingMutants()
    {
        const auto mutantRules = makeMutantRules({{"#X>5", "#X>8"}});
        QVERIFY(!detectsMutant({{20, 15, 7}}, mutantRules));
        const CoverageGaps coverageGaps = findCoverageGaps(makeFoxesRules(), {{20, 15, 7}});
        QVERIFY(coverageGaps.unfiredRules.contains("fox: #X>5"));
        VERIFY_CONTAINS(
            formatFindingMessages(coverageGaps.survivingMutants, *makeFoxesRules()).join('\n'),
            "should let the fox die when at least 6 foxes are nearby (#X>5)");
        for (const Finding &survivingMutant :
             findCoverageGaps(makeFoxesRules(), m_suite).survivingMutants)
            VERIFY_CONTAINS(formatFindingMessage(survivingMutant, *makeFoxesRules()),
                            "where it seldom matters");
    }
};

MEADOW_TEST(SuiteTest)

} // namespace meadow::test

#include "suite_test.moc"
