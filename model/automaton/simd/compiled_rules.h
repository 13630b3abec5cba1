#pragma once

#include "model/automaton/simd/netlist.h"

#include <optional>

namespace meadow {

class AutomatonRuleSet;

/// A rule set compiled to gates, so that one SIMD instruction processes one cell per bit.
///
/// The inputs of both netlists begin with: constant zero; a bit that is set if the cell is inside
/// the grid and not on an always-empty edge; and the state bits.
struct CompiledRules
{
    static constexpr int insideSlot = 1;
    static constexpr int firstStateSlot = 2;
    static constexpr int neighborCountBitWidth = 4;

    int stateBitWidth = 0;
    /// One output per species that a rule counts, set if the cell is of that species.
    Netlist speciesMasks;
    /// The netlist that outputs the bits of the next state. Its additional inputs are the neighbor
    /// counts of each species mask.
    Netlist nextState;

    /// Returns nullopt if `rules` would take too long to compile.
    static std::optional<CompiledRules> compileRules(const AutomatonRuleSet &rules);
};

} // namespace meadow
