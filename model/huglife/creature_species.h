#pragma once

#include "model/huglife/action.h"

#include <algorithm>
#include <limits>
#include <optional>
#include <vector>

namespace meadow {

/// The action of a rule: `MOVE`, `MOVE first`, `ATTACK plip`.
struct ActionSpec
{
    /// If `preyName` is empty, an attack may target any creature.
    ActionSpec(ActionType actionType, QString preyName = {});
    /// Returns a copy that selects the first legal cell and therefore consumes no random number.
    ActionSpec toFirstTarget() const;

    QString toString() const;
    bool isLegalTarget(NameHash neighbor) const;
    /// Returns a mask in which bit n is set if the neighbor in the Direction with value n is a
    /// legal target.
    unsigned computeLegalMask(const NeighborNames &neighbors) const;

    ActionType type;
    QString prey;
    bool selectsFirstTarget = false;

private:
    std::optional<NameHash>
        m_targetNameHash; ///< The name hash of `prey`; nullopt if any creature is a legal target.
};

struct CreatureRule
{
    CreatureRule(Condition ruleCondition, ActionSpec ruleAction, QString ruleDescription = {});
    /// Constructs a built-in rule. `ruleCondition` must be syntactically valid.
    CreatureRule(const char *ruleCondition, ActionSpec ruleAction,
                 const char *ruleDescription = "");

    Condition condition;
    ActionSpec action;
    /// User-visible description of the result. If empty, a default is generated.
    QString description;
};

/// The effect of each action on a creature's energy.
struct EnergyParameters
{
    double moveDelta = 0;
    double stayDelta = 0;
    double preyFraction = 1;    ///< Fraction of the prey's energy gained by an attack.
    double childFraction = 0.5; ///< Fraction of the parent's energy given to the child.
    std::optional<double> minEnergy;
    std::optional<double> maxEnergy;

    /// Returns the energy change caused by `action`, before clamping.
    double computeGain(ActionType action, double energy, double preyEnergy = 0) const;
    double clampEnergy(double energy) const;

    bool operator==(const EnergyParameters &) const = default;
};

/// The offset of a creature's color from its cell type's color, which applies at energy 1.
struct ColorParameters
{
    std::array<double, 3> perEnergy{}; ///< Change in red, green and blue per unit of energy.
    /// Maximum random change in the red channel per STAY.
    int redDrift = 0;

    bool operator==(const ColorParameters &) const = default;
};

/// The matching rule and the selected target direction.
struct alignas(32) RuleDecision
{
    int ruleIndex = 0;
    std::array<Direction, 4> legalDirections{};
    int legalCount = 0;
    int selectedIndex = 0; ///< An index into `legalDirections`.
};

/// The definition of one creature species. Actions and explanations are derived from it.
struct CreatureSpecies
{
    CellType cellType;
    QString className;          ///< Class name in a trace. Defaults to the capitalized name.
    double initialFraction = 0; ///< Default fraction of cells in a random initial state.
    /// The first rule whose condition is true applies. The last condition is `else`.
    std::vector<CreatureRule> rules;
    EnergyParameters energyParameters;
    ColorParameters colorParameters;

    RuleDecision evaluateRules(const NeighborNames &neighbors, double energy,
                               JavaRandom &random) const;
};

// computeGain() and clampEnergy() are inline because they are called on every tic.

inline double EnergyParameters::computeGain(ActionType action, double energy,
                                            double preyEnergy) const
{
    switch (action) {
    case ActionType::Move:
        return moveDelta;
    case ActionType::Stay:
        return stayDelta;
    case ActionType::Attack:
        return preyFraction * preyEnergy;
    case ActionType::Replicate:
        return -(childFraction * energy);
    case ActionType::Die:
        break;
    }
    return 0;
}

inline double EnergyParameters::clampEnergy(double energy) const
{
    return std::max(std::min(energy, maxEnergy.value_or(energy)),
                    minEnergy.value_or(std::numeric_limits<double>::lowest()));
}

} // namespace meadow
