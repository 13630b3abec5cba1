#include "model/session/statistics_collector.h"

#include "model/core/user_error.h"

namespace meadow {

namespace {

/// The step function of the replay. Returns false if the next cycle cannot be computed.
bool collectNextStats(Timeline &timeline, std::shared_ptr<SimulationState> &state,
                      std::vector<PopulationStats> &statsByCycle)
{
    if (!state) {
        state = timeline.computeState(0);
        statsByCycle.push_back(state->computePopulationStats());
        return true;
    }
    try {
        timeline.stepState(*state);
    } catch (const UserError &) {
        // PlaybackController reports the error if the user seeks to the failed cycle.
        return false;
    }
    const bool isSteadyState = state->getSteadyStateCycle() && !statsByCycle.empty();
    statsByCycle.push_back(isSteadyState ? statsByCycle.back() : state->computePopulationStats());
    return true;
}

} // namespace

StatisticsCollector::StatisticsCollector(QObject *parent)
    : QObject(parent)
    , m_replay(this, std::chrono::milliseconds(40),
               [this](const auto &statsByCycle) { appendStats(statsByCycle); })
{
    connect(&m_replay.getTask(), &BackgroundTask::failed, this, [this](const QString &message) {
        // The replay's state may be ahead of m_collectedCycleCount now, so it must not resume.
        m_replay.finishReplay();
        emit failed(message);
    });
}

void StatisticsCollector::restartCollection(std::shared_ptr<Timeline> timeline)
{
    m_timeline = std::move(timeline);
    m_replay.resetReplay(
        [source = m_timeline](auto &state, auto &statsByCycle, const ProgressReporter &) {
            return collectNextStats(*source, state, statsByCycle);
        });
    m_series.assign(getRules()->getMetricNames().size() * getRules()->getLivingTypeIndices().size(),
                    {});
    m_collectedCycleCount = 0;
    m_lastCycle = m_timeline->getConfig().cycleCount;
    emit restarted();
    setLastCycle(m_lastCycle);
}

void StatisticsCollector::setLastCycle(int cycle)
{
    m_lastCycle = cycle;
    emit changed();
    m_replay.replayToCycle(m_lastCycle);
}

const TimeSeries &StatisticsCollector::getSeries(int metricIndex, int speciesIndex) const
{
    return m_series.at(metricIndex * getRules()->getLivingTypeIndices().size() + speciesIndex);
}

void StatisticsCollector::appendStats(const std::vector<PopulationStats> &statsByCycle)
{
    for (const PopulationStats &populationStats : statsByCycle) {
        for (size_t index = 0; index < populationStats.size(); ++index)
            m_series[index].appendValue(populationStats[index]);
    }
    m_collectedCycleCount += static_cast<int>(statsByCycle.size());
    emit changed();
}

} // namespace meadow
