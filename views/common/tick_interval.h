#pragma once

#include <cmath>

namespace meadow {

/// Returns the smallest of ..., 0.5, 1, 2, 5, 10, 20, ... that is at least `minInterval`, for
/// rulers and axes.
inline double computeTickInterval(double minInterval)
{
    const double powerOfTen = std::pow(10.0, std::floor(std::log10(minInterval)));
    for (const double interval : {powerOfTen, 2 * powerOfTen, 5 * powerOfTen}) {
        if (interval >= minInterval)
            return interval;
    }
    return 10 * powerOfTen;
}

} // namespace meadow
