#pragma once

#include "model/core/position.h"

#include <bitset>
#include <optional>

namespace meadow {

/// Options for initializing and stepping a grid, independent of the species' rules. The defaults
/// match the handout.
struct AutomatonOptions
{
    enum class BoundaryMode {
        Empty, ///< Edge cells are always empty.
        Live,  ///< Edge cells are updated, with fewer neighbors.
        Wrap,  ///< Edge cells are updated and adjacent to the opposite edge.
    };

    /// The 3x3 cells around a cell in row-major order from bit 0. Bit 4 is the center cell.
    using NeighborhoodMask = std::bitset<9>;

    NeighborhoodMask neighborhood = 0b111'101'111;
    BoundaryMode boundaryMode = BoundaryMode::Empty;
    /// From this cycle on, cells are updated in place, so later cells read already updated
    /// neighbors.
    std::optional<int> firstInPlaceCycle;

    struct InitOptions
    {
        bool isColumnMajor = false;
        bool samplesEdges = false; ///< If true, empty edge cells also consume random numbers.
        bool samplesPerThreshold =
            false; ///< If true, each threshold is compared with a new random number.
        bool usesNextFloat = false;
        bool hasEmptyEdges = false; ///< If true, edge cells start empty in every boundary mode.

        bool operator==(const InitOptions &) const = default;
    };
    InitOptions initOptions;

    bool isInPlace(int cycle) const { return firstInPlaceCycle && cycle >= *firstInPlaceCycle; }

    bool isEdge(Position position, int size) const
    {
        return boundaryMode == BoundaryMode::Empty
               && !(position - Position{1, 1}).isInside(size - 2);
    }

    /// Returns true if random initialization always leaves `position` empty.
    bool isInitiallyEmpty(Position position, int size) const
    {
        return (boundaryMode == BoundaryMode::Empty || initOptions.hasEmptyEdges)
               && !(position - Position{1, 1}).isInside(size - 2);
    }

    /// Maps `position`, at most one cell outside the grid, to a grid cell; nullopt if there is
    /// none.
    std::optional<Position> resolvePosition(Position position, int size) const
    {
        if (position.isInside(size))
            return position;
        if (boundaryMode == BoundaryMode::Wrap)
            return Position{(position.row + size) % size, (position.column + size) % size};
        return std::nullopt;
    }

    bool operator==(const AutomatonOptions &) const = default;
};

} // namespace meadow
