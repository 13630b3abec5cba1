#pragma once

#include "model/automaton/automaton_rule_set.h"
#include "model/teaching/question_type.h"

namespace meadow {

/// Asks for a cell's type in the next cycle.
class AutomatonQuestionType final : public QuestionType
{
    Q_DECLARE_TR_FUNCTIONS(meadow::AutomatonQuestionType)

public:
    explicit AutomatonQuestionType(const AutomatonRuleSet &rules)
        : QuestionType(rules)
        , m_automatonRules(rules)
    {
    }

    QuizLayout getQuizLayout() const override;
    WorksheetLayout getWorksheetLayout() const override;
    bool hasFullGridMode() const override { return true; }
    SampleSpec makeSampleSpec() const override;
    double generateAttribute(int typeIndex, const RuleSet::AttributeRange &range,
                             JavaRandom &random) const override;
    std::optional<Question> makeQuestionFromRun(Timeline &timeline, RunCursor &cursor,
                                                bool isFullGrid,
                                                const ProgressReporter &progress) const override;
    AnswerResult checkAnswer(const Question &question, Position position,
                             const Answer &answer) const override;
    bool hasInPlaceUpdate() const override { return true; }
    std::shared_ptr<const Transition>
    computeInPlaceTransition(const SimulationState &state,
                             const ProgressReporter &progress) const override;

private:
    /// Returns a copy of the rules with in-place updates if `isInPlace`, else with synchronous
    /// updates.
    std::shared_ptr<const RuleSet> makeRulesWithUpdateMode(bool isInPlace) const;

    const AutomatonRuleSet &m_automatonRules;
};

} // namespace meadow
