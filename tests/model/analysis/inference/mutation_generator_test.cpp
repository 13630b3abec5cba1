#include "model/analysis/inference/mutation_generator.h"
#include "tests/support/inference_fixtures.h"
#include "tests/support/test_registry.h"

namespace meadow::test {

class MutationGeneratorTest : public QObject
{
    Q_OBJECT

    using MutationCounts = QMap<Mutation::Type, int>;

    std::shared_ptr<const AutomatonRuleSet> m_rules =
        makeFoxesMutant({{"#G>2*#R", "#G>2 and #X<1"}});
    PredicateTable m_table{*m_rules};

    MutationCounts countMutations(int typeIndex, int ruleIndex, int maxCost)
    {
        MutationCounts counts;
        MutationGenerator(*m_rules, typeIndex, m_table)
            .forEachMutation({*m_rules, typeIndex, m_table}, ruleIndex, maxCost,
                             [&](const Mutation &mutation) { ++counts[mutation.type]; });
        return counts;
    }

    /// Returns the rule lists that the mutations of `mutationType` produce.
    QStringList listMutants(int typeIndex, int ruleIndex, MutationType mutationType)
    {
        const PostfixRuleList ruleList(*m_rules, typeIndex, m_table);
        QStringList mutants;
        MutationGenerator(*m_rules, typeIndex, m_table)
            .forEachMutation(ruleList, ruleIndex, 100, [&](const Mutation &mutation) {
                if (mutation.mutationType == mutationType)
                    mutants += formatSpeciesRules(
                        ruleList.applyMutation(mutation).toSpeciesRules(m_table));
            });
        return mutants;
    }

private slots:
    void maxCostExcludesAddedOperandsAndRules()
    {
        using enum Mutation::Type;
        // #X>5 has 21 variants: 5 operators, 1 factor, 3 species and 12 thresholds. 132 predicates
        // are insertable.
        MutationCounts expected{{SetToken, 21}, {SetNextType, 3}, {Remove, 1}, {Move, 2}};
        QCOMPARE(countMutations(FoxIndex, 0, 16), expected);
        expected.insert({{SetToken, 21 + 132}, {Extend, 2 * 132}});
        QCOMPARE(countMutations(FoxIndex, 0, 17), expected);
        expected.insert(Insert, 4 * 132);
        QCOMPARE(countMutations(FoxIndex, 0, 22), expected);
    }

    void defaultRuleKeepsItsConditionAndPosition()
    {
        using enum Mutation::Type;
        QCOMPARE(countMutations(FoxIndex, 3, 100),
                 (MutationCounts{{SetNextType, 3}, {Insert, 4 * 132}}));
    }

    void emptyCellGetsNoAgePredicates()
    {
        QCOMPARE(countMutations(EmptyIndex, 3, 100).value(Mutation::Type::Insert), 4 * (132 - 24));
    }

    void eachReorderingIsGeneratedOnce()
    {
        QCOMPARE(listMutants(EmptyIndex, 0, MutationType::RuleOrder),
                 (QStringList{"#G>4 -> R; #R>2 -> X; #G>0 -> G; else -> .",
                              "#G>4 -> R; #G>0 -> G; #R>2 -> X; else -> ."}));
        QCOMPARE(listMutants(EmptyIndex, 1, MutationType::RuleOrder),
                 QStringList{"#R>2 -> X; #G>0 -> G; #G>4 -> R; else -> ."});
        QCOMPARE(listMutants(EmptyIndex, 2, MutationType::RuleOrder),
                 QStringList{"#G>0 -> G; #R>2 -> X; #G>4 -> R; else -> ."});
    }

    void compoundConditionGetsConnectiveAndOperandMutations()
    {
        const QString suffix = " -> R; #G>#R -> G; else -> .";
        QCOMPARE(listMutants(GrassIndex, 0, MutationType::Connective),
                 QStringList{"#G>2 or #X<1" + suffix});
        QCOMPARE(listMutants(GrassIndex, 0, MutationType::DroppedOperand),
                 (QStringList{"#X<1" + suffix, "#G>2" + suffix}));
        QCOMPARE(listMutants(GrassIndex, 0, MutationType::ReplacedCondition), QStringList());
    }
};

MEADOW_TEST(MutationGeneratorTest)

} // namespace meadow::test

#include "mutation_generator_test.moc"
