#pragma once

#include "model/core/position.h"
#include "model/simulation/cell_overrides.h"

#include <span>
#include <vector>

namespace meadow {

/// The root errors of one transcript. Applied as overrides to the reference run, the errors
/// reproduce the student's run, whose cycle number is the transcript's grid index.
class RootErrorList final : public CellOverrides
{
public:
    struct Entry
    {
        int gridIndex = 0;
        Position position;
        int actualTypeIndex = 0;
        std::optional<int> age; ///< The animal's age; nullopt for a newborn.
    };

    /// `entries` must be sorted by grid index, and then in row-major order.
    explicit RootErrorList(std::vector<Entry> entries);

    /// Returns the errors of grid `gridIndex`, in row-major order.
    std::span<const Entry> getGridErrors(int gridIndex) const;
    /// Returns whether `gridErrors`, a result of getGridErrors(), has an error at `position`.
    static bool containsPosition(std::span<const Entry> gridErrors, Position position);
    /// Returns the nearest error after (if `isForward`) or before `position` in grid `gridIndex`;
    /// null if there is none.
    const Entry *findAdjacentError(int gridIndex, Position position, bool isForward) const;

    std::optional<int> findNextCycle(int firstCycle) const override;
    void applyToState(SimulationState &state) const override;

private:
    std::vector<Entry> m_entries;
};

} // namespace meadow
