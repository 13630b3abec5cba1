#include "model/automaton/builtin_species.h"
#include "model/builtin/builtin_registry.h"
#include "model/huglife/builtin_creatures.h"
#include "model/session/rule_occurrence_finder.h"
#include "model/teaching/question_generator.h"
#include "tests/support/simulation_helpers.h"
#include "tests/support/test_registry.h"

namespace meadow::test {

class QuestionsTest : public QObject
{
    Q_OBJECT

    static int getQuestionRuleId(const Question &question)
    {
        return question.getRuleId(question.positions.first());
    }

    static AnswerResult checkAction(const std::shared_ptr<const Transition> &transition,
                                    const ActionPrediction &prediction)
    {
        const Position position = transition->getCurrentTic()->position;
        return makeQuestionType(transition->getRules())
            ->checkAnswer({transition, {position}}, position, prediction);
    }

    static QString getAnswerFeedback(const QString &middleRows, char answer)
    {
        const auto transition = computeTransitionAt(
            makeConfigFromWorld(makeFoxesRules(), ".....\n" + middleRows + "\n....."), {1});
        const Position center{2, 2};
        return makeQuestionType(transition->getRules())
            ->checkAnswer({transition, {center}}, center,
                          CellPrediction{makeFoxesRules()->findTypeIndex(answer)})
            .messages.join(' ');
    }

private slots:
    void generatorCoversRulesEvenly()
    {
        for (const char *name : {"foxes", "wildlife", "life", "huglife", "huglife-lurkers"}) {
            const auto rules = builtin::findRuleSet(name);
            QuestionGenerator generator(makeQuestionType(*rules), 1);
            QMap<int, int> countsByRuleId;
            for (qsizetype questionIndex = 0; questionIndex < 3 * rules->listRules().size();
                 ++questionIndex)
                ++countsByRuleId[getQuestionRuleId(generator.generateQuestion())];
            QCOMPARE(countsByRuleId.values(), QList<int>(rules->listRules().size(), 3));
        }
    }

    void generatorPrefersBoundaryCounts()
    {
        QuestionGenerator generator(makeQuestionType(*makeFoxesRules()), 2);
        int overcrowdingCount = 0;
        int sixNeighborCount = 0;
        for (int questionIndex = 0; questionIndex < 900; ++questionIndex) {
            if (const Question question = generator.generateQuestion();
                getQuestionRuleId(question) == 0) {
                ++overcrowdingCount;
                sixNeighborCount += question.transition->explainCell({2, 2})
                                            .decisions.first()
                                            .neighborCounts.contains("#X=6")
                                        ? 1
                                        : 0;
            }
        }
        QCOMPARE(overcrowdingCount, 60);
        QVERIFY2(sixNeighborCount >= 48, qPrintable(QString::number(sixNeighborCount)));
    }

    void wrongAnswerFeedbackNamesMutation()
    {
        QCOMPARE(getAnswerFeedback(".GGR.\n..G..\n.....", 'G'), "Right.");
        VERIFY_CONTAINS(
            getAnswerFeedback(".GGR.\n..G..\n.....", 'R'),
            "whether there are at least twice as many squares of grass as rabbits nearby; the rule asks whether there are more than twice");
        VERIFY_CONTAINS(getAnswerFeedback(".RR..\n..R..\n.....", 'R'),
                        "skipped the rule that applies when there is no grass nearby");
        QCOMPARE(getAnswerFeedback(".GGR.\n..G..\n.....", 'X'),
                 "Not right: you chose \"fox\", but the answer is \"grass\".");
    }

