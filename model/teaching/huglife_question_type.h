#pragma once

#include "model/huglife/huglife_rule_set.h"
#include "model/teaching/question_type.h"

namespace meadow {

/// Asks for a creature's action in one tic, and for its resulting energy.
class HugLifeQuestionType final : public QuestionType
{
    Q_DECLARE_TR_FUNCTIONS(meadow::HugLifeQuestionType)

public:
    explicit HugLifeQuestionType(const HugLifeRuleSet &rules)
        : QuestionType(rules)
        , m_hugLifeRules(rules)
    {
    }

    QuizLayout getQuizLayout() const override;
    WorksheetLayout getWorksheetLayout() const override;
    SampleSpec makeSampleSpec() const override;
    double generateAttribute(int typeIndex, const RuleSet::AttributeRange &range,
                             JavaRandom &random) const override;
    std::optional<Question> makeQuestionFromRun(Timeline &timeline, RunCursor &cursor,
                                                bool isFullGrid,
                                                const ProgressReporter &progress) const override;
    AnswerResult checkAnswer(const Question &question, Position position,
                             const Answer &answer) const override;
    QStringList formatCorrectAnswers(const Question &question, Position position) const override;
    QString describeAlternativeAnswers(const Question &question) const override;

    QString formatCalculation(const Question &question) const override;

private:
    /// Returns every action that the rules allow the acting creature of `transition`, over all
    /// random outcomes.
    QList<ActionPrediction> listLegalActions(const Transition &transition) const;

    const HugLifeRuleSet &m_hugLifeRules;
};

} // namespace meadow
