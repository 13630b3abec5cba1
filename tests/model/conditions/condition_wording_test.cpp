#include "model/automaton/builtin_species.h"
#include "model/conditions/condition_formatter.h"
#include "model/conditions/condition_wording.h"
#include "model/conditions/rule_explainer.h"
#include "tests/support/generators.h"
#include "tests/support/sentence_interpreter.h"
#include "tests/support/test_registry.h"

#include <QRegularExpression>

#include <rapidcheck.h>

namespace meadow::test {

class ConditionWordingTest : public QObject
{
    Q_OBJECT

    /// The number of conditions in each case of a property.
    static constexpr int conditionsPerCase = 20;

    struct Inputs
    {
        EvaluationContext makeContext() const
        {
            return {.neighbors = neighbors, .age = interpreter.age, .energy = interpreter.energy};
        }

        SentenceInterpreter interpreter;
        std::vector<NameHash> neighbors;
    };

    QList<CellType> m_cellTypes = makeFoxesRules()->getCellTypes();

    static std::vector<NameHash> hashSymbols(const QByteArray &symbols)
    {
        std::vector<NameHash> hashes(symbols.size());
        std::ranges::transform(symbols, hashes.begin(),
                               [](char symbol) { return hashName(symbol); });
        return hashes;
    }

    static Inputs generateInputs()
    {
        // Multiples of 1/8 are exact in binary, and need up to three decimals.
        const SentenceInterpreter interpreter{generateInt(0, 3), generateInt(0, 3),
                                              generateInt(0, 4), generateInt(0, 5),
                                              generateInt(-4, 24) / 8.0};
        return {interpreter, hashSymbols(QByteArray(interpreter.foxCount, 'X')
                                         + QByteArray(interpreter.rabbitCount, 'R')
                                         + QByteArray(interpreter.grassCount, 'G'))};
    }

    /// Returns a random condition. Unlike generateConditionText(), it often generates the
    /// comparison shapes that have dedicated wording.
    static QString generateShapedCondition(int depth)
    {
        const auto pickOption = [](const QStringList &options) {
            return options.at(generateInt(0, static_cast<int>(options.size()) - 1));
        };
        const int nodeType = generateInt(0, depth == 0 ? 3 : 7);
        if (nodeType == 0)
            return generateConditionText({"#X", "#R", "#G", "age", "energy"}, 0);
        if (nodeType <= 3) {
            const QStringList sides =
                QString("#X #R #G #X #R #G #X+#R 2*#R 3*#G 1.5*#X age energy 0 1 2 3 1.5")
                    .split(' ');
            return pickOption(sides) + pickOption({"<", "<=", "==", "!=", ">=", ">"})
                   + pickOption(sides);
        }
        const QString operand = '(' + generateShapedCondition(depth - 1) + ')';
        if (nodeType == 4)
            return "not" + operand;
        const QString connective = pickOption({" and ", " or "});
        return operand + connective + '(' + generateShapedCondition(depth - 1) + ')'
               + (nodeType == 5 ? connective + generateShapedCondition(0) : QString());
    }

private slots:
    void describesCondition_data()
    {
        QTest::addColumn<QString>("clause");
        const auto addRow = [](const char *condition, const char *clause) {
            QTest::newRow(condition) << clause;
        };
        addRow("#R>2", "at least 3 rabbits are nearby");
        addRow("2<#R", "at least 3 rabbits are nearby");
        addRow("not(#R>2)", "at most 2 rabbits are nearby");
        addRow("#G<1", "there is no grass nearby");
        addRow("#G!=0", "there is some grass nearby");
        addRow("#X==1", "exactly 1 fox is nearby");
        addRow("2*#R<#G", "there are more than twice as many squares of grass as rabbits nearby");
        addRow("#X+#R>=#G",
               "there are at least as many foxes and rabbits combined as squares of grass nearby");
        addRow("not(age>=3 or #R<1)", "its age is less than 3 and at least 1 rabbit is nearby");
        addRow(
            "#X>0 and (#R<1 or age>4)",
            "at least 1 fox is nearby, and also there are no rabbits nearby or its age is more than 4");
        addRow(
            "#X>0 and #R>1 and age>4",
            "at least 1 fox is nearby, at least 2 rabbits are nearby and its age is more than 4");
        addRow("random<0.25", "a random draw with 25% probability succeeds");
        addRow("random>=0.9", "a random draw with 10% probability succeeds");
        addRow("random<energy", "the random number is less than its energy");
        addRow("#X-2*age>1", "the number of foxes nearby minus 2 times its age is more than 1");
        addRow("#sheep>1", "at least 2 sheep are nearby");
        addRow("else", "no earlier rule applies");
        addRow("#R>", "#R>");
    }

