#include "model/simulation/time_series.h"

#include <algorithm>
#include <cmath>

namespace meadow {

void TimeSeries::MinMax::includeRange(MinMax other)
{
    minimum = std::min(minimum, other.minimum);
    maximum = std::max(maximum, other.maximum);
}

void TimeSeries::appendValue(float value)
{
    m_values.push_back(value);
    int level = 0;
    for (int count = getSize(); count % fanOut == 0; count /= fanOut, ++level) {
        MinMax range;
        for (int index = count - fanOut; index < count; ++index)
            range.includeRange(getBlockMinMax(level, index));
        if (level == std::ssize(m_levels))
            m_levels.emplace_back();
        m_levels[level].push_back(range);
    }
}

TimeSeries::MinMax TimeSeries::computeMinMax(int first, int end) const
{
    MinMax range;
    end = std::min(end, getSize());
    for (int level = 0; first < end; ++level, first /= fanOut, end /= fanOut) {
        while (first < end && first % fanOut != 0)
            range.includeRange(getBlockMinMax(level, first++));
        while (first < end && end % fanOut != 0)
            range.includeRange(getBlockMinMax(level, --end));
    }
    return range;
}

TimeSeries::MinMax TimeSeries::getBlockMinMax(int level, int index) const
{
    if (level > 0)
        return m_levels[level - 1][index];
    const float value = m_values[index];
    return std::isnan(value) ? MinMax() : MinMax{value, value};
}

} // namespace meadow
