#pragma once

#include "model/core/position.h"

#include <QString>

#include <map>
#include <memory>
#include <optional>
#include <vector>

namespace meadow {

/// The content of one cell. The type is identified by its symbol, so it stays valid when the rules
/// change.
struct Placement
{
    Position position;
    char symbol = 0;
    std::optional<double> attribute; ///< The age or energy; defaults to a newborn's value.

    bool operator==(const Placement &) const = default;
};

/// An explicit, non-random initial state. Creatures are enqueued in the order of `placements`.
struct InitialState
{
    QString name;
    int size = 1;
    std::vector<Placement> placements;

    bool operator==(const InitialState &) const = default;
};

/// The manual edits of one cycle, applied after the rules.
struct GridEdit
{
    bool clearsGrid = false; ///< Clears the grid before the placements are applied.
    std::vector<Placement> placements;

    std::shared_ptr<const GridEdit> base; ///< Earlier edits of the same cycle.

    /// Returns an equivalent edit whose `base` is null.
    GridEdit flattenLayers() const
    {
        GridEdit result = base && !clearsGrid ? base->flattenLayers() : GridEdit{clearsGrid};
        result.placements.insert(result.placements.end(), placements.begin(), placements.end());
        return result;
    }

    bool operator==(const GridEdit &) const = default;
};

/// Manual edits by cycle, for one grid size.
struct EditSchedule
{
    int size = 1;
    std::map<int, GridEdit> byCycle;

    bool operator==(const EditSchedule &) const = default;
};

/// Maps `position` from a grid of `sourceSize` to one of `targetSize`, keeping its displayed
/// coordinates. The result may be out of bounds.
inline Position remapPosition(Position position, int sourceSize, int targetSize,
                              CoordinateSystem coordinateSystem)
{
    return {convertRowIndex(convertRowIndex(position.row, sourceSize, coordinateSystem), targetSize,
                            coordinateSystem),
            position.column};
}

} // namespace meadow
