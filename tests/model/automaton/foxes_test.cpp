#include "model/automaton/builtin_species.h"
#include "tests/support/simulation_helpers.h"
#include "tests/support/test_registry.h"

namespace meadow::test {

/// Tests the handout's rules and examples.
class FoxesTest : public QObject
{
    Q_OBJECT

    std::shared_ptr<const AutomatonRuleSet> m_rules = makeFoxesRules();

    QStringList simulateGrids(int size, int cycleCount, qint64 seed) const
    {
        QStringList grids;
        for (const auto state = RunConfig{m_rules, size, cycleCount, seed}.makeInitialState();
             state->getCycle() <= cycleCount; state->stepCycle())
            grids += formatGridText(*state);
        return grids;
    }

private slots:
    void rulesHoldAtBoundaryValues_data()
    {
        QTest::addColumn<QByteArray>("testCase"); // Format: "cell neighbors expected"
        for (const char *testCase :
             {"X XXXXXR X", "X XXXXXXR .", "X GG .", "R GR R", "R R .", "R G .", "R GRX .",
              "R GRRX R", "G GGGR R", "G GGR G", "G GR .", "G . .", ". RRR X", ". RRRGGGGG X",
              ". RRGGGGG R", ". GGGG G", ". RRX ."}) {
            QTest::newRow(testCase) << QByteArray(testCase);
        }
    }

    void rulesHoldAtBoundaryValues()
    {
        QFETCH(const QByteArray, testCase);
        const Living &living = m_rules->getNewborn(testCase.front());
        QCOMPARE(
            living.next(Neighbors(*m_rules, testCase.split(' ').at(1).toStdString()))->toChar(),
            testCase.back());
    }

    void animalsSurviveForExpectedLifespan()
    {
        const auto measureLifespan = [this](std::unique_ptr<Living> living) {
            int cycleCount = 0;
            for (; living->toChar() != '.'; ++cycleCount)
                living = living->next(Neighbors(*m_rules, "RG"));
            return cycleCount;
        };
        QCOMPARE(measureLifespan(std::make_unique<Rabbit>()), 4);
        QCOMPARE(measureLifespan(std::make_unique<Fox>()), 6);
    }

    void firstExampleMatchesHandout()
    {
        QCOMPARE(simulateGrids(5, 3, 12349893),
                 (QStringList{"...../.X.G./..RR./..R../.....", "...../.XG../..RR./...X./.....",
                              "...../.X.G./.G.../...X./.....", "...../..G../..GG./.GG../....."}));
    }

    void secondExampleMatchesHandout()
    {
        QCOMPARE(simulateGrids(10, 1, 765),
                 (QStringList{"........../..R..RGGG./.G.GGGGXG./.XR.R.RRG./..GX.GRGR./"
                              "...G.GR.../..R.XX.G../.GGRRR..R./.G..GGR.R./..........",
                              "........../.G.GG.RRR./..G....XR./.X.G.XRR../.G.XG.R.R./"
                              ".GG.G..XG./.GRXXXG.G./.G.R..GXR./.RGG..RX../.........."}));
    }

    void agingExampleMatchesHandout()
    {
        const RunConfig config{m_rules, 7, 4, 397983435};
        for (int cycle = 0; cycle < 4; ++cycle)
            QCOMPARE(
                m_rules->describeCell(
                    computeTransitionAt(config, {cycle})->getCurrentState().getAppearance({3, 4})),
                QString("Rabbit, age %1").arg(cycle));
        const CellExplanation explanation = computeTransitionAt(config, {4})->explainCell({3, 4});
        QCOMPARE(explanation.title, "Why the rabbit at (3,4) is gone");
        QCOMPARE(
            formatRuleEvaluations(explanation.decisions.first()).at(2),
            "yes age>=3: Its age is 3, and this rule needs at least 3. The rabbit dies of old age.");
    }

    void explanationUsesPreviousCycle()
    {
        const DecisionExplanation decision = computeTransitionAt({m_rules, 5, 3, 12349893}, {1})
                                                 ->explainCell({1, 3})
                                                 .decisions.first();
        QCOMPARE(decision.neighborCounts, (QStringList{"#X=0", "#R=2", "#G=0"}));
        QCOMPARE(
            formatRuleEvaluations(decision),
            (QStringList{"no #G>2*#R: There is no grass nearby.",
                         "no #G>#R: There is no grass nearby.", "yes else: The grass dies out."}));
        QString neighborhoodSymbols;
        for (const NeighborhoodDiagram::Entry &entry :
             decision.diagram.value_or(NeighborhoodDiagram()).entries)
            neighborhoodSymbols +=
                m_rules->getCellTypes()
                    .at(entry.appearance.value_or(CellAppearance()).value.typeIndex)
                    .symbol;
        QCOMPARE(neighborhoodSymbols, "....G.RR.");
    }

    void initialCellExplanationShowsRandomValue()
    {
        JavaRandom random(12349893);
        for (int callIndex = 0; callIndex < 4; ++callIndex)
            random.nextDouble();
        const CellExplanation explanation =
            computeTransitionAt({m_rules, 5, 3, 12349893}, {0})->explainCell({2, 2});
        QCOMPARE(explanation.title, "Why the rabbit starts at (2,2)");
        QCOMPARE(explanation.decisions.first().introduction,
                 "Call number 5 of nextDouble() on new Random(12349893) gave x = "
                     + formatExactDecimal(random.nextDouble()) + '.');
        QVERIFY(formatRuleEvaluations(explanation.decisions.first()).at(1).startsWith("yes x<0.3"));
    }

    void edgeCellIsExplained()
    {
        for (const int cycle : {0, 1})
            QCOMPARE(computeTransitionAt({m_rules, 5, 3, 1}, {cycle})->explainCell({4, 0}).title,
                     "Why (4,0) is always empty");
    }
};

MEADOW_TEST(FoxesTest)

} // namespace meadow::test

#include "foxes_test.moc"
