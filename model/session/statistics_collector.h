#pragma once

#include "model/session/sliced_replay.h"
#include "model/simulation/time_series.h"
#include "model/simulation/timeline.h"

#include <QObject>

namespace meadow {

/// Steps through a timeline in the background, and stores the PopulationStats of every cycle.
class StatisticsCollector : public QObject
{
    Q_OBJECT

public:
    explicit StatisticsCollector(QObject *parent = nullptr);

    void restartCollection(std::shared_ptr<Timeline> timeline);
    void setLastCycle(int cycle);

    /// Returns the timeline's rules, or null before the first restartCollection().
    const RuleSet *getRules() const
    {
        return m_timeline ? m_timeline->getConfig().rules.get() : nullptr;
    }
    int getLastCycle() const { return m_lastCycle; }
    /// Returns the number of cycles collected, from cycle 0 to at most the last cycle.
    int getCollectedCycleCount() const { return std::min(m_collectedCycleCount, m_lastCycle + 1); }

    /// Returns whether computing the first uncollected cycle failed.
    bool hasFailed() const { return m_replay.isFinished(); }

    /// `speciesIndex` is an index into RuleSet::getLivingTypeIndices().
    const TimeSeries &getSeries(int metricIndex, int speciesIndex) const;

signals:
    void restarted();
    void failed(const QString &message);
    void changed();

private:
    void appendStats(const std::vector<PopulationStats> &statsByCycle);

    std::shared_ptr<Timeline> m_timeline;
    std::vector<TimeSeries> m_series;
    int m_collectedCycleCount = 0;
    int m_lastCycle = 0;
    SlicedReplay<SimulationState, std::vector<PopulationStats>> m_replay;
};

} // namespace meadow
