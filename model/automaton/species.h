#pragma once

#include "model/conditions/condition.h"
#include "model/core/cell_type.h"

#include <vector>

namespace meadow {

/// The action that a rule applies to its cell.
struct RuleAction
{
    enum class Type { Stays, Ages, Becomes };

    Type type = Type::Stays;
    char symbol = 0; ///< The newborn's symbol. Used only by Type::Becomes.

    static RuleAction makeStay() { return {Type::Stays}; }
    static RuleAction makeAge() { return {Type::Ages}; }
    static RuleAction makeBecome(char newbornSymbol) { return {Type::Becomes, newbornSymbol}; }

    /// Returns "ages", "stays" or the newborn's symbol. Never translated.
    QString toString() const;

    bool operator==(const RuleAction &) const = default;
};

struct TransitionRule
{
    TransitionRule(Condition ruleCondition, RuleAction ruleAction, QString ruleDescription = {});
    /// Constructs a built-in rule; `ruleCondition` must be syntactically valid.
    TransitionRule(const char *ruleCondition, RuleAction ruleAction,
                   const char *ruleDescription = "");

    Condition condition;
    RuleAction action;
    /// User-visible description of the result. If empty, a default is generated.
    QString description;
};

/// The definition of one automaton species. Transitions, explanations and text are derived from it.
struct Species
{
    CellType cellType;
    /// Fraction of cells in a random initial state. The empty type gets the remainder.
    double initialFraction = 0;
    /// The first rule whose condition is true applies. The last condition is `else`.
    std::vector<TransitionRule> rules;
    int birthAge = 0;

    std::optional<int> initialAge; ///< Age in a random initial state; defaults to `birthAge`.

    int getInitialAge() const { return initialAge.value_or(birthAge); }
    /// Returns true if any rule increments or tests the age.
    bool isAnimal() const;
};

} // namespace meadow
