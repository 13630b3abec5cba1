#include "model/analysis/inference/observation_bitsets.h"
#include "model/automaton/builtin_species.h"
#include "model/conditions/condition_formatter.h"
#include "tests/support/inference_fixtures.h"
#include "tests/support/test_registry.h"

#include <numeric>

namespace meadow::test {

/// Uses 70 observations, so that each bitset has a partly used second word.
class ObservationBitsetsTest : public QObject
{
    Q_OBJECT

    static constexpr size_t observationCount = 70;

    /// Observation `index` has `index / 10` rabbit neighbors and age `index % 10`. The first 10
    /// are initial occupants, and only the last 10 become foxes.
    static std::vector<Observation> makeObservations()
    {
        std::vector<Observation> observations(observationCount);
        for (size_t index = 0; index < observationCount; ++index) {
            observations[index].neighborCounts[RabbitIndex] = static_cast<quint8>(index / 10);
            observations[index].age = static_cast<int>(index % 10);
            observations[index].isInitialOccupant = index < 10;
            observations[index].nextTypeIndex = index < 60 ? EmptyIndex : FoxIndex;
        }
        return observations;
    }

    /// Returns the indices of the set bits, including the unused bits of the last word, which must
    /// be 0.
    static QList<int> listSetBits(const Bitset &bits)
    {
        QList<int> indices;
        for (int index = 0; index < bits.size() * 64; ++index) {
            if (testBit(bits, index))
                indices += index;
        }
        return indices;
    }

    /// Returns the integers in [`begin`, `end`).
    static QList<int> makeRange(int begin, int end)
    {
        QList<int> indices(end - begin);
        std::iota(indices.begin(), indices.end(), begin);
        return indices;
    }

    int internText(const QString &text)
    {
        return m_table.internComparison(parseCondition(text).comparison);
    }

    std::shared_ptr<const AutomatonRuleSet> m_rules = makeFoxesRules();
    PredicateTable m_table{*m_rules};
    std::vector<Observation> m_observations = makeObservations();

private slots:
    void fullAndResultSetsSpanTwoWords()
    {
        const ObservationBitsets bitsets(m_observations, *m_rules, m_table, {0, 0});
        QCOMPARE(countSetBits(bitsets.getFullSet()), 70);
        QCOMPARE(countSetBits(bitsets.makeEmptySet()), 0);
        QCOMPARE(listSetBits(bitsets.getResultSet(FoxIndex)), makeRange(60, 70));
        QCOMPARE(listSetBits(bitsets.getResultSet(GrassIndex)), QList<int>());
    }

    void expressionsSelectExpectedObservations()
    {
        ObservationBitsets bitsets(m_observations, *m_rules, m_table, {0, 0});
        const int countToken = internText("#R>4");
        const int ageToken = internText("age>=9");
        QCOMPARE(listSetBits(bitsets.evaluateExpression({})), makeRange(0, 70));
        QCOMPARE(listSetBits(bitsets.evaluateExpression({countToken})), makeRange(50, 70));
        QCOMPARE(listSetBits(bitsets.evaluateExpression({countToken, NotToken})), makeRange(0, 50));
        QCOMPARE(listSetBits(bitsets.evaluateExpression({countToken, ageToken, AndToken})),
                 (QList{59, 69}));
        QCOMPARE(listSetBits(bitsets.evaluateExpression({countToken, ageToken, OrToken})),
                 (QList{9, 19, 29, 39} + makeRange(49, 70)));
    }

    void baseAgesApplyToNewbornsAndInitialOccupants()
    {
        const int token = internText("age>=10");
        ObservationBitsets olderNewborns(m_observations, *m_rules, m_table, {1, 0});
        QCOMPARE(listSetBits(olderNewborns.evaluatePredicate(token)),
                 (QList{19, 29, 39, 49, 59, 69}));
        ObservationBitsets olderInitialOccupants(m_observations, *m_rules, m_table, {0, 2});
        QCOMPARE(listSetBits(olderInitialOccupants.evaluatePredicate(token)), (QList{8, 9}));
    }

    void firstMatchingRuleDeterminesMismatches()
    {
        ObservationBitsets bitsets(m_observations, *m_rules, m_table, {0, 0});
        // The reference rules produce a fox if #R>2; the observations contain a fox if #R>5.
        const Bitset mismatches = bitsets.computeMismatches({*m_rules, EmptyIndex, m_table});
        QCOMPARE(listSetBits(mismatches), makeRange(30, 60));
        QCOMPARE(listSetBits(bitsets.computeMismatchesAfterPrepending(
                     bitsets.evaluatePredicate(internText("#R>4")), EmptyIndex, mismatches)),
                 makeRange(30, 50) + makeRange(60, 70));
    }

    void predicateIsEvaluatedOnlyOnce()
    {
        ObservationBitsets bitsets(m_observations, *m_rules, m_table, {0, 0});
        bitsets.takeWorkCount();
        for (const qint64 expectedWorkCount : {70, 0}) {
            bitsets.evaluatePredicate(internText("#R>4"));
            QCOMPARE(bitsets.takeWorkCount(), expectedWorkCount);
        }
    }
};

MEADOW_TEST(ObservationBitsetsTest)

} // namespace meadow::test

#include "observation_bitsets_test.moc"
