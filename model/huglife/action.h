#pragma once

#include "model/conditions/condition.h"
#include "model/simulation/tic.h"

#include <variant>

namespace meadow {

/// A cell position in the lab's coordinates, with y increasing upward.
struct Location
{
    int x = 0;
    int y = 0;
};

/// The action that a creature chooses. A directional action requires a Direction or a Location.
///
/// Action and RuleDecision are over-aligned so that they are returned in memory: packing their
/// bytes into registers took a sixth of the time per tic.
struct alignas(32) Action
{
    ActionType type = ActionType::Stay;
    std::variant<std::monostate, Direction, Location> target;
};

/// The hashName() of each neighbor's name, indexed by Direction.
using NeighborNames = std::array<NameHash, 4>;

} // namespace meadow
