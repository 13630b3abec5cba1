#pragma once

#include "model/automaton/species.h"

#include <QList>

#include <vector>

namespace meadow {

/// A comparison's left side minus its right side, with like terms collected. Automaton conditions
/// contain only integers, so the result is exact.
struct LinearForm
{
    LinearForm(const Comparison &comparison, const QList<CellType> &cellTypes);

    /// Bounds on the sum of the neighbor count terms, over all neighborhoods of up to nine cells.
    qint64 computeMinNeighborSum() const;
    qint64 computeMaxNeighborSum() const;

    std::vector<qint64>
        neighborCoefficients; ///< The coefficient of each neighbor count, indexed by type index.
    qint64 ageCoefficient = 0;
    qint64 constant = 0;
};

} // namespace meadow
