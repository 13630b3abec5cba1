#pragma once

#include "model/simulation/transition.h"

#include <variant>

namespace meadow {

/// Asks for the next state of some cells, or for one creature's action.
struct Question
{
    /// Returns the index in `transition` of the decision at `position`, one of `positions`.
    int getDecisionIndex(Position position) const
    {
        return transition->findLatestChange(position).value_or(0);
    }
    /// Returns the id of the rule that decides at `position`, or -1.
    int getRuleId(Position position) const
    {
        return transition->getRuleId(getDecisionIndex(position));
    }

    std::shared_ptr<const Transition> transition;
    QList<Position> positions;
};

/// Returns a question about every non-edge cell of `transition`.
Question makeFullGridQuestion(const std::shared_ptr<const Transition> &transition);

/// Returns the symbol and attribute at `position`, for example "R2" or "p0.5".
QString formatQuestionCell(const SimulationState &state, Position position);

/// A cell's type in the next cycle.
struct CellPrediction
{
    int typeIndex = 0;
};

/// A creature's action in one tic, and its resulting energy.
struct ActionPrediction
{
    /// Returns, for example, "MOVE TOP, energy 0.85".
    QString formatText() const;

    ActionType action = ActionType::Stay;
    std::optional<Direction> direction;
    double energy = 0;
};

using Answer = std::variant<CellPrediction, ActionPrediction>;

struct AnswerResult
{
    bool isCorrect = false;
    /// The first message states whether the answer is correct. An optional second message names a
    /// known error.
    QStringList messages;
};

} // namespace meadow
