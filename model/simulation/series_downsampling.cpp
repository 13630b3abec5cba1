#include "model/simulation/series_downsampling.h"

#include <algorithm>

namespace meadow {

QList<QPointF> downsampleSeries(const TimeSeries &series, int valueCount, int cycleCount,
                                int widthPx)
{
    QList<QPointF> points;
    const int cyclesPerPixel = std::max(1, (cycleCount + widthPx - 1) / widthPx);
    for (int firstCycle = 0; firstCycle < valueCount; firstCycle += cyclesPerPixel) {
        const TimeSeries::MinMax valueRange =
            series.computeMinMax(firstCycle, std::min(valueCount, firstCycle + cyclesPerPixel));
        if (valueRange.isEmpty())
            continue;
        // Of the minimum and the maximum, append the value nearer to the previous point first, so
        // that the line does not cross each column twice.
        const bool isFalling =
            !points.isEmpty()
            && points.constLast().y() > (valueRange.minimum + valueRange.maximum) / 2;
        points += QPointF(firstCycle, isFalling ? valueRange.maximum : valueRange.minimum);
        if (valueRange.minimum != valueRange.maximum)
            points += QPointF(firstCycle, isFalling ? valueRange.minimum : valueRange.maximum);
    }
    return points;
}

} // namespace meadow
