#include "model/analysis/inference/postfix_rule_list.h"
#include "model/conditions/condition_formatter.h"
#include "tests/support/inference_fixtures.h"
#include "tests/support/test_registry.h"

namespace meadow::test {

class PostfixRuleListTest : public QObject
{
    Q_OBJECT

    std::shared_ptr<const AutomatonRuleSet> m_rules =
        makeFoxesMutant({{"#G>2*#R", "#X>0 and #R>1 or not(#G>2)"}});
    PredicateTable m_table{*m_rules};

    int internText(const QString &text)
    {
        return m_table.internComparison(parseCondition(text).comparison);
    }

    QString formatRuleList(const PostfixRuleList &ruleList) const
    {
        return formatSpeciesRules(ruleList.toSpeciesRules(m_table));
    }

private slots:
    void conditionsAreConvertedToPostfixAndBack()
    {
        const PostfixRuleList ruleList(*m_rules, GrassIndex, m_table);
        const PostfixExpression &tokens = ruleList.rules.front().tokens;
        QCOMPARE(QList<int>(tokens.begin(), tokens.end()),
                 (QList<int>{internText("#X>0"), internText("#R>1"), AndToken, internText("#G>2"),
                             NotToken, OrToken}));
        QVERIFY(ruleList.rules.back().tokens.isEmpty());
        QCOMPARE(formatRuleList(ruleList),
                 "#X>0 and #R>1 or not(#G>2) -> R; #G>#R -> G; else -> .");
    }

    void onlyOperandsOfConnectivesCanBeDropped()
    {
        const PostfixRuleList ruleList(*m_rules, GrassIndex, m_table);
        QList<int> droppableIndices;
        for (int tokenIndex = 0; tokenIndex < 6; ++tokenIndex) {
            if (PostfixRuleList::canDropPredicate(ruleList.rules.front().tokens, tokenIndex))
                droppableIndices += tokenIndex;
        }
        QCOMPARE(droppableIndices, (QList{0, 1}));
        QVERIFY(!PostfixRuleList::canDropPredicate(ruleList.rules.at(1).tokens, 0));
    }

    void mutationEditsCondition()
    {
        using enum Mutation::Type;
        const PostfixRuleList ruleList(*m_rules, GrassIndex, m_table);
        const auto formatMutatedCondition = [&](const Mutation &mutation) {
            return formatRuleList(ruleList.applyMutation(mutation)).section(" -> ", 0, 0);
        };
        QCOMPARE(
            formatMutatedCondition({.type = SetToken, .argument = 1, .token = internText("#R>5")}),
            "#X>0 and #R>5 or not(#G>2)");
        QCOMPARE(formatMutatedCondition({.type = SetToken, .argument = 5, .token = AndToken}),
                 "#X>0 and #R>1 and not(#G>2)");
        QCOMPARE(formatMutatedCondition({.type = DropPredicate, .argument = 0}),
                 "#R>1 or not(#G>2)");
        QCOMPARE(formatMutatedCondition({.type = DropPredicate, .argument = 1}),
                 "#X>0 or not(#G>2)");
        QCOMPARE(formatMutatedCondition(
                     {.type = Extend, .argument = AndToken, .token = internText("#R<4")}),
                 "(#X>0 and #R>1 or not(#G>2)) and #R<4");
    }

    void mutationEditsRuleSequence()
    {
        using enum Mutation::Type;
        PostfixRuleList ruleList(*m_rules, EmptyIndex, m_table);
        ruleList = ruleList.applyMutation({.type = Move, .ruleIndex = 0, .argument = 2});
        QCOMPARE(formatRuleList(ruleList), "#G>4 -> R; #G>0 -> G; #R>2 -> X; else -> .");
        ruleList = ruleList.applyMutation({.type = Remove, .ruleIndex = 1});
        QCOMPARE(formatRuleList(ruleList), "#G>4 -> R; #R>2 -> X; else -> .");
        ruleList = ruleList.applyMutation(
            {.type = SetNextType, .ruleIndex = 2, .nextTypeIndex = GrassIndex});
        ruleList = ruleList.applyMutation({.type = Insert,
                                           .ruleIndex = 1,
                                           .token = internText("#X>0"),
                                           .nextTypeIndex = EmptyIndex});
        QCOMPARE(formatRuleList(ruleList), "#G>4 -> R; #X>0 -> .; #R>2 -> X; else -> G");

        QList<int> originalIndices;
        for (const MutatedSpeciesRules::Rule &rule : ruleList.toSpeciesRules(m_table).rules)
            originalIndices += rule.originalIndex;
        QCOMPARE(originalIndices, (QList{1, -1, 0, 3}));
    }

    void secondMutationAddsCostAndReplacesCondition()
    {
        const Mutation mutation{
            .mutationType = MutationType::Boundary, .token = internText("#R>=2"), .cost = 10};
        const PostfixRuleList mutatedOnce =
            PostfixRuleList(*m_rules, EmptyIndex, m_table).applyMutation(mutation);
        QCOMPARE(mutatedOnce.rules.front().mutationType, MutationType::Boundary);
        const MutatedSpeciesRules mutatedTwice =
            mutatedOnce.applyMutation(mutation).toSpeciesRules(m_table);
        QCOMPARE(mutatedTwice.rules.front().mutationType, MutationType::ReplacedCondition);
        QCOMPARE(mutatedTwice.cost, 20);
    }
};

MEADOW_TEST(PostfixRuleListTest)

} // namespace meadow::test

#include "postfix_rule_list_test.moc"
