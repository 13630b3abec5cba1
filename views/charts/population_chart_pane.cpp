#include "views/charts/population_chart_pane.h"

#include "model/core/string_utils.h"
#include "model/simulation/series_downsampling.h"
#include "views/charts/chart_renderable.h"
#include "views/common/svg_icons.h"
#include "views/common/widget_factory.h"

#include <QComboBox>
#include <QFrame>
#include <QTabBar>

#include <cmath>

namespace meadow {

namespace {

/// The maximum cycle count of the phase plot. A longer path is unreadable because it overlaps
/// itself.
constexpr int maxPhaseCycleCount = 400;
constexpr std::chrono::milliseconds redrawInterval{60};

ChartView::Axis makePaddedAxis(TimeSeries::MinMax valueRange, const QString &title)
{
    if (valueRange.isEmpty())
        return {title};
    const double margin = std::max(0.5, (valueRange.maximum - valueRange.minimum) * 0.08);
    return {title, std::max(0.0, valueRange.minimum - margin), valueRange.maximum + margin};
}

} // namespace

PopulationChartPane::PopulationChartPane(PlaybackController &player, const BaselineRun &baseline,
                                         QWidget *parent)
    : QWidget(parent)
    , m_player(player)
    , m_statistics(player.getStatistics())

    , m_tabs(new QTabBar)
    , m_phaseAxisControls(new QWidget)
    , m_xSpeciesBox(new QComboBox)
    , m_ySpeciesBox(new QComboBox)
    , m_chart(new ChartView)
    , m_legend(new ChartLegend)
{
    m_tabs->setObjectName("chartTabs");
    m_tabs->setExpanding(false);
    m_tabs->setDrawBase(false);
    m_xSpeciesBox->setAccessibleName(tr("Species across"));
    m_ySpeciesBox->setAccessibleName(tr("Species upward"));
    auto *axisLayout = new QHBoxLayout(m_phaseAxisControls);
    axisLayout->setContentsMargins({});
    for (const auto &[arrowText, comboBox] :
         {std::pair(u"↑"_s, m_ySpeciesBox), {u"→"_s, m_xSpeciesBox}}) {
        comboBox->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        axisLayout->addWidget(makePlainLabel(arrowText));
        axisLayout->addWidget(comboBox);
        connect(comboBox, &QComboBox::activated, this, &PopulationChartPane::redrawChart);
    }

    QHBoxLayout *headerLayout =
        setUpPaneLayout(this, m_tabs, createChartWithLegend(m_chart, m_legend));
    headerLayout->addWidget(m_phaseAxisControls);
    headerLayout->setContentsMargins({});
    layout()->setSpacing(0);

    m_redrawTimer.setObjectName("redraw");
    m_redrawTimer.setSingleShot(true);
    m_redrawTimer.setInterval(redrawInterval);
    connect(&m_redrawTimer, &QTimer::timeout, this, &PopulationChartPane::redrawChart);
    connect(&m_statistics, &StatisticsCollector::restarted, this,
            &PopulationChartPane::updateRuleControls);
    connect(&m_statistics, &StatisticsCollector::changed, this,
            &PopulationChartPane::scheduleRedraw);

    connect(m_chart, &ChartView::resized, this, &PopulationChartPane::scheduleRedraw);
    connect(m_tabs, &QTabBar::currentChanged, this, &PopulationChartPane::redrawChart);
    connect(m_chart, &ChartView::pointDragged, this, &PopulationChartPane::seekToPoint);
    connect(&player, &PlaybackController::transitionChanged, this, [this] {
        if (isPhasePlotShown() && m_statistics.getCollectedCycleCount() > maxPhaseCycleCount)
            scheduleRedraw();
        updateMarker();
    });
    setBaseline(baseline);
    if (m_statistics.getRules())
        updateRuleControls();
}

void PopulationChartPane::setBaseline(const BaselineRun &baseline)
{
    disconnect(m_baselineConnection);
    m_baseline = &baseline;
    m_baselineConnection = connect(m_baseline, &BaselineRun::statisticsChanged, this,
                                   &PopulationChartPane::scheduleRedraw);
    redrawChart();
}

Renderable PopulationChartPane::makeRenderable(QSize size, const QPalette &chartPalette) const
{
    ChartSnapshot snapshot{m_chart->getLines(), m_chart->getAxes().first,
                           m_chart->getAxes().second};
    if (!isPhasePlotShown()) {
        snapshot.xAxis.title = tr("Cycle");
        snapshot.yAxis.title = m_metricNames.at(getMetricIndex());
        snapshot.legendEntries = m_legend->getEntries();
    }
    return makeChartRenderable(snapshot, {}, size, chartPalette);
}

bool PopulationChartPane::isPhasePlotShown() const
{
    return m_tabs->currentIndex() == m_tabs->count() - 1;
}

int PopulationChartPane::getMetricIndex() const
{
    return isPhasePlotShown() ? 0 : m_tabs->currentIndex();
}

int PopulationChartPane::getCurrentCycle() const
{
    return m_player.getTargetTime().cycle;
}

std::pair<int, int> PopulationChartPane::getPhaseCycleRange() const
{
    const int endCycle =
        std::min(m_statistics.getCollectedCycleCount(),
                 std::max(maxPhaseCycleCount, getCurrentCycle() + maxPhaseCycleCount / 4));
    return {std::max(0, endCycle - maxPhaseCycleCount), endCycle};
}

QPointF PopulationChartPane::getPhasePoint(int cycle) const
{
    return {m_statistics.getSeries(0, m_xSpeciesBox->currentIndex()).getValue(cycle),
            m_statistics.getSeries(0, m_ySpeciesBox->currentIndex()).getValue(cycle)};
}

const TimeSeries *PopulationChartPane::findBaselineSeries(int speciesIndex) const
{
    const StatisticsCollector *baselineStatistics = m_baseline->getStatistics();
    if (!baselineStatistics
        || getMetricIndex() >= baselineStatistics->getRules()->getMetricNames().size())
        return nullptr;
    const QList<int> &baselineTypeIndexes = baselineStatistics->getRules()->getLivingTypeIndices();
    const auto it = std::ranges::find_if(baselineTypeIndexes, [&](int typeIndex) {
        return baselineStatistics->getRules()->getCellTypes().at(typeIndex).name
               == m_cellTypes.at(speciesIndex).name;
    });
    return it == baselineTypeIndexes.end()
               ? nullptr
               : &baselineStatistics->getSeries(getMetricIndex(),
                                                static_cast<int>(it - baselineTypeIndexes.begin()));
}

const TimeSeries *PopulationChartPane::findSeries(int speciesIndex, bool isBaseline) const
{
    return isBaseline ? findBaselineSeries(speciesIndex)
                      : &m_statistics.getSeries(getMetricIndex(), speciesIndex);
}

void PopulationChartPane::updateRuleControls()
{
    const RuleSet &rules = *m_statistics.getRules();
    QList<CellType> cellTypes;
    for (const int typeIndex : rules.getLivingTypeIndices())
        cellTypes += rules.getCellTypes().at(typeIndex);
    if (cellTypes == m_cellTypes && rules.getMetricNames() == m_metricNames)
        return;
    m_metricNames = rules.getMetricNames();
    m_cellTypes = cellTypes;

    const QSignalBlocker blocker(m_tabs);
    const bool wasPhasePlotShown = m_tabs->count() > 0 && isPhasePlotShown();
    while (m_tabs->count() > 0)
        m_tabs->removeTab(0);
    for (const QString &name : rules.getMetricNames() + QStringList{tr("Phase plot")})
        m_tabs->addTab(name);
    m_tabs->setCurrentIndex(wasPhasePlotShown ? m_tabs->count() - 1 : 0);
    m_tabs->updateGeometry();
    for (QComboBox *comboBox : {m_xSpeciesBox, m_ySpeciesBox}) {
        comboBox->clear();
        for (const CellType &cellType : std::as_const(m_cellTypes))
            comboBox->addItem(makeCellTypeIcon(cellType), cellType.getCapitalizedPlural());
    }
    m_xSpeciesBox->setCurrentIndex(std::min(1, m_xSpeciesBox->count() - 1));
    redrawChart();
}

void PopulationChartPane::scheduleRedraw()
{
    // Redraws immediately if the statistics are complete and cover fewer than 100 cycles; otherwise
    // throttles to `redrawInterval`.
    if (m_statistics.getCollectedCycleCount() > m_statistics.getLastCycle()
        && m_statistics.getCollectedCycleCount() < 100)
        redrawChart();
    else if (!m_redrawTimer.isActive())
        m_redrawTimer.start();
}

void PopulationChartPane::redrawChart()
{
    m_redrawTimer.stop();
    if (m_cellTypes.isEmpty())
        return;
    m_phaseAxisControls->setVisible(isPhasePlotShown());
    if (isPhasePlotShown())
        drawPhasePlot();
    else
        drawTimeSeries();
    updateMarker();
}

void PopulationChartPane::drawTimeSeries()
{
    QList<ChartView::Line> lines;
    TimeSeries::MinMax valueRange{0, 0};
    const int cycleCount = m_statistics.getLastCycle() + 1;
    for (const bool isBaseline : {true, false}) {
        for (int speciesIndex = 0; speciesIndex < m_cellTypes.size(); ++speciesIndex) {
            const TimeSeries *series = findSeries(speciesIndex, isBaseline);
            if (!series)
                continue;
            valueRange.includeRange(series->computeMinMax(0, cycleCount));
            lines += {m_cellTypes.at(speciesIndex).color, speciesIndex,
                      downsampleSeries(*series, std::min(series->getSize(), cycleCount), cycleCount,
                                       m_chart->getPlotWidth()),
                      isBaseline};
        }
    }
    m_chart->setData(lines, {.maximum = static_cast<double>(m_statistics.getLastCycle())},
                     {.minimum = valueRange.minimum,
                      .maximum = valueRange.maximum * 1.08,
                      .hasIntegerTicks = getMetricIndex() == 0});
}

void PopulationChartPane::drawPhasePlot()
{
    const auto [firstCycle, endCycle] = getPhaseCycleRange();
    const int xSpeciesIndex = m_xSpeciesBox->currentIndex();
    const int ySpeciesIndex = m_ySpeciesBox->currentIndex();
    QList<ChartView::Line> paths;
    TimeSeries::MinMax xRange;
    TimeSeries::MinMax yRange;
    for (const bool isBaseline : {true, false}) {
        const TimeSeries *xSeries = findSeries(xSpeciesIndex, isBaseline);
        const TimeSeries *ySeries = findSeries(ySpeciesIndex, isBaseline);
        if (!xSeries || !ySeries)
            continue;
        const int pathEndCycle = std::min(endCycle, xSeries->getSize());
        ChartView::Line path{.color = m_cellTypes.at(ySpeciesIndex).color, .isFaded = isBaseline};
        for (int cycle = firstCycle; cycle < pathEndCycle; ++cycle)
            path.points += {xSeries->getValue(cycle), ySeries->getValue(cycle)};
        paths += path;
        xRange.includeRange(xSeries->computeMinMax(firstCycle, pathEndCycle));
        yRange.includeRange(ySeries->computeMinMax(firstCycle, pathEndCycle));
    }
    m_chart->setData(paths, makePaddedAxis(xRange, m_xSpeciesBox->currentText()),
                     makePaddedAxis(yRange, m_ySpeciesBox->currentText()));
}

void PopulationChartPane::updateMarker()
{
    const int cycle = getCurrentCycle();
    const bool hasStatistics = cycle < m_statistics.getCollectedCycleCount();
    const auto formatValue = [this](float value) {
        return std::isnan(value) ? u"–"_s
                                 : locale().toString(value, 'f', getMetricIndex() == 0 ? 0 : 2);
    };
    const bool isMidCycle =
        m_player.isTransitionCurrent() && !m_player.getTransition()->isCycleComplete();
    QList<ChartLegend::Entry> entries;
    QList<QPointF> markerPoints;
    TimeSeries::MinMax valueRange{0, 0};
    for (int speciesIndex = 0; speciesIndex < m_cellTypes.size(); ++speciesIndex) {
        const TimeSeries &series = m_statistics.getSeries(getMetricIndex(), speciesIndex);
        valueRange.includeRange(series.computeMinMax(0, m_statistics.getCollectedCycleCount()));
        const auto formatCurrentValue = [&](const TimeSeries &values) {
            return cycle < values.getSize() ? formatValue(values.getValue(cycle)) : u"…"_s;
        };
        const TimeSeries *baselineSeries = isMidCycle ? nullptr : findBaselineSeries(speciesIndex);
        const QString valueText = isMidCycle
                                      ? formatValue(m_player.getPopulationStats().at(
                                            getMetricIndex() * m_cellTypes.size() + speciesIndex))
                                      : formatCurrentValue(series);
        //: %1 is a value in this run, and %2 the value in the pinned (baseline) run.
        entries +=
            {m_cellTypes.at(speciesIndex),
             baselineSeries ? tr("%1 (%2)").arg(valueText, formatCurrentValue(*baselineSeries))
                            : valueText};
        if (hasStatistics && !isMidCycle && !std::isnan(series.getValue(cycle)))
            markerPoints += QPointF(cycle, series.getValue(cycle));
    }
    m_legend->setEntries(
        entries,
        (formatValue(valueRange.maximum) + u"0 "_s).repeated(m_baseline->isPinned() ? 2 : 1));
    if (isPhasePlotShown())
        m_chart->setMarker(std::nullopt,
                           hasStatistics ? QList{getPhasePoint(cycle)} : QList<QPointF>());
    else
        m_chart->setMarker(cycle, markerPoints);
}

void PopulationChartPane::seekToPoint(QPointF point)
{
    if (!isPhasePlotShown()) {
        m_player.seekTo({qRound(std::clamp<double>(point.x(), 0, m_statistics.getLastCycle()))});
        return;
    }
    const auto [firstCycle, endCycle] = getPhaseCycleRange();
    const auto computeDistance = [&](int cycle) {
        return QLineF(m_chart->mapToWidget(getPhasePoint(cycle)), m_chart->mapToWidget(point))
            .length();
    };
    int nearestCycle = firstCycle;
    for (int cycle = firstCycle; cycle < endCycle; ++cycle)
        nearestCycle =
            computeDistance(cycle) < computeDistance(nearestCycle) ? cycle : nearestCycle;
    m_player.seekTo({nearestCycle});
}

} // namespace meadow
