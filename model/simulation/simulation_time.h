#pragma once

#include <limits>

namespace meadow {

/// A time in a run: a complete cycle or, for rules with tics, one tic within it.
struct SimulationTime
{
    static constexpr int completeCycle = 0;
    static constexpr int lastTic = std::numeric_limits<int>::max();

    int cycle = 0;
    int tic = completeCycle; ///< 1-based; values past the cycle's last tic are clamped to it.

    bool operator==(const SimulationTime &) const = default;
};

} // namespace meadow
