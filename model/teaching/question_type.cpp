#include "model/teaching/question_type.h"

#include "model/core/string_utils.h"
#include "model/teaching/automaton_question_type.h"
#include "model/teaching/huglife_question_type.h"

namespace meadow {

namespace {

struct QuestionTypeFactory final : RuleSet::Visitor
{
    void visitRuleSet(const AutomatonRuleSet &rules) override
    {
        questionType = std::make_shared<AutomatonQuestionType>(rules);
    }
    void visitRuleSet(const HugLifeRuleSet &rules) override
    {
        questionType = std::make_shared<HugLifeQuestionType>(rules);
    }

    std::shared_ptr<const QuestionType> questionType;
};

} // namespace

QStringList QuestionType::formatCorrectAnswers(const Question &question, Position position) const
{
    const SimulationState &state = question.transition->getCurrentState();
    return {u"%1 (%2)"_s.arg(
        formatQuestionCell(state, position),
        m_rules->getCellTypes().at(state.getTypeIndex(position)).getDisplayName())};
}

std::shared_ptr<const QuestionType> makeQuestionType(const RuleSet &rules)
{
    QuestionTypeFactory factory;
    rules.acceptVisitor(factory);
    return factory.questionType;
}

} // namespace meadow
