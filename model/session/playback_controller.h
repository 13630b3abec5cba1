#pragma once

#include "model/session/statistics_collector.h"

namespace meadow {

/// Holds the open run and its displayed time. Transitions are computed in the background: until the
/// requested transition is ready, getTransition() returns the previous transition, which may belong
/// to the previous run.
class PlaybackController : public QObject
{
    Q_OBJECT

public:
    explicit PlaybackController(QObject *parent = nullptr);

    void openRun(const RunConfig &config, SimulationTime time = {});
    /// Emits the state signals again, for newly connected receivers.
    void emitAllSignals();
    const RunConfig &getConfig() const { return m_config; }
    const std::shared_ptr<Timeline> &getTimeline() const { return m_timeline; }
    const StatisticsCollector &getStatistics() const { return m_statistics; }

    /// Sets whether seeking can extend the run. False for a run read from a student's output.
    void setExtendable(bool isExtendable) { m_isExtendable = isExtendable; }
    /// Returns the last reachable cycle.
    int getMaxCycle() const;

    /// Seeks to `time`. Seeking past the last cycle extends the run.
    void seekTo(SimulationTime time);
    /// Steps by `count` cycles. Within a cycle, the first forward step goes to the end of that
    /// cycle.
    void stepCycles(int count);
    /// Steps by `count` tics, across cycle boundaries in both directions. Requires rules with tics.
    void stepTics(int count);
    SimulationTime getTargetTime() const { return m_targetTime; }
    bool isSeeking() const { return m_seekTask.isRunning(); }

    /// Returns the displayed transition, or null until the first transition is computed.
    const std::shared_ptr<const Transition> &getTransition() const { return m_transition; }
    bool isTransitionCurrent() const { return m_isTransitionCurrent; }
    /// Returns the statistics of the displayed transition. Within a cycle they differ from those of
    /// getStatistics().
    const PopulationStats &getPopulationStats() const { return m_populationStats; }
    /// Returns a message if the population is extinct or the grid has stopped changing; otherwise
    /// an empty string.
    QString getSteadyStateMessage() const;

signals:
    void configChanged();
    void targetTimeChanged();
    void transitionChanged();
    /// `completedSteps` ranges from 0 to BackgroundTask::progressStepCount.
    void seekProgressed(int completedSteps);
    void failed(const QString &message);

private:
    void setLastCycle(int cycle);
    /// If `shouldCarryTics` is true, tics past the end of the cycle carry over to the next cycle.
    void requestTransition(SimulationTime time, bool shouldCarryTics = false);
    void applyTransition(std::shared_ptr<const Transition> transition,
                         PopulationStats populationStats, bool shouldCarryTics);
    void processPendingTics();

    RunConfig m_config;
    std::shared_ptr<Timeline> m_timeline;
    SimulationTime m_targetTime;
    /// The number of tic steps deferred until the transition is ready, because a cycle's tic count
    /// is known only from its transition.
    int m_pendingTicCount = 0;
    std::shared_ptr<const Transition> m_transition;
    bool m_isTransitionCurrent = false;
    bool m_isExtendable = true;
    PopulationStats m_populationStats;
    StatisticsCollector m_statistics{this};
    BackgroundTask m_seekTask{this};
};

} // namespace meadow
