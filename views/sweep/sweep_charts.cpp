#include "views/sweep/sweep_charts.h"

#include "model/core/string_utils.h"

#include <QLocale>

namespace meadow {

namespace {

class SweepCharts
{
    Q_DECLARE_TR_FUNCTIONS(meadow::SweepCharts)
};

ChartView::Axis makeCycleAxis(const SweepResults &results)
{
    return {SweepCharts::tr("Cycle"), 0, static_cast<double>(results.getSampledCycles().last())};
}

/// Returns the percentage of runs in which `speciesIndex` is extinct, for each sampled cycle.
QList<QPointF> computeCumulativeExtinction(const SweepResults &results, int speciesIndex)
{
    const int seedCount = results.getSweepConfig().seedCount;
    QList<int> extinctionCycles;
    for (int seedIndex = 0; seedIndex < seedCount; ++seedIndex)
        extinctionCycles +=
            results.findExtinctionCycle(0, seedIndex, speciesIndex).value_or(INT_MAX);
    std::ranges::sort(extinctionCycles);
    QList<QPointF> points;
    for (const int cycle : results.getSampledCycles()) {
        const auto extinctCount =
            std::ranges::upper_bound(extinctionCycles, cycle) - extinctionCycles.begin();
        points += QPointF(cycle, 100.0 * static_cast<double>(extinctCount) / seedCount);
    }
    return points;
}

QList<double> listExtinctionRates(const SweepResults &results, int speciesIndex)
{
    QList<double> rates;
    for (int valueIndex = 0; valueIndex < results.getValueCount(); ++valueIndex)
        rates += results.computeExtinctionRate(valueIndex, speciesIndex);
    return rates;
}

HeatMapView::Axis makeHeatMapAxis(const SweepAxis &axis)
{
    HeatMapView::Axis heatMapAxis{axis.parameter.formatAxisTitle()};
    for (const double value : axis.values)
        heatMapAxis.labels += formatExactDecimal(value);
    return heatMapAxis;
}

} // namespace

ChartSnapshot computeQuartileChart(const SweepResults &results, int valueIndex,
                                   const ProgressReporter &progress)
{
    ChartSnapshot chart{.xAxis = makeCycleAxis(results),
                        .yAxis = {SweepCharts::tr("Population"), 0, 0}};
    for (const int speciesIndex : results.getObservedSpecies()) {
        ChartView::Line line{results.getCellType(speciesIndex).color,
                             static_cast<int>(chart.lines.size())};
        for (int sampleIndex = 0; sampleIndex < results.getSampledCycles().size(); ++sampleIndex) {
            progress.reportProgress(0, 1);
            const double cycle = results.getSampledCycles().at(sampleIndex);
            const SweepResults::Quartiles quartiles =
                results.computeQuartiles(valueIndex, speciesIndex, sampleIndex);
            line.points += {cycle, quartiles.median};
            line.band.append({cycle, quartiles.lowerQuartile});
            line.band.prepend({cycle, quartiles.upperQuartile});
            chart.yAxis.maximum = std::max(chart.yAxis.maximum, quartiles.upperQuartile * 1.05);
        }
        chart.lines += line;
        chart.legendEntries +=
            {results.getCellType(speciesIndex), QLocale().toString(line.points.last().y(), 'f', 0)};
    }
    return chart;
}

ChartSnapshot computeExtinctionChart(const SweepResults &results)
{
    const QList<SweepAxis> &axes = results.getSweepConfig().axes;
    ChartSnapshot chart{.xAxis = makeCycleAxis(results),
                        .yAxis = {SweepCharts::tr("Percent of the runs"), -3, 103}};
    if (!axes.isEmpty())
        chart.xAxis = {axes.first().parameter.formatAxisTitle(), axes.first().values.first(),
                       axes.first().values.last(), axes.first().parameter.isInteger};
    for (const int speciesIndex : results.getObservedSpecies()) {
        ChartView::Line line{results.getCellType(speciesIndex).color,
                             static_cast<int>(chart.lines.size())};
        if (axes.isEmpty()) {
            line.points = computeCumulativeExtinction(results, speciesIndex);
        } else {
            for (const double rate : listExtinctionRates(results, speciesIndex))
                line.points += {axes.first().values.at(line.points.size()), 100 * rate};
        }
        chart.lines += line;
        chart.legendEntries += {results.getCellType(speciesIndex)};
    }
    return chart;
}

HeatMapView::Data computeExtinctionHeatMap(const SweepResults &results, int speciesIndex)
{
    const QList<SweepAxis> &axes = results.getSweepConfig().axes;
    return {makeHeatMapAxis(axes.at(0)), makeHeatMapAxis(axes.at(1)),
            listExtinctionRates(results, speciesIndex)};
}

int findMostSensitiveSpecies(const SweepResults &results)
{
    QList<double> rateRanges;
    for (const int speciesIndex : results.getObservedSpecies()) {
        const auto [minRate, maxRate] =
            std::ranges::minmax(listExtinctionRates(results, speciesIndex));
        rateRanges += maxRate - minRate;
    }
    return static_cast<int>(std::ranges::max_element(rateRanges) - rateRanges.begin());
}

} // namespace meadow
