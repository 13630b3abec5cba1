#pragma once

#include "model/core/background_task.h"
#include "model/sweep/sweep_results.h"
#include "views/charts/chart_renderable.h"
#include "views/export/figure_export_dialog.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace meadow {

class ExtinctionPane;
class SweepRunsModel;

/// Shows the population quartiles over time, the extinction rates, and each run's final state.
class SweepResultsPane : public QWidget
{
    Q_OBJECT

public:
    explicit SweepResultsPane(QWidget *parent = nullptr);

    /// Returns a description of the rule set and initial state in `config`. A size axis in `axes`
    /// replaces the size of `config`; its values may be empty if they are unknown.
    static QString formatConfigSummary(const RunConfig &config, const QList<SweepAxis> &axes);
    void setResults(std::shared_ptr<const SweepResults> results);
    /// Returns snapshots of the charts. setResults() must have been called.
    QList<ExportFigure> listFigures() const;

signals:
    void runSelected(const meadow::RunConfig &config, int cycle);

private:
    QString formatCaption(const RunConfig &config, const QList<SweepAxis> &axes) const;
    ChartHeading makeQuartileHeading(int valueIndex) const;
    int getValueIndex() const;
    void selectValueIndex(int valueIndex);
    void updateForSelectedValue();
    void selectNearestRun(QPointF point);

    std::shared_ptr<const SweepResults> m_results;
    ChartSnapshot m_quartileChart;
    ChartHeading m_quartileHeading;
    QLabel *m_captionLabel;
    QList<QComboBox *> m_valueComboBoxes; ///< The value combo box of each axis, by axis index.
    ChartView *m_populationChart;
    ChartLegend *m_medianLegend;
    ExtinctionPane *m_extinctionPane;
    SweepRunsModel *m_runsModel;
    BackgroundTask m_quartileTask{this};
};

} // namespace meadow
