#include "model/teaching/question.h"

#include "model/core/string_utils.h"
#include "model/huglife/energy_equation_formatter.h"

namespace meadow {

Question makeFullGridQuestion(const std::shared_ptr<const Transition> &transition)
{
    Question question{transition};
    for (int index = 0; index < transition->getDecisionCount(); ++index) {
        if (const Position position =
                Position::fromIndex(index, transition->getCurrentState().getSize());
            !transition->getCurrentState().isEdge(position))
            question.positions += position;
    }
    return question;
}

QString formatQuestionCell(const SimulationState &state, Position position)
{
    return state.getRules().getCellTypes().at(state.getCell(position).typeIndex).getSymbolString()
           + state.formatAttribute(position);
}

QString ActionPrediction::formatText() const
{
    const QString actionText = direction ? getKeyword(action) + u' ' + getKeyword(*direction)
                                         : QString(getKeyword(action));
    //: An action in the lab's keywords, such as MOVE TOP, and the resulting energy.
    return action == ActionType::Die
               ? actionText
               : QCoreApplication::translate("meadow::ActionPrediction", "%1, energy %2")
                     .arg(actionText, formatEnergy(energy));
}

} // namespace meadow
