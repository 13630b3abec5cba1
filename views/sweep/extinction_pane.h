#pragma once

#include "model/sweep/sweep_results.h"
#include "views/export/figure_export_dialog.h"

#include <QWidget>

class QComboBox;
class QStackedWidget;

namespace meadow {

class ChartLegend;
class ChartView;
class HeatMapView;

/// Shows the extinction rates of a sweep: as lines for up to one axis, and as a heat map of one
/// species for two.
class ExtinctionPane : public QWidget
{
    Q_OBJECT

public:
    explicit ExtinctionPane(QWidget *parent = nullptr);

    /// Sets the displayed `results`. The caller must then call setValueIndex().
    void setResults(std::shared_ptr<const SweepResults> results);
    /// Marks `valueIndex`, and shows its rates in the legend.
    void setValueIndex(int valueIndex);
    /// Returns the line chart, or the heat map of each species with the displayed one first.
    QList<ExportFigure> listFigures(const QString &subtitle) const;

signals:
    void valueIndexRequested(int valueIndex);

private:
    bool hasHeatMap() const;
    void updateHeatMap();
    void requestNearestValue(QPointF point);

    std::shared_ptr<const SweepResults> m_results;
    int m_valueIndex = 0;
    QString
        m_chosenSpeciesText; ///< The species that the user selected; kept when the results change.
    QComboBox *m_speciesComboBox;
    QStackedWidget *m_chartStack;
    ChartView *m_lineChart;
    HeatMapView *m_heatMap;
    ChartLegend *m_legend;
};

} // namespace meadow
