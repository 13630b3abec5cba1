#pragma once

#include <QString>

namespace meadow {

/// The result of one rule in one decision, formatted as text.
struct RuleEvaluation
{
    enum class Status { True, False, NotReached, Probabilistic, Pending };

    Status status = Status::NotReached;
    QString condition; ///< Text in the handout's notation.
    QString action;    ///< Text in the handout's notation.
    /// The comparisons with their actual operand values; empty if nothing was evaluated.
    QString evaluationText;
    QString description; ///< The effect of the action; set for the matching rule.
};

} // namespace meadow
