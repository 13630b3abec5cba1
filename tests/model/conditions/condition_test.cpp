#include "model/automaton/builtin_species.h"
#include "model/conditions/condition_formatter.h"
#include "model/conditions/rule_explainer.h"
#include "tests/support/generators.h"
#include "tests/support/simulation_helpers.h"
#include "tests/support/test_registry.h"

#include <rapidcheck.h>

namespace meadow::test {

class ConditionTest : public QObject
{
    Q_OBJECT

private slots:
    void conditionParsesEvaluatesAndFormats_data()
    {
        QTest::addColumn<QString>("sourceText");
        QTest::addColumn<QString>("printed");
        QTest::addColumn<bool>("holds"); // The expected result at age 2, with #R=2, #G=5 and #X=1.
        QTest::newRow("handout") << "#G>2*#R" << "#G>2*#R" << true;
        QTest::newRow("spaces") << " # G  >= 3 * #R " << "#G>=3*#R" << false;
        QTest::newRow("factor last") << "#R*2<#G" << "2*#R<#G" << true;
        QTest::newRow("brackets") << "2*(#R+#X)-1=#G" << "2*#R+2*#X-1==#G" << true;
        QTest::newRow("bracket first") << "(#R+#X)>3" << "#R+#X>3" << false;
        QTest::newRow("and binds tighter")
            << "age==2 OR #X>5 And #R>9" << "age==2 or #X>5 and #R>9" << true;
        QTest::newRow("grouped") << "(age==2 or #X>5) and #R>9" << "(age==2 or #X>5) and #R>9"
                                 << false;
        QTest::newRow("java") << "!(#X>0) || #R!=2 && age<9" << "not(#X>0) or #R!=2 and age<9"
                              << false;
        QTest::newRow("typeset") << "#G ≥ 2×#R" << "#G>=2*#R" << true;
        QTest::newRow("empty squares") << "#.<1" << "#.<1" << true;
        QTest::newRow("else") << "Else" << "else" << true;
    }

    void conditionParsesEvaluatesAndFormats()
    {
        QFETCH(const QString, sourceText);
        const Condition condition = parseCondition(sourceText);
        QTEST(formatCondition(condition), "printed");
        QTEST(condition.isSatisfied(Neighbors(*makeFoxesRules(), "RRGGGGGX").makeContext(2)),
              "holds");
    }

    void syntaxErrorReportsOffset_data()
    {
        QTest::addColumn<QString>("sourceText");
        QTest::addColumn<int>("offset");
        QTest::addColumn<QString>("expectedMessage");
        QTest::newRow("nothing") << "" << 0 << "Expected a number";
        QTest::newRow("no relation") << "#G" << 2 << "Expected a comparison";
        QTest::newRow("no hash") << "#G>R" << 3 << "write #R";
        QTest::newRow("open bracket") << "(#G>1" << 5 << "closing bracket";
        QTest::newRow("chain") << "1<#G<3" << 4 << "end of the condition";
        QTest::newRow("product") << "#G*#R>1" << 5 << "plain number";
        QTest::newRow("huge") << "#G>1000001" << 10 << "at most 1000000";
        QTest::newRow("deep") << QString(33, '(') + "#G>1" + QString(33, ')') << 33
                              << "at most 32 deep";
    }

    void syntaxErrorReportsOffset()
    {
        QFETCH(const QString, sourceText);
        QFETCH(const QString, expectedMessage);
        try {
            parseCondition(sourceText);
            QFAIL("It was accepted.");
        } catch (const ConditionSyntaxError &error) {
            VERIFY_CONTAINS(error.getMessage(), expectedMessage);
            QTEST(error.getOffset(), "offset");
        }
    }

    void randomIsConsumedOnlyIfOtherOperandsAreTrue()
    {
        JavaRandom random(1);
        QVERIFY(
            !parseCondition("random<2 and energy>1").isSatisfied({.energy = 1, .random = &random}));
        QVERIFY(random == JavaRandom(1));
    }

    void formattedConditionRoundTrips()
    {
        const auto rules = makeFoxesRules();
        QVERIFY(rc::check([&] {
            const Condition original =
                parseCondition(generateConditionText({"#X", "#R", "#G", "age"}, 4));
            const Condition reparsed = parseCondition(formatCondition(original));
            Neighbors neighbors(*rules);
            for (int count = 0; count < 8; ++count)
                neighbors.addSymbol(QByteArray("XRG.").at(generateInt(0, 3)));
            const EvaluationContext context = neighbors.makeContext(generateInt(0, 5));
            RC_ASSERT(formatCondition(reparsed) == formatCondition(original));
            RC_ASSERT(reparsed.isSatisfied(context) == original.isSatisfied(context));
        }));
    }

    void roundedValueIsConsistentWithComparison_data()
    {
        QTest::addColumn<QString>("condition");
        QTest::addColumn<double>("energy");
        QTest::addColumn<QString>("sentence");
        QTest::newRow("plain") << "energy>1" << 1.2 << "Its energy is 1.2, which is more than 1.";
        QTest::newRow("equal") << "energy>1" << 1.0
                               << "Its energy is exactly 1; this rule needs more than 1.";
        QTest::newRow("barely") << "energy>1" << 1.004
                                << "Its energy is 1.004, which is more than 1.";
        QTest::newRow("last bit") << "energy>1" << std::nextafter(1.0, 2.0)
                                  << "Its energy is 1.0000000000000002, which is more than 1.";
        QTest::newRow("barely not")
            << "energy>=1" << 0.9996 << "Its energy is 0.9996; this rule needs at least 1.";
        QTest::newRow("below zero") << "energy<0" << -5.55e-17
                                    << "Its energy is -0.0000000000000001, which is less than 0.";
    }

    void roundedValueIsConsistentWithComparison()
    {
        QFETCH(const QString, condition);
        QFETCH(const double, energy);
        QTEST(RuleExplainer({}, {.energy = energy})
                  .evaluateRule(parseCondition(condition), {}, {})
                  .evaluationText,
              "sentence");
    }
};

MEADOW_TEST(ConditionTest)

} // namespace meadow::test

#include "condition_test.moc"