    void decisionHasNeighborCountsAndResult()
    {
        const auto foxes = makeFoxesRules();
        const Transition::Decision cellDecision =
            computeTransitionAt(makeConfigFromWorld(foxes, ".....\n.RR..\n..R..\n.....\n....."),
                                {1})
                ->getDecision(12);
        QCOMPARE(cellDecision.position, (Position{2, 2}));
        QCOMPARE(cellDecision.typeIndex, foxes->findTypeIndex('R'));
        QCOMPARE(cellDecision.nextTypeIndex, foxes->getEmptyTypeIndex());
        QCOMPARE(cellDecision.neighborCounts.at(foxes->findTypeIndex('R')), 2);
        QCOMPARE(cellDecision.neighborCounts.at(foxes->getEmptyTypeIndex()), 6);

        const auto hugLife = makeHugLifeRules();
        const Transition::Decision ticDecision =
            computeTransitionAt(makeConfigFromWorld(hugLife, "3\nplip 1 1 0.5"), {1, 1})
                ->getDecision(0);
        QCOMPARE(ticDecision.position, (Position{1, 1}));
        QCOMPARE(ticDecision.nextTypeIndex, ticDecision.typeIndex);
        QCOMPARE(ticDecision.neighborCounts.at(hugLife->getEmptyTypeIndex()), 4);
    }

    void legalActionWithCorrectEnergyIsAccepted()
    {
        using enum ActionType;
        const auto transition = computeTransitionAt(
            makeConfigFromWorld(makeHugLifeRules(), "3\nplip 1 1 0.5\nclorus 0 1\nimpassible 1 2"),
            {1, 1});
        const Position position = transition->getCurrentTic()->position;
        const QStringList legalActions =
            makeQuestionType(transition->getRules())
                ->formatCorrectAnswers({transition, {position}}, position);
        QCOMPARE(legalActions, (QStringList{"MOVE BOTTOM, energy 0.35", "MOVE RIGHT, energy 0.35",
                                            "STAY, energy 0.70"}));
        QVERIFY(checkAction(transition, {Move, Direction::Right, 0.35}).isCorrect);
        QVERIFY(checkAction(transition, {Stay, {}, 0.7}).isCorrect);
        VERIFY_CONTAINS(checkAction(transition, {Move, Direction::Top, 0.35}).messages.last(),
                        "that direction");
        VERIFY_CONTAINS(checkAction(transition, {Stay, {}, 0.5}).messages.last(),
                        "its energy goes from 0.50 to 0.70");

        const auto energyCapTransition =
            computeTransitionAt(makeConfigFromWorld(makeHugLifeRules(), "1\nplip 0 0 1.9"), {1, 1});
        VERIFY_CONTAINS(checkAction(energyCapTransition, {Stay, {}, 2.1}).messages.last(),
                        "stops at the limit of 2");
        VERIFY_CONTAINS(
            checkAction(energyCapTransition, {Replicate, Direction::Top, 0.95}).messages.last(),
            "an earlier rule decides first");
        const auto enclosedTransition = computeTransitionAt(
            makeConfigFromWorld(makeHugLifeRules(), "1\nclorus 0 0 0.3"), {1, 1});
        QVERIFY(!checkAction(enclosedTransition, {Stay, {}, 0.3}).isCorrect);
    }

    void everyRuleHasSmallExample()
    {
        for (const auto &rules : std::initializer_list<std::shared_ptr<const RuleSet>>{
                 makeFoxesRules(), makeHugLifeRules()}) {
            for (int ruleId = 0; ruleId < rules->listRules().size(); ++ruleId) {
                const RuleSet::RuleInfo rule = rules->listRules().at(ruleId);
                // A sample creature's energy never changes.
                if (rule.description == "The sample creature starves.")
                    continue;
                const RuleOccurrence occurrence =
                    findSmallestExample(rules, ruleId).value_or(RuleOccurrence());
                QVERIFY2(occurrence.exampleConfig, qPrintable(rule.formatLabel()));
                const RunConfig config = occurrence.exampleConfig.value_or(RunConfig());
                QVERIFY(config.size <= 12);
                VERIFY_CONTAINS(computeTransitionAt(config, occurrence.time)
                                    ->explainCell(occurrence.position)
                                    .formatLines()
                                    .join(' '),
                                rule.description);
            }
        }
    }
};

MEADOW_TEST(QuestionsTest)

} // namespace meadow::test

#include "questions_test.moc"
