#include "model/analysis/wording/finding_wording.h"
#include "model/builtin/builtin_registry.h"
#include "model/conditions/condition_wording.h"
#include "model/core/translations.h"
#include "model/grading/scoring/scoring.h"
#include "model/io/file_utils.h"
#include "model/teaching/question_type.h"
#include "tests/support/sample_findings.h"
#include "tests/support/simulation_helpers.h"
#include "tests/support/test_files.h"
#include "tests/support/test_registry.h"

#include <QRegularExpression>

namespace meadow::test {

/// Compares every distinct sentence of both assignments with tests/fixtures/sentences. With
/// MEADOW_UPDATE_FIXTURES set, it first rewrites those files.
class SentenceFixtureTest : public QObject
{
    Q_OBJECT

    /// Maps a section heading to its sentences.
    using Sections = QMap<QString, QStringList>;

    /// Returns each multiset of `count` elements of `symbols`.
    static QList<QByteArray> listNeighborhoods(const QByteArray &symbols, int count)
    {
        if (symbols.size() == 1)
            return {symbols.repeated(count)};
        QList<QByteArray> neighborhoods;
        for (int firstCount = 0; firstCount <= count; ++firstCount) {
            for (const QByteArray &remainder :
                 listNeighborhoods(symbols.mid(1), count - firstCount))
                neighborhoods += QByteArray(firstCount, symbols.front()) + remainder;
        }
        return neighborhoods;
    }

    /// Returns the question about the center of a 5 x 5 world, which has `neighborSymbols` at
    /// `offsets`.
    static Question makeCenterQuestion(const std::shared_ptr<const RuleSet> &rules, char symbol,
                                       double attribute, const QByteArray &neighborSymbols,
                                       const QList<Position> &offsets, int tic)
    {
        const Position center{2, 2};
        const auto initialState = std::make_shared<InitialState>(InitialState{"sample", 5});
        initialState->placements.push_back({center, symbol, attribute});
        for (int index = 0; index < offsets.size(); ++index)
            initialState->placements.push_back(
                {center + offsets.at(index), neighborSymbols.at(index)});
        return {computeTransitionAt({rules, 5, 1, 1, initialState}, {1, tic}), {center}};
    }

    static void collectExplanation(const Question &question, const QString &heading,
                                   Sections &sections)
    {
        const CellExplanation explanation =
            question.transition->explainRuleResult(question.positions.first());
        QStringList &sentences = sections[heading];
        sentences += explanation.title;
        for (const DecisionExplanation &decision : explanation.decisions) {
            sentences << decision.introduction << decision.notes;
            for (const RuleEvaluation &evaluation : decision.ruleEvaluations)
                sentences << evaluation.evaluationText << evaluation.description;
        }
    }

    static void collectFoxesSentences(Sections &sections)
    {
        const auto rules = builtin::findRuleSet("foxes");
        const auto questionType = makeQuestionType(*rules);
        const QList<Position> offsets{{-1, -1}, {-1, 0}, {-1, 1}, {0, -1},
                                      {0, 1},   {1, -1}, {1, 0},  {1, 1}};
        for (const auto &[symbol, maxAge] : {std::pair{'X', 5}, {'R', 3}, {'G', 0}, {'.', 0}}) {
            for (const QByteArray &neighborSymbols : listNeighborhoods("XRG.", 8)) {
                for (int age = 0; age <= maxAge; ++age) {
                    const Question question =
                        makeCenterQuestion(rules, symbol, age, neighborSymbols, offsets,
                                           SimulationTime::completeCycle);
                    collectExplanation(question, "Foxes: explanations", sections);
                    // Diagnosing an answer is slow, so only sparse or uniform neighborhoods are
                    // used as questions.
                    const bool isAsked =
                        (age == 0 || age == maxAge)
                        && (neighborSymbols.count('.') >= 5
                            || neighborSymbols.count('.')
                                       + neighborSymbols.count(neighborSymbols.front())
                                   == 8);
                    for (int typeIndex = 0; isAsked && typeIndex < 4; ++typeIndex)
                        sections["Foxes: quiz"] +=
                            questionType->checkAnswer(question, {2, 2}, CellPrediction{typeIndex})
                                .messages;
                }
            }
        }
    }

