#pragma once

#include <QList>

#include <array>

namespace meadow {

/// Returns the dash and gap lengths, in pen widths, of the chart line `index`. An empty list means
/// a solid line.
inline QList<qreal> getDashPattern(int index)
{
    const std::array<QList<qreal>, 8> dashPatterns{{
        {},
        {4, 2},
        {1, 1.5},
        {5, 1.5, 1, 1.5},
        {8, 3},
        {5, 1.5, 1, 1.5, 1, 1.5},
        {2, 3},
        {8, 1.5, 3, 1.5},
    }};
    return dashPatterns.at(index % dashPatterns.size());
}

} // namespace meadow
