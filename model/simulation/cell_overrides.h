#pragma once

#include <optional>

namespace meadow {

class SimulationState;

/// Replaces cells that the rules computed, so that a run reproduces recorded grids. Unlike manual
/// edits, overrides are not saved, explained or marked, and they can set edge cells. Immutable,
/// and therefore thread-safe.
class CellOverrides
{
public:
    virtual ~CellOverrides() = default;

    /// Returns the first cycle at or after `firstCycle` that has an override.
    virtual std::optional<int> findNextCycle(int firstCycle) const = 0;
    /// Applies the overrides of the cycle of `state`.
    virtual void applyToState(SimulationState &state) const = 0;
};

} // namespace meadow
