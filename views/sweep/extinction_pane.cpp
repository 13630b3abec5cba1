#include "views/sweep/extinction_pane.h"

#include "model/core/string_utils.h"
#include "views/common/svg_icons.h"
#include "views/common/widget_factory.h"
#include "views/sweep/sweep_charts.h"

#include <QComboBox>
#include <QStackedWidget>

namespace meadow {

ExtinctionPane::ExtinctionPane(QWidget *parent)
    : QWidget(parent)
    , m_speciesComboBox(new QComboBox)
    , m_chartStack(new QStackedWidget)
    , m_lineChart(new ChartView)
    , m_heatMap(new HeatMapView)
    , m_legend(new ChartLegend)
{
    const QString heading = tr("Runs in which a species has died out at the end");
    m_speciesComboBox->setObjectName("heatMapSpecies");
    m_speciesComboBox->setAccessibleName(tr("The species of the heat map"));
    m_speciesComboBox->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_lineChart->setObjectName("extinctions");
    m_heatMap->setObjectName("heatMap");
    m_heatMap->setAccessibleName(heading);
    m_legend->setObjectName("shares");
    m_chartStack->addWidget(m_lineChart);
    m_chartStack->addWidget(m_heatMap);
    QHBoxLayout *headerLayout = setUpPaneLayout(this, makeHeadingLabel(heading),
                                                createChartWithLegend(m_chartStack, m_legend));
    headerLayout->addWidget(m_speciesComboBox);
    headerLayout->addStrut(m_speciesComboBox->sizeHint().height());

    connect(m_speciesComboBox, &QComboBox::currentIndexChanged, this, [this] {
        m_chosenSpeciesText = m_speciesComboBox->currentText();
        updateHeatMap();
        setValueIndex(m_valueIndex);
    });
    connect(m_lineChart, &ChartView::pointDragged, this, &ExtinctionPane::requestNearestValue);
    connect(m_lineChart, &ChartView::resized, m_lineChart, &ChartView::finishLayout);
    connect(m_heatMap, &HeatMapView::cellRequested, this, [this](QPoint cell) {
        emit valueIndexRequested(
            m_results->getSweepConfig().joinValueIndices({cell.x(), cell.y()}));
    });
}

bool ExtinctionPane::hasHeatMap() const
{
    return m_results->getSweepConfig().axes.size() > 1;
}

void ExtinctionPane::setResults(std::shared_ptr<const SweepResults> results)
{
    m_results = std::move(results);
    m_chartStack->setCurrentIndex(hasHeatMap() ? 1 : 0);
    m_speciesComboBox->setVisible(hasHeatMap());
    m_legend->setLineSamplesVisible(!hasHeatMap());
    if (!hasHeatMap()) {
        const ChartSnapshot chart = computeExtinctionChart(*m_results);
        m_lineChart->setData(chart.lines, chart.xAxis, chart.yAxis);
        return;
    }
    const QSignalBlocker blocker(m_speciesComboBox);
    m_speciesComboBox->clear();
    for (const int speciesIndex : m_results->getObservedSpecies()) {
        const CellType &cellType = m_results->getCellType(speciesIndex);
        m_speciesComboBox->addItem(makeCellTypeIcon(cellType), cellType.getCapitalizedPlural(),
                                   speciesIndex);
    }
    const int chosenIndex = m_speciesComboBox->findText(m_chosenSpeciesText);
    m_speciesComboBox->setCurrentIndex(chosenIndex < 0 ? findMostSensitiveSpecies(*m_results)
                                                       : chosenIndex);
    updateHeatMap();
}

void ExtinctionPane::updateHeatMap()
{
    // If no species occurs in any run, the combo box is empty and the map shows species 0.
    m_heatMap->setData(
        computeExtinctionHeatMap(*m_results, m_speciesComboBox->currentData().toInt()));
}

void ExtinctionPane::setValueIndex(int valueIndex)
{
    m_valueIndex = valueIndex;
    const SweepConfig &sweepConfig = m_results->getSweepConfig();
    const QList<SweepParameter::Setting> settings = sweepConfig.listSettings(valueIndex);
    const double markerX =
        settings.isEmpty() ? sweepConfig.config.cycleCount : settings.first().value;
    QList<ChartLegend::Entry> entries;
    QList<QPointF> markerPoints;
    for (const int speciesIndex : m_results->getObservedSpecies()) {
        const double percent = 100 * m_results->computeExtinctionRate(valueIndex, speciesIndex);
        entries += {m_results->getCellType(speciesIndex), tr("%L1%").arg(percent, 0, 'g', 3)};
        markerPoints += {markerX, percent};
    }
    m_legend->setEntries(entries, u"00.00%"_s);
    if (hasHeatMap()) {
        const QList<int> indices = sweepConfig.splitValueIndex(valueIndex);
        m_heatMap->setSelectedCell({indices.at(0), indices.at(1)});
    } else {
        m_lineChart->setMarker(settings.isEmpty() ? std::nullopt : std::optional(markerX),
                               markerPoints);
    }
}

QList<ExportFigure> ExtinctionPane::listFigures(const QString &subtitle) const
{
    const QString lastCycleText = locale().toString(m_results->getSampledCycles().last());
    if (!hasHeatMap()) {
        const ChartHeading heading{
            tr("Runs in which a species has died out by cycle %1").arg(lastCycleText), subtitle};
        return {{tr("Extinction"), u"extinction"_s,
                 [chart = computeExtinctionChart(*m_results), heading](QSize size,
                                                                       const QPalette &palette) {
                     return makeChartRenderable(chart, heading, size, palette);
                 }}};
    }
    QList<ExportFigure> figures;
    for (const int speciesIndex : m_results->getObservedSpecies()) {
        const CellType &cellType = m_results->getCellType(speciesIndex);
        //: %1 is a species, as in "Foxes". %2 is the last cycle.
        const ChartHeading heading{tr("%1: runs in which the species has died out by cycle %2")
                                       .arg(cellType.getCapitalizedPlural(), lastCycleText),
                                   subtitle};
        figures +=
            {tr("Heat map of extinction: %1").arg(cellType.getCapitalizedPlural()),
             u"extinction_"_s + cellType.name,
             [results = m_results, speciesIndex, heading](QSize size, const QPalette &palette) {
                 auto heatMap = std::make_unique<HeatMapView>();
                 heatMap->setData(computeExtinctionHeatMap(*results, speciesIndex));
                 return makeChartRenderable(std::move(heatMap), heading, size, palette);
             }};
    }
    if (!figures.isEmpty())
        figures.move(m_speciesComboBox->currentIndex(), 0);
    return figures;
}

void ExtinctionPane::requestNearestValue(QPointF point)
{
    const QList<SweepAxis> &axes = m_results->getSweepConfig().axes;
    if (axes.isEmpty())
        return;
    const QList<double> &values = axes.first().values;
    const auto nearestValue = std::ranges::min_element(
        values, {}, [&](double value) { return std::abs(value - point.x()); });
    emit valueIndexRequested(static_cast<int>(nearestValue - values.begin()));
}

} // namespace meadow
