#pragma once

#include "model/sweep/sweep_results.h"
#include "views/charts/chart_renderable.h"
#include "views/charts/heat_map_view.h"

namespace meadow {

/// Returns the median populations over time at `valueIndex`, with their interquartile ranges as
/// bands.
ChartSnapshot computeQuartileChart(const SweepResults &results, int valueIndex,
                                   const ProgressReporter &progress);

/// Returns the extinction rates by the value of the sweep's only axis, or by cycle if the sweep has
/// no axis.
ChartSnapshot computeExtinctionChart(const SweepResults &results);

/// Returns the extinction rates of `speciesIndex`. The sweep must have two axes; the first is
/// horizontal.
HeatMapView::Data computeExtinctionHeatMap(const SweepResults &results, int speciesIndex);

/// Returns the index into SweepResults::getObservedSpecies() of the species whose extinction rate
/// varies most with the swept parameter values.
int findMostSensitiveSpecies(const SweepResults &results);

} // namespace meadow