    static void collectHugLifeSentences(Sections &sections)
    {
        const auto rules = builtin::findRuleSet("huglife");
        const auto questionType = makeQuestionType(*rules);
        QByteArray symbols;
        for (const CellType &cellType : rules->getCellTypes())
            symbols += cellType.symbol == 's' ? QByteArray() : QByteArray(1, cellType.symbol);
        for (const char symbol : {'p', 'c'}) {
            for (const QByteArray &neighborSymbols : listNeighborhoods(symbols, 4)) {
                for (const double energy : {-0.1, 0.02, 1.0, 1.9}) {
                    const Question question =
                        makeCenterQuestion(rules, symbol, energy, neighborSymbols,
                                           {{-1, 0}, {1, 0}, {0, -1}, {0, 1}}, 1);
                    collectExplanation(question, "HugLife: explanations", sections);
                    for (const ActionType action : allActionTypes) {
                        const auto direction =
                            isDirectional(action) ? std::optional(Direction::Right) : std::nullopt;
                        sections["HugLife: quiz"] +=
                            questionType
                                ->checkAnswer(question, {2, 2},
                                              ActionPrediction{action, direction, 0.5})
                                .messages;
                    }
                }
            }
        }
    }

    static void collectRuleSentences(Sections &sections)
    {
        for (const QString &name : builtin::getRuleSetNames()) {
            const auto rules = builtin::findRuleSet(name);
            for (const RuleSet::RuleInfo &ruleInfo : rules->listRules())
                sections["Conditions of all bundled rules"] +=
                    ruleInfo.condition + ": "
                    + describeCondition(ruleInfo.condition, rules->getCellTypes());
        }
        for (const char *name : {"foxes", "huglife"}) {
            const Rubric rubric = makeRubric({builtin::findRuleSet(name)});
            for (const Rubric::Criterion &criterion : rubric.getCriteria())
                sections["Criteria"] << criterion.formatResult(1, false)
                                     << criterion.formatResult(0, true)
                                     << criterion.formatResult(0, false);
        }
    }

    static void collectFindingSentences(Sections &sections)
    {
        for (const FindingId id : listFindingIds()) {
            const auto [finding, rules] = makeSampleFinding(id);
            const FindingText text = formatFindingText(finding, *rules);
            sections["Findings: for the student"] += text.sentence;
            sections["Findings: hints"] += text.hints;
            sections["Findings: for the teacher"] += formatGroupTitle(finding.getGroup(), *rules);
        }
    }

private slots:
    void cleanup() { installTranslations(); }

    void sentencesMatchFixture_data()
    {
        QTest::addColumn<QString>("secondPersonPattern");
        QTest::newRow("en") << R"(\b[Yy]ou(rs?)?\b)";
        QTest::newRow("es") << R"(\b[Tt]us?\b)";
        QTest::newRow("zh_CN") << "你";
    }

    void sentencesMatchFixture()
    {
        QFETCH(const QString, secondPersonPattern);
        installTranslations(QTest::currentDataTag());
        Sections sections;
        collectFoxesSentences(sections);
        collectHugLifeSentences(sections);
        collectRuleSentences(sections);
        collectFindingSentences(sections);
        QCOMPARE(
            sections["Findings: for the teacher"].filter(QRegularExpression(secondPersonPattern)),
            QStringList());

        QStringList lines;
        for (auto &&[heading, sentences] : sections.asKeyValueRange()) {
            sentences.removeDuplicates();
            sentences.removeAll("");
            sentences.sort();
            lines << "== " + heading << sentences << "";
        }
        const QString path =
            getSourcePath(QString("tests/fixtures/sentences/%1.txt").arg(QTest::currentDataTag()));
        if (qEnvironmentVariableIsSet("MEADOW_UPDATE_FIXTURES"))
            saveAtomically(path, lines.join('\n').toUtf8());
        const QStringList expectedLines =
            QString::fromUtf8(readFile(path)).remove('\r').split('\n');
        for (qsizetype index = 0; index < std::max(lines.size(), expectedLines.size()); ++index)
            QCOMPARE(lines.value(index), expectedLines.value(index));
    }
};

MEADOW_TEST(SentenceFixtureTest)

} // namespace meadow::test

#include "sentence_fixture_test.moc"
