#pragma once

#include <limits>
#include <vector>

namespace meadow {

/// One value per cycle, with range minimum and maximum queries in logarithmic time. NaN marks a
/// missing value, such as the mean energy of an empty population.
class TimeSeries
{
public:
    struct MinMax
    {
        float minimum = std::numeric_limits<float>::infinity();
        float maximum = -std::numeric_limits<float>::infinity();

        bool isEmpty() const { return minimum > maximum; }
        void includeRange(MinMax other);
        bool operator==(const MinMax &) const = default;
    };

    void appendValue(float value);
    int getSize() const { return static_cast<int>(m_values.size()); }
    float getValue(int cycle) const { return m_values[cycle]; }

    /// Returns the minimum and maximum over the cycles [`first`, `end`).
    MinMax computeMinMax(int first, int end) const;

private:
    static constexpr int fanOut = 8;

    MinMax getBlockMinMax(int level, int index) const;

    std::vector<float> m_values;
    /// Each level aggregates complete blocks of the level below.
    std::vector<std::vector<MinMax>> m_levels;
};

} // namespace meadow