    void describesCondition()
    {
        QTEST(describeCondition(QString(QTest::currentDataTag()), m_cellTypes), "clause");
    }

    void explainsComparison_data()
    {
        QTest::addColumn<QByteArray>("neighborSymbols");
        QTest::addColumn<QString>("sentence");
        const auto addRow = [](const char *condition, const QByteArray &neighborSymbols,
                               const char *sentence) {
            QTest::newRow(condition) << neighborSymbols << sentence;
        };
        addRow("#G>2*#R", "X", "There is no grass nearby.");
        addRow("#R>2", "RR", "Only 2 rabbits are nearby; a new fox needs at least 3.");
        addRow("not(#R>2)", "RRR", "3 rabbits are nearby; a new fox needs at most 2.");
        addRow(
            "#R>1 or #G>0", "RG",
            "Only 1 rabbit is nearby; this part of the rule needs at least 2. 1 square of grass is nearby.");
        addRow(
            "#X>=#R", "RR",
            "2 rabbits are nearby, and no foxes; a new fox needs at least as many foxes as rabbits.");
    }

    void explainsComparison()
    {
        QFETCH(const QByteArray, neighborSymbols);
        const std::vector<NameHash> neighbors = hashSymbols(neighborSymbols);
        QTEST(
            RuleExplainer(m_cellTypes, {neighbors})
                .evaluateRule(parseCondition(QTest::currentDataTag()), {}, {}, &m_cellTypes.first())
                .evaluationText,
            "sentence");
    }

    void descriptionIsEquivalentToCondition()
    {
        QVERIFY(rc::check([this] {
            for (int index = 0; index < conditionsPerCase; ++index) {
                const Condition condition = parseCondition(generateShapedCondition(3));
                const QString clause = describeCondition(condition, m_cellTypes);
                RC_LOG() << (formatCondition(condition) + ": " + clause + '\n').toStdString();
                const Inputs inputs = generateInputs();
                RC_ASSERT(inputs.interpreter.evaluateCondition(clause)
                          == condition.isSatisfied(inputs.makeContext()));
            }
        }));
    }

    void everySentenceIsTrueOfItsInputs()
    {
        const QRegularExpression sentenceBoundary(R"((?<=\.) )");
        QVERIFY(rc::check([&] {
            for (int index = 0; index < conditionsPerCase; ++index) {
                const Condition condition = parseCondition(generateShapedCondition(2));
                const Inputs inputs = generateInputs();
                const QString text = RuleExplainer(m_cellTypes, inputs.makeContext())
                                         .evaluateRule(condition, {}, {})
                                         .evaluationText;
                RC_LOG() << (formatCondition(condition) + ": " + text + '\n').toStdString();
                RC_ASSERT(!text.contains(" not "));
                // The stated requirement must hold for all inputs that satisfy the rule.
                const Inputs otherInputs = generateInputs();
                const bool isSatisfiedByOtherInputs =
                    condition.isSatisfied(otherInputs.makeContext());
                for (const QString &sentence : text.split(sentenceBoundary)) {
                    RC_ASSERT(inputs.interpreter.evaluateFact(sentence));
                    if (isSatisfiedByOtherInputs)
                        RC_ASSERT(otherInputs.interpreter.meetsRuleRequirement(sentence));
                }
            }
        }));
    }
};

MEADOW_TEST(ConditionWordingTest)

} // namespace meadow::test

#include "condition_wording_test.moc"
