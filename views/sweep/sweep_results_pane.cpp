#include "views/sweep/sweep_results_pane.h"

#include "model/core/string_utils.h"
#include "model/item_models/sweep_runs_model.h"
#include "views/common/action_factory.h"
#include "views/common/table_view_utils.h"
#include "views/common/widget_factory.h"
#include "views/sweep/extinction_pane.h"
#include "views/sweep/sweep_charts.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QSplitter>
#include <QTableView>

namespace meadow {

SweepResultsPane::SweepResultsPane(QWidget *parent)
    : QWidget(parent)
    , m_captionLabel(makePlainLabel())

    , m_populationChart(new ChartView)

    , m_medianLegend(new ChartLegend)
    , m_extinctionPane(new ExtinctionPane)
    , m_runsModel(new SweepRunsModel(this))
{
    m_populationChart->setObjectName("overTime");
    QTableView *table = makeRowTableView(m_runsModel, {});
    table->setObjectName("runs");
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    auto *populationPane = new QWidget;
    QHBoxLayout *headerLayout = setUpPaneLayout(
        populationPane,
        makeHeadingLabel(tr(
            "The median population, and the middle half of the runs. A click opens the nearest run.")),
        createChartWithLegend(m_populationChart, m_medianLegend));
    for (const char *name : {"value", "secondValue"}) {
        auto *comboBox = new QComboBox;
        comboBox->setObjectName(name);
        comboBox->setAccessibleName(tr("The value that is shown"));
        comboBox->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        headerLayout->addWidget(comboBox);
        connect(comboBox, &QComboBox::currentIndexChanged, this,
                &SweepResultsPane::updateForSelectedValue);
        m_valueComboBoxes += comboBox;
    }
    auto *runsPane = new QWidget;
    // The strut aligns this heading with the extinction pane's heading, which has a combo box.
    const int headerHeight = m_valueComboBoxes.first()->sizeHint().height();
    setUpPaneLayout(runsPane, makeHeadingLabel(tr("How each run ends. A click opens it.")), table)
        ->addStrut(headerHeight);
    auto *bottomSplitter = new QSplitter;
    bottomSplitter->addWidget(m_extinctionPane);
    bottomSplitter->addWidget(runsPane);
    bottomSplitter->setSizes({6000, 4000});
    auto *mainSplitter = new QSplitter(Qt::Vertical);
    mainSplitter->addWidget(populationPane);
    mainSplitter->addWidget(bottomSplitter);
    mainSplitter->setSizes({4500, 5500});
    for (QSplitter *splitter : {bottomSplitter, mainSplitter})
        splitter->setChildrenCollapsible(false);
    m_captionLabel->setObjectName("caption");
    m_captionLabel->setWordWrap(true);
    auto *columnLayout = new QVBoxLayout(this);
    columnLayout->setContentsMargins({});
    columnLayout->addWidget(m_captionLabel);
    columnLayout->addWidget(mainSplitter, 1);

    const auto openCurrentRun = [this, table] {
        if (table->currentIndex().isValid())
            emit runSelected(m_results->makeRunConfig(getValueIndex(), table->currentIndex().row()),
                             0);
    };
    connect(table, &QTableView::clicked, this, openCurrentRun);
    connectEnterKey(*table, openCurrentRun);
    connect(m_extinctionPane, &ExtinctionPane::valueIndexRequested, this, [this](int valueIndex) {
        if (valueIndex != getValueIndex())
            selectValueIndex(valueIndex);
    });
    connect(m_populationChart, &ChartView::pointClicked, this, &SweepResultsPane::selectNearestRun);
    connect(m_populationChart, &ChartView::resized, m_populationChart, &ChartView::finishLayout);
}

QString SweepResultsPane::formatConfigSummary(const RunConfig &config, const QList<SweepAxis> &axes)
{
    const auto sizeAxis = std::ranges::find_if(
        axes, [](const SweepAxis &axis) { return axis.parameter.isGridSize(); });
    const QList<double> sizes =
        sizeAxis == axes.end() ? QList{static_cast<double>(config.size)} : sizeAxis->values;
    const QString title = config.rules->getDisplayTitle();
    if (sizes.isEmpty())
        return (config.initialState ? tr("%1, from a given world at various sizes")
                                    : tr("%1, from random worlds of various sizes"))
            .arg(title);
    if (sizes.size() == 1)
        return (config.initialState ? tr("%1, from a given world of size %2")
                                    : tr("%1, from random worlds of size %2"))
            .arg(title, formatExactDecimal(sizes.first()));
    return (config.initialState ? tr("%1, from a given world at sizes %2 to %3")
                                : tr("%1, from random worlds of sizes %2 to %3"))
        .arg(title, formatExactDecimal(sizes.first()), formatExactDecimal(sizes.last()));
}

QString SweepResultsPane::formatCaption(const RunConfig &config, const QList<SweepAxis> &axes) const
{
    //: %1 is a configuration summary, such as "HugLife, from random worlds of size 30".
    return tr("The results of %Ln seed(s): %1", nullptr, m_results->getSweepConfig().seedCount)
        .arg(formatConfigSummary(config, axes));
}

void SweepResultsPane::setResults(std::shared_ptr<const SweepResults> results)
{
    m_results = std::move(results);
    const SweepConfig &sweepConfig = m_results->getSweepConfig();
    m_captionLabel->setText(formatCaption(sweepConfig.config, sweepConfig.axes));
    QList<int> initialIndices;
    for (qsizetype axisIndex = 0; axisIndex < m_valueComboBoxes.size(); ++axisIndex) {
        QComboBox *comboBox = m_valueComboBoxes.at(axisIndex);
        const SweepAxis axis = sweepConfig.axes.value(axisIndex);
        const QSignalBlocker blocker(comboBox);
        comboBox->clear();
        for (const double value : axis.values)
            comboBox->addItem(axis.parameter.formatLabel(value));
        comboBox->setVisible(comboBox->count() > 0);
        initialIndices += std::max(0, static_cast<int>(axis.values.indexOf(axis.parameter.value)));
    }
    m_extinctionPane->setResults(m_results);
    selectValueIndex(sweepConfig.joinValueIndices(initialIndices));
}

ChartHeading SweepResultsPane::makeQuartileHeading(int valueIndex) const
{
    const SweepConfig &sweepConfig = m_results->getSweepConfig();
    QStringList subtitleLines{formatCaption(m_results->makeRunConfig(valueIndex, 0), {})};
    for (const auto &[parameter, value] : sweepConfig.listSettings(valueIndex)) {
        if (!parameter->isGridSize())
            subtitleLines += parameter->formatLabel(value);
    }
    return {tr("The median population, and the middle half of the runs"),
            subtitleLines.join(u'\n')};
}

QList<ExportFigure> SweepResultsPane::listFigures() const
{
    const ExportFigure populationFigure{tr("Populations"), u"populations"_s,
                                        [chart = m_quartileChart, heading = m_quartileHeading](
                                            QSize size, const QPalette &palette) {
                                            return makeChartRenderable(chart, heading, size,
                                                                       palette);
                                        }};
    return m_extinctionPane->listFigures(m_captionLabel->text()) << populationFigure;
}

int SweepResultsPane::getValueIndex() const
{
    QList<int> indices;
    for (const QComboBox *comboBox : m_valueComboBoxes)
        indices += comboBox->currentIndex();
    return m_results->getSweepConfig().joinValueIndices(indices);
}

void SweepResultsPane::selectValueIndex(int valueIndex)
{
    const QList<int> indices = m_results->getSweepConfig().splitValueIndex(valueIndex);
    for (qsizetype axisIndex = 0; axisIndex < indices.size(); ++axisIndex) {
        const QSignalBlocker blocker(m_valueComboBoxes.at(axisIndex));
        m_valueComboBoxes.at(axisIndex)->setCurrentIndex(indices.at(axisIndex));
    }
    updateForSelectedValue();
}

void SweepResultsPane::updateForSelectedValue()
{
    const int valueIndex = getValueIndex();
    m_runsModel->setResults(m_results, valueIndex);
    m_extinctionPane->setValueIndex(valueIndex);
    m_quartileTask.startTask(
        [results = m_results, valueIndex](const ProgressReporter &progress) {
            return computeQuartileChart(*results, valueIndex, progress);
        },
        [this, valueIndex](const ChartSnapshot &chart) {
            m_quartileChart = chart;
            m_quartileHeading = makeQuartileHeading(valueIndex);
            m_medianLegend->setEntries(chart.legendEntries,
                                       locale().toString(10 * chart.yAxis.maximum, 'f', 0));
            m_populationChart->setData(chart.lines, chart.xAxis, chart.yAxis);
        });
}

void SweepResultsPane::selectNearestRun(QPointF point)
{
    const QList<int> &sampledCycles = m_results->getSampledCycles();
    const int sampleIndex = static_cast<int>(
        std::ranges::min_element(sampledCycles, {},
                                 [&](int cycle) { return std::abs(cycle - point.x()); })
        - sampledCycles.begin());
    const int valueIndex = getValueIndex();
    std::pair nearestRun(HUGE_VAL, 0);
    for (int seedIndex = 0; seedIndex < m_results->getSweepConfig().seedCount; ++seedIndex) {
        for (const int speciesIndex : m_results->getObservedSpecies())
            nearestRun = std::min(
                nearestRun,
                {std::abs(m_results->getPopulation(valueIndex, seedIndex, speciesIndex, sampleIndex)
                          - point.y()),
                 seedIndex});
    }
    emit runSelected(m_results->makeRunConfig(valueIndex, nearestRun.second),
                     sampledCycles.at(sampleIndex));
}

} // namespace meadow
