#include "model/automaton/builtin_species.h"
#include "model/builtin/builtin_registry.h"
#include "model/checking/program_check.h"
#include "model/grading/scoring/scoring.h"
#include "model/rule_file/rule_file.h"
#include "model/rule_file/rule_serializer.h"
#include "tests/support/generators.h"
#include "tests/support/mutant_fixtures.h"
#include "tests/support/simulation_helpers.h"
#include "tests/support/test_registry.h"

#include <QRegularExpression>

#include <rapidcheck.h>

namespace meadow::test {

class ScoringTest : public QObject
{
    Q_OBJECT

    QList<RunParameters> m_runs{{30, 30, 1}, {20, 15, 7}};
    Rubric m_rubric = makeRubric({makeFoxesRules()});

    static ScoreResult gradeOutputs(const QList<ProgramOutput> &outputs)
    {
        return computeScores(compareOutputs(outputs, makeFoxesRules()), outputs.size());
    }
    double computeOutputScore(const QList<ProgramOutput> &outputs) const
    {
        return m_rubric.computeScore(gradeOutputs(outputs).criterionScores);
    }

    QList<ProgramOutput> makeModifiedOutputs(const QString &pattern,
                                             const QString &replacement) const
    {
        QList<ProgramOutput> outputs = generateOutputs(makeFoxesRules(), m_runs);
        for (ProgramOutput &output : outputs)
            output.pastedText.replace(QRegularExpression(pattern), replacement);
        return outputs;
    }

    static QStringList listFailedCriteria(const ScoreResult &result)
    {
        QStringList keys;
        for (const auto &[key, credit] : result.criterionScores.asKeyValueRange()) {
            if (credit < 1)
                keys += key;
        }
        keys.sort();
        return keys;
    }

private slots:
    void singleMutationFailsOnlyItsCriterion()
    {
        QCOMPARE(computeOutputScore(generateOutputs(makeFoxesRules(), m_runs)), 100);
        const ScoreResult mutantResult =
            gradeOutputs(generateOutputs(makeMutantRules({{"age>=3", "age>3"}}), m_runs));
        QCOMPARE(listFailedCriteria(mutantResult), QStringList{"rabbit: age>=3"});
        QCOMPARE(m_rubric.computeScore(mutantResult.criterionScores),
                 95.7); // The passed criteria have weight 22 of 23.
        QCOMPARE(listFailedCriteria(gradeOutputs(
                     generateOutputs(makeMutantRules({{"together", "in place"}}), m_runs))),
                 QStringList{"loop"});
        QCOMPARE(listFailedCriteria(gradeOutputs(makeModifiedOutputs("Cycle =", "cycle"))),
                 QStringList{"format"});
        QCOMPARE(listFailedCriteria(gradeOutputs(makeModifiedOutputs("\nCycle = \\d+[^C]*$", ""))),
                 QStringList{"completion"});
    }

    void customWeightsChangeScore()
    {
        const ScoreResult mutantResult =
            gradeOutputs(generateOutputs(makeMutantRules({{"age>=3", "age>3"}}), m_runs));
        Rubric rubric = m_rubric;
        rubric.setWeight("rabbit:age >= 3=22");
        QCOMPARE(rubric.computeScore(mutantResult.criterionScores), 50);
        rubric.setWeight("Rabbit=0");
        QCOMPARE(rubric.computeScore(mutantResult.criterionScores), 100);
        VERIFY_CONTAINS(captureErrorMessage([&] { rubric.setWeight("formt=1"); }), "format");
        VERIFY_CONTAINS(captureErrorMessage([&] { rubric.setWeight("format=-1"); }), "from 0 to");
    }

    void missingOutputEarnsNoCredit()
    {
        QCOMPARE(computeOutputScore(makeModifiedOutputs("(?s).+", " ")), 0);
        QCOMPARE(computeOutputScore(makeModifiedOutputs("[XRG]", ".")), 0);
        QCOMPARE(computeOutputScore(makeModifiedOutputs("(?s)\nCycle = 1\n.*", "")),
                 13); // Only the initial state and format criteria pass: weight 3 of 23.
    }

    void correctLastGridEarnsRuleCredit()
    {
        QCOMPARE(listFailedCriteria(gradeOutputs(makeModifiedOutputs("(?s)^.*(?=Cycle)", ""))),
                 QStringList{"completion"});
    }

    void emptiedGridGetsOnlyEmptyGridFinding()
    {
        RuleDocument document = serializeRules(*makeFoxesRules());
        for (RuleDocument::SpeciesEntry &species : document.species)
            species.rules = {{{"when", "else"}, {"then", "."}}};
        QCOMPARE(
            joinFindingTexts(compareOutputs(generateOutputs(RuleFile({}, formatRuleFile(document))
                                                                .buildRuleSet(builtin::findRuleSet),
                                                            m_runs),
                                            makeFoxesRules()))
                .trimmed(),
            "Every square becomes empty in the first step, and stays so.");
    }

    void constantRulesGetLowScore_data()
    {
        QTest::addColumn<QString>("action");
        QTest::newRow("all die") << ".";
        QTest::newRow("nothing changes") << "stays";
    }

    void constantRulesGetLowScore()
    {
        QFETCH(const QString, action);
        RuleDocument document = serializeRules(*makeFoxesRules());
        for (RuleDocument::SpeciesEntry &species : document.species)
            species.rules = {{{"when", "else"}, {"then", action}}};
        const double score = computeOutputScore(generateOutputs(
            RuleFile({}, formatRuleFile(document)).buildRuleSet(builtin::findRuleSet), m_runs));
        QVERIFY2(score > 0 && score < 30, qPrintable(QString::number(score)));
    }

    void onlyCorrectOutputGetsFullScore()
    {
        QVERIFY(rc::check([&] {
            RuleDocument document = serializeRules(*makeFoxesRules());
            applyRandomMutation(document);
            const QList<RunParameters> runs{
                {generateInt(6, 14), generateInt(2, 8), generateSeed()}};
            const QList<ProgramOutput> outputs = generateOutputs(
                RuleFile({}, formatRuleFile(document)).buildRuleSet(builtin::findRuleSet), runs);
            RC_ASSERT((computeOutputScore(outputs) == 100)
                      == (outputs.first().pastedText
                          == generateOutputs(makeFoxesRules(), runs).first().pastedText));
        }));
    }
};

MEADOW_TEST(ScoringTest)

} // namespace meadow::test

#include "scoring_test.moc"
