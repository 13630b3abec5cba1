#pragma once

#include "model/session/baseline_run.h"
#include "views/charts/chart_legend.h"
#include "views/charts/chart_view.h"
#include "views/export/renderable.h"

#include <QTimer>

class QComboBox;
class QLabel;
class QTabBar;

namespace meadow {

/// Plots each population metric over time, or a phase plot of two populations. Clicking the chart
/// seeks to that cycle.
class PopulationChartPane : public QWidget
{
    Q_OBJECT

public:
    /// The lines of `baseline` are drawn faded behind the current run's, and its values appear in
    /// parentheses.
    PopulationChartPane(PlaybackController &player, const BaselineRun &baseline,
                        QWidget *parent = nullptr);

    /// Replaces the baseline run that was passed to the constructor.
    void setBaseline(const BaselineRun &baseline);
    /// Returns a snapshot of the current chart and its legend.
    Renderable makeRenderable(QSize size, const QPalette &chartPalette) const;

private:
    bool isPhasePlotShown() const;
    int getMetricIndex() const;
    int getCurrentCycle() const;
    /// Returns the half-open cycle range [first, end) of the phase plot.
    std::pair<int, int> getPhaseCycleRange() const;
    QPointF getPhasePoint(int cycle) const;

    /// Returns the baseline run's series for the current metric and the species with the same name
    /// as `speciesIndex`, or null if there is none.
    const TimeSeries *findBaselineSeries(int speciesIndex) const;
    const TimeSeries *findSeries(int speciesIndex, bool isBaseline) const;

    void updateRuleControls();
    void scheduleRedraw();
    void redrawChart();
    void drawTimeSeries();
    void drawPhasePlot();
    void updateMarker();
    void seekToPoint(QPointF point);

    PlaybackController &m_player;
    const StatisticsCollector &m_statistics;
    const BaselineRun *m_baseline = nullptr;
    QMetaObject::Connection m_baselineConnection;
    QTabBar *m_tabs;
    QWidget *m_phaseAxisControls;
    QComboBox *m_xSpeciesBox;
    QComboBox *m_ySpeciesBox;
    ChartView *m_chart;
    ChartLegend *m_legend;
    QStringList m_metricNames;
    QList<CellType>
        m_cellTypes; ///< The species' cell types, excluding the empty cell and the wall.
    QTimer m_redrawTimer{this};
};

} // namespace meadow
