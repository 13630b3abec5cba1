#pragma once

#include "views/charts/chart_legend.h"
#include "views/charts/chart_view.h"
#include "views/export/renderable.h"

namespace meadow {

/// The content of a line chart and its legend.
struct ChartSnapshot
{
    QList<ChartView::Line> lines;
    ChartView::Axis xAxis;
    ChartView::Axis yAxis;
    QList<ChartLegend::Entry> legendEntries; ///< The entries' values are not drawn.
};

/// The text above an exported chart. An empty string takes no space.
struct ChartHeading
{
    QString title;
    QString subtitle;
};

Renderable makeChartRenderable(const ChartSnapshot &snapshot, const ChartHeading &heading,
                               QSize size, const QPalette &palette);

/// Returns a Renderable of `chart`, which has no parent, below `heading`.
Renderable makeChartRenderable(std::unique_ptr<QWidget> chart, const ChartHeading &heading,
                               QSize size, const QPalette &palette);

} // namespace meadow
