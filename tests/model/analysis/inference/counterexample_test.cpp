#include "model/analysis/inference/counterexample.h"
#include "model/automaton/builtin_species.h"
#include "tests/support/inference_fixtures.h"
#include "tests/support/simulation_helpers.h"
#include "tests/support/test_registry.h"

namespace meadow::test {

class CounterexampleTest : public QObject
{
    Q_OBJECT

    std::shared_ptr<const AutomatonRuleSet> m_reference = makeFoxesRules();

private slots:
    void counterexampleHasMinimalSizeAndCycleCount_data()
    {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<int>("expectedSize");
        QTest::addColumn<int>("expectedCycleCount");
        // An interior cell has at most 0 living neighbors at size 3, 3 at size 4, and 8 at size 5.
        QTest::newRow("initial grid") << "share = 0.3" << "share = 0.5" << 3 << 0;
        QTest::newRow("no neighbors") << "#R<1" << "#R<0" << 3 << 1;
        QTest::newRow("one neighbor") << "#G>0" << "#G>1" << 4 << 1;
        QTest::newRow("five neighbors") << "#G>4" << "#G>5" << 5 << 1;
    }

    void counterexampleHasMinimalSizeAndCycleCount()
    {
        QFETCH(const QString, from);
        QFETCH(const QString, to);
        const auto mutant = makeFoxesMutant({{from, to}});
        const RunParameters run =
            findMinimalCounterexample(m_reference, mutant, 1000, {}).value_or(RunParameters());
        QTEST(run.size, "expectedSize");
        QTEST(run.cycleCount, "expectedCycleCount");
        QVERIFY(exportRunText({m_reference, run.size, run.cycleCount, run.seed})
                != exportRunText({mutant, run.size, run.cycleCount, run.seed}));
    }

    void equivalentRulesHaveNoCounterexample()
    {
        QVERIFY(
            !findMinimalCounterexample(m_reference, makeFoxesMutant({{"#G>4", "#G>=5"}}), 20, {}));
    }

    void equivalenceCoversAllReachableContexts_data()
    {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<bool>("isEquivalent");
        QTest::newRow("same integer bound") << "#G>4" << "#G>=5" << true;
        QTest::newRow("unreachable age") << "age>=3" << "age==3" << true;
        QTest::newRow("preempted by an earlier rule") << "#G>0" << "#G>0 and #G<5" << true;
        QTest::newRow("more than 8 neighbors") << "#R>2" << "#R>2 or #X+#G>8" << true;
        QTest::newRow("exactly 8 neighbors") << "#R>2" << "#R>2 or #X>7" << false;
        QTest::newRow("last age") << "age>=5" << "age>5" << false;
        QTest::newRow("initial age")
            << "symbol = \"R\"" << "symbol = \"R\"\nstart_age = 1" << false;
        QTest::newRow("update order") << "together" << "in place" << false;
    }

    void equivalenceCoversAllReachableContexts()
    {
        QFETCH(const QString, from);
        QFETCH(const QString, to);
        const auto mutant = makeFoxesMutant({{from, to}});
        QTEST(areEquivalent(*m_reference, *mutant), "isEquivalent");
        QTEST(areEquivalent(*mutant, *m_reference), "isEquivalent");
    }
};

MEADOW_TEST(CounterexampleTest)

} // namespace meadow::test

#include "counterexample_test.moc"
