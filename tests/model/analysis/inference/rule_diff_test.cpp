#include "model/analysis/inference/rule_diff.h"
#include "model/automaton/builtin_species.h"
#include "model/conditions/condition_formatter.h"
#include "tests/support/inference_fixtures.h"
#include "tests/support/test_registry.h"

namespace meadow::test {

class RuleDiffTest : public QObject
{
    Q_OBJECT

    using Category = RuleDifference::Category;
    /// Each tuple is (category, typeIndex, referenceRuleIndex, mutatedRuleIndex).
    using Summaries = QList<std::tuple<Category, int, int, int>>;

    std::shared_ptr<const AutomatonRuleSet> m_reference = makeFoxesRules();
    ProgramHypothesis m_hypothesis;

    std::vector<MutatedSpeciesRules::Rule> &getRules(int typeIndex)
    {
        return m_hypothesis.speciesRules[typeIndex].rules;
    }

    Summaries summarizeDifferences() const
    {
        Summaries summaries;
        for (const RuleDifference &difference : listRuleDifferences(m_hypothesis, *m_reference))
            summaries.emplace_back(difference.category, difference.typeIndex,
                                   difference.referenceRuleIndex, difference.mutatedRuleIndex);
        return summaries;
    }

    /// Returns, for each difference, whether it affects a cell with these neighbor counts.
    QList<bool> listEffects(quint8 foxCount, quint8 rabbitCount, quint8 grassCount) const
    {
        QList<bool> effects;
        for (const RuleDifference &difference : listRuleDifferences(m_hypothesis, *m_reference))
            effects +=
                difference.affectsObservation({{foxCount, rabbitCount, grassCount}}, *m_reference,
                                              *m_hypothesis.toRules(*m_reference));
        return effects;
    }

private slots:
    void init() { m_hypothesis = ProgramHypothesis::fromReference(*m_reference); }

    void referenceHasNoDifferences() { QCOMPARE(summarizeDifferences(), Summaries()); }

    void actionAndConditionDifferSeparately()
    {
        getRules(EmptyIndex)[1].condition = parseCondition("#G>5");
        getRules(EmptyIndex)[1].nextTypeIndex = FoxIndex;
        QCOMPARE(summarizeDifferences(), (Summaries{{Category::Action, EmptyIndex, 1, 1},
                                                    {Category::Condition, EmptyIndex, 1, 1}}));
        QCOMPARE(listEffects(0, 0, 5), (QList{false, true}));
        QCOMPARE(listEffects(0, 0, 6), (QList{true, false}));
    }

    void missingRuleShiftsLaterMutatedIndices()
    {
        getRules(FoxIndex).erase(getRules(FoxIndex).begin());
        getRules(FoxIndex)[0].condition = parseCondition("#R<2");
        QCOMPARE(summarizeDifferences(), (Summaries{{Category::Missing, FoxIndex, 0, -1},
                                                    {Category::Condition, FoxIndex, 1, 0}}));
        QCOMPARE(listEffects(6, 2, 0), (QList{true, false}));
        QCOMPARE(listEffects(0, 1, 0), (QList{false, true}));
    }

    void orderDiffersOnlyIfResultsDiffer()
    {
        std::swap(getRules(FoxIndex)[0], getRules(FoxIndex)[1]);
        QCOMPARE(summarizeDifferences(), Summaries());
        std::swap(getRules(EmptyIndex)[1], getRules(EmptyIndex)[2]);
        QCOMPARE(summarizeDifferences(), (Summaries{{Category::Order, EmptyIndex, 1, 1}}));
        QCOMPARE(listEffects(0, 0, 5), QList{true});
        QCOMPARE(listEffects(0, 0, 4), QList{false});
    }

    void addedRuleHasNoReferenceIndex()
    {
        getRules(GrassIndex)
            .insert(getRules(GrassIndex).begin() + 1, {parseCondition("#X>0"), EmptyIndex});
        QCOMPARE(summarizeDifferences(), (Summaries{{Category::Added, GrassIndex, -1, 1}}));
        QCOMPARE(listEffects(1, 2, 3), QList{true});
        QCOMPARE(listEffects(1, 0, 3), QList{false});
    }

    void differencesAreOrderedByTypeIndex()
    {
        m_hypothesis.speciesRules[RabbitIndex].birthAgeOffset = 1;
        getRules(FoxIndex)[2].condition = parseCondition("age>=6");
        QCOMPARE(summarizeDifferences(), (Summaries{{Category::Condition, FoxIndex, 2, 2},
                                                    {Category::AgeOffset, RabbitIndex, -1, -1}}));
    }

    void loopDifferencesComeFirstAndCorrectOneOptionEach()
    {
        m_hypothesis.loop.options = {.neighborhood = 0b111'111'111, .firstInPlaceCycle = 1};
        getRules(FoxIndex)[0].condition = parseCondition("#X>4");
        QList<std::optional<LoopHypothesis>> correctedLoops;
        for (const RuleDifference &difference : listRuleDifferences(m_hypothesis, *m_reference))
            correctedLoops += difference.correctedLoop;
        QCOMPARE(correctedLoops,
                 (QList<std::optional<LoopHypothesis>>{
                     LoopHypothesis{{.firstInPlaceCycle = 1}},
                     LoopHypothesis{{.neighborhood = 0b111'111'111}}, std::nullopt}));
    }
};

MEADOW_TEST(RuleDiffTest)

} // namespace meadow::test

#include "rule_diff_test.moc"
