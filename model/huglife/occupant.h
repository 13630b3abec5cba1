#pragma once

#include "model/core/cell_type.h"

namespace meadow {

/// Base class for the contents of a HugLife cell.
class Occupant
{
public:
    virtual ~Occupant() = default;

    virtual const CellType &getCellType() const = 0;
    /// Returns the type name, the only property that is visible to neighboring creatures.
    const QString &name() const { return getCellType().name; }
    virtual Rgb color() const { return getCellType().color; }
};

class EmptyOccupant final : public Occupant
{
public:
    const CellType &getCellType() const override;
};

/// A wall, or any position outside the grid.
class Impassible final : public Occupant
{
public:
    const CellType &getCellType() const override;
};

} // namespace meadow
