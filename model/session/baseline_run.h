#pragma once

#include "model/session/playback_controller.h"

namespace meadow {

/// A run pinned for comparison, whose time is synchronized with the primary player's.
class BaselineRun : public QObject
{
    Q_OBJECT

public:
    explicit BaselineRun(const PlaybackController &primaryPlayer, QObject *parent = nullptr);

    bool isPinned() const { return m_baselinePlayer != nullptr; }
    /// Pins the primary player's current run if `pinned` is true; otherwise unpins.
    void setPinned(bool pinned);

    /// Pins the run of `config`, or unpins if `config` is empty.
    void pinRun(const std::optional<RunConfig> &config);
    /// Emits the state signals again, for newly connected receivers.
    void emitAllSignals();

    /// Returns the baseline's transition, or null if no run is pinned or its first transition is
    /// not computed yet.
    std::shared_ptr<const Transition> getTransition() const
    {
        return m_baselinePlayer ? m_baselinePlayer->getTransition() : nullptr;
    }
    const StatisticsCollector *getStatistics() const
    {
        return m_baselinePlayer ? &m_baselinePlayer->getStatistics() : nullptr;
    }

signals:
    void pinnedChanged(bool pinned);
    void transitionChanged();
    void statisticsChanged();
    void failed(const QString &message);

private:
    void synchronizeTime();

    const PlaybackController &m_primaryPlayer;
    std::unique_ptr<PlaybackController> m_baselinePlayer;
    SimulationTime m_requestedTime;
};

} // namespace meadow
