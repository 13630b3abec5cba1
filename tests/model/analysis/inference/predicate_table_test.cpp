#include "model/analysis/inference/predicate_table.h"
#include "model/automaton/builtin_species.h"
#include "model/conditions/condition_formatter.h"
#include "tests/support/test_registry.h"

namespace meadow::test {

class PredicateTableTest : public QObject
{
    Q_OBJECT

    using VariantsByText = QMap<QString, std::pair<MutationType, int>>;

    std::shared_ptr<const AutomatonRuleSet> m_rules = makeFoxesRules();
    PredicateTable m_table{*m_rules};

    int internText(const QString &text)
    {
        return m_table.internComparison(parseCondition(text).comparison);
    }

    /// Maps the text of each of `variants` to its mutation type and cost.
    VariantsByText indexByText(const std::vector<PredicateTable::Variant> &variants) const
    {
        VariantsByText result;
        for (const PredicateTable::Variant &variant : variants)
            result[m_table.getText(variant.predicateIndex)] = {variant.mutationType, variant.cost};
        return result;
    }

private slots:
    void equalComparisonsShareOneIndex()
    {
        const int index = internText("#G > 2 * #R");
        QCOMPARE(m_table.getText(index), "#G>2*#R");
        QCOMPARE(internText("#G>2*#R"), index);
        QVERIFY(internText("#G>=2*#R") != index);
    }

    void predicateIsEvaluatedOnCountsAndAge()
    {
        const int countIndex = internText("#G>2*#R");
        QVERIFY(m_table.evaluatePredicate(countIndex, {0, 2, 5, 1}, 0));
        QVERIFY(!m_table.evaluatePredicate(countIndex, {0, 2, 4, 2}, 0));
        QVERIFY(!m_table.usesAge(countIndex));

        const int ageIndex = internText("age+#X>=4");
        QVERIFY(m_table.evaluatePredicate(ageIndex, {1, 0, 0, 7}, 3));
        QVERIFY(!m_table.evaluatePredicate(ageIndex, {1, 0, 0, 7}, 2));
        QVERIFY(m_table.usesAge(ageIndex));
    }

    void variantsOfThresholdHaveExpectedTypeAndCost()
    {
        using enum MutationType;
        QCOMPARE(indexByText(m_table.getVariants(internText("#R<1"))),
                 (VariantsByText{{"#R<=1", {Boundary, 10}},
                                 {"#R>1", {ReversedComparison, 12}},
                                 {"#R>=1", {ReversedComparison, 12}},
                                 {"#R==1", {Operator, 13}},
                                 {"#R!=1", {Operator, 13}},
                                 {"2*#R<1", {Factor, 15}},
                                 {"#X<1", {Species, 13}},
                                 {"#G<1", {Species, 13}},
                                 {"#.<1", {Species, 15}},
                                 {"#R<0", {Threshold, 11}},
                                 {"#R<2", {Threshold, 11}},
                                 {"#R<3", {Threshold, 12}},
                                 {"#R<4", {Threshold, 13}},
                                 {"#R<5", {Threshold, 13}},
                                 {"#R<6", {Threshold, 13}},
                                 {"#R<7", {Threshold, 13}},
                                 {"#R<8", {Threshold, 13}},
                                 {"#R<9", {Threshold, 13}}}));
    }

    void variantsOfTwoCountsChangeFactorsAndSides()
    {
        using enum MutationType;
        const VariantsByText variants = indexByText(m_table.getVariants(internText("#G>2*#R")));
        QCOMPARE(variants["#G>#R"], std::pair(Factor, 12));
        QCOMPARE(variants["#G>3*#R"], std::pair(Factor, 12));
        QCOMPARE(variants["2*#G>#R"], std::pair(Factor, 12));
        QCOMPARE(variants["#R>2*#G"], std::pair(Species, 13));
        QCOMPARE(variants["#G>2*#R+1"], std::pair(Threshold, 14));
        QCOMPARE(indexByText(m_table.getVariants(internText("#X+#G>#R")))["#G>#R"],
                 std::pair(DroppedOperand, 12));
    }

    void insertablePredicatesHaveExpectedCosts()
    {
        const VariantsByText predicates = indexByText(m_table.getInsertablePredicates());
        // Expects 24 predicates for each of 4 cell types, 2 for each of 6 ordered species pairs,
        // and 24 for the age.
        QCOMPARE(predicates.size(), 132);
        for (const auto &[text, cost] : QList<std::pair<QString, int>>{{"#X>0", 0},
                                                                       {"#X<1", 0},
                                                                       {"#X>7", 1},
                                                                       {"#X>=#R", 2},
                                                                       {"#G==2", 3},
                                                                       {"#.>0", 3},
                                                                       {"age>=12", 1},
                                                                       {"age<3", 2}}) {
            QVERIFY2(predicates.contains(text), qPrintable(text));
            QCOMPARE(predicates[text].second, cost);
        }
    }
};

MEADOW_TEST(PredicateTableTest)

} // namespace meadow::test

#include "predicate_table_test.moc"
