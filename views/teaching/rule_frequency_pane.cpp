#include "views/teaching/rule_frequency_pane.h"

#include "views/common/action_factory.h"
#include "views/common/widget_factory.h"
#include "views/controls/bar_chart_list.h"

#include <QBoxLayout>
#include <QLabel>

namespace meadow {

RuleFrequencyPane::RuleFrequencyPane(const PlaybackController &player, RuleOccurrenceFinder &finder,
                                     QWidget *parent)
    : QWidget(parent)
    , m_player(player)
    , m_finder(finder)
    , m_frequencyChart(new BarChartList)
    , m_statusLabel(makePlainLabel())
{
    m_frequencyChart->setObjectName("firings");
    m_frequencyChart->setAccessibleName(tr("Rules, and how often each fires"));
    m_statusLabel->setWordWrap(true);
    setUpPaneLayout(this, m_statusLabel, m_frequencyChart);
    layout()->setContentsMargins(0, 2, 8, 6);
    setFocusProxy(m_frequencyChart);

    const auto findNextOccurrence = [this] {
        if (m_frequencyChart->currentRow() < 0)
            return;
        m_statusLabel->setText(tr("Searching…"));
        m_finder.findNextOccurrence(m_frequencyChart->currentRow());
    };
    connect(m_frequencyChart, &BarChartList::itemClicked, this, findNextOccurrence);
    connectEnterKey(*m_frequencyChart, findNextOccurrence);
    connect(&finder, &RuleOccurrenceFinder::countsChanged, this, &RuleFrequencyPane::updateCounts);
    connect(&finder, &RuleOccurrenceFinder::occurrenceFound, this,
            &RuleFrequencyPane::updateCounts);
    connect(&finder, &RuleOccurrenceFinder::failed, this, &RuleFrequencyPane::updateCounts);
}

void RuleFrequencyPane::showEvent(QShowEvent * /*event*/)
{
    m_finder.setCounting(true);
}

void RuleFrequencyPane::hideEvent(QHideEvent * /*event*/)
{
    m_finder.setCounting(false);
}

void RuleFrequencyPane::updateCounts()
{
    const QList<RuleSet::RuleInfo> ruleInfos = m_player.getConfig().rules->listRules();
    const QList<qint64> &counts = m_finder.getCounts();
    // Use a logarithmic scale so that the bars of rare rules stay visible.
    const double maxLogCount =
        std::log1p(static_cast<double>(std::max<qint64>(1, std::ranges::max(counts))));
    QList<BarChartList::Bar> bars;
    for (int ruleId = 0; ruleId < counts.size(); ++ruleId) {
        const qint64 count = counts.at(ruleId);
        bars += {ruleInfos.at(ruleId).formatLabel(),
                 std::log1p(static_cast<double>(count)) / maxLogCount,
                 count > 0 ? locale().toString(count) : tr("never")};
    }
    m_frequencyChart->setBars(bars);
    m_frequencyChart->setCurrentRow(std::max(0, m_frequencyChart->currentRow()),
                                    QItemSelectionModel::ClearAndSelect);
    m_statusLabel->setText(
        tr("How often each rule fires up to cycle %L1. Pick one to go to its next case.")
            .arg(m_finder.getCountedCycleCount()));
}

} // namespace meadow
