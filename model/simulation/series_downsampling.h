#pragma once

#include "model/simulation/time_series.h"

#include <QList>
#include <QPointF>

namespace meadow {

/// Returns the first `valueCount` values of `series` as points for a chart that maps `cycleCount`
/// cycles to `widthPx` pixels. Only the minimum and maximum of each pixel column are kept, which
/// preserves peaks.
QList<QPointF> downsampleSeries(const TimeSeries &series, int valueCount, int cycleCount,
                                int widthPx);

} // namespace meadow
