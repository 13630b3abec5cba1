#include "model/analysis/inference/loop_hypothesis_search.h"
#include "model/automaton/builtin_species.h"
#include "tests/support/inference_fixtures.h"
#include "tests/support/test_registry.h"

namespace meadow::test {

class LoopHypothesisSearchTest : public QObject
{
    Q_OBJECT

    using Replacements = QList<std::pair<QString, QString>>;

    static ScoredLoopHypothesis findBestHypothesis(const Replacements &replacements)
    {
        return findLoopHypotheses(
                   makeAlignedTranscripts(makeFoxesMutant(replacements), {{20, 8, 1}, {12, 8, 7}}),
                   *makeFoxesRules(), {})
            .front();
    }

private slots:
    void loopMutationRanksFirst_data()
    {
        QTest::addColumn<Replacements>("replacements");
        QTest::addColumn<AutomatonOptions>("expectedOptions");
        QTest::addColumn<int>("expectedCost");
        const auto addRow = [](const char *name, const Replacements &replacements,
                               const AutomatonOptions &options, int cost) {
            QTest::newRow(name) << replacements << options << cost;
        };
        const std::pair<QString, QString> countSelf{"count_self = false", "count_self = true"};
        const std::pair<QString, QString> inPlace{"together", "in place"};
        addRow("reference", {}, {}, 0);
        addRow("center counted", {countSelf}, {.neighborhood = 0b111'111'111}, 11);
        addRow("four neighbors", {{"\"eight\"", "\"four\""}}, {.neighborhood = 0b010'101'010}, 13);
        addRow("in place", {inPlace}, {.firstInPlaceCycle = 1}, 11);
        addRow("wrapped edges",
               {{"edges = \"empty\"", "edges = \"wrap\"\nstart_edges_empty = true"}},
               {.boundaryMode = AutomatonOptions::BoundaryMode::Wrap,
                .initOptions = {.hasEmptyEdges = true}},
               11);
        addRow("column-major initialization", {{"", "start_order = \"columns\""}},
               {.initOptions = {.isColumnMajor = true}}, 11);
        addRow("two mutations", {countSelf, inPlace},
               {.neighborhood = 0b111'111'111, .firstInPlaceCycle = 1}, 22);
    }

    void loopMutationRanksFirst()
    {
        QFETCH(const Replacements, replacements);
        QFETCH(const AutomatonOptions, expectedOptions);
        const ScoredLoopHypothesis best = findBestHypothesis(replacements);
        QCOMPARE(best.loop, LoopHypothesis{expectedOptions});
        QTEST(best.cost, "expectedCost");
        QCOMPARE(best.mismatchCount, 0);
    }

    void ruleMutationsOnlyRaiseMinCost()
    {
        const ScoredLoopHypothesis best =
            findBestHypothesis({{"together", "in place"}, {"#G>0", "#G>1"}, {"#X>=#R", "#X>#R"}});
        QCOMPARE(best.loop, LoopHypothesis{{.firstInPlaceCycle = 1}});
        QCOMPARE(best.cost, 11);
        QCOMPARE(best.mismatchedSpeciesCount, 2);
        QCOMPARE(best.getMinCost(), 31);
    }

    void inconsistentOutputsYieldOnlyBestFit()
    {
        // The reference and the mutant map equal inputs to different results, under every loop
        // hypothesis.
        auto transcripts = makeAlignedTranscripts(makeFoxesRules(), {{20, 2, 1}});
        transcripts.push_back(
            makeAlignedTranscripts(makeFoxesMutant({{"#G>0", "#G>1"}}), {{20, 2, 1}}).front());
        const std::vector<ScoredLoopHypothesis> hypotheses =
            findLoopHypotheses(transcripts, *makeFoxesRules(), {});
        QCOMPARE(hypotheses.size(), size_t{1});
        QCOMPARE(hypotheses.front().loop, LoopHypothesis());
        QCOMPARE(hypotheses.front().mismatchedSpeciesCount, 1);
    }
};

MEADOW_TEST(LoopHypothesisSearchTest)

} // namespace meadow::test

#include "loop_hypothesis_search_test.moc"
