#include "model/session/baseline_run.h"

namespace meadow {

BaselineRun::BaselineRun(const PlaybackController &primaryPlayer, QObject *parent)
    : QObject(parent)
    , m_primaryPlayer(primaryPlayer)
{
    connect(&primaryPlayer, &PlaybackController::targetTimeChanged, this,
            &BaselineRun::synchronizeTime);
}

void BaselineRun::setPinned(bool pinned)
{
    if (pinned != isPinned())
        pinRun(pinned ? std::optional(m_primaryPlayer.getConfig()) : std::nullopt);
}

void BaselineRun::pinRun(const std::optional<RunConfig> &config)
{
    m_baselinePlayer = config ? std::make_unique<PlaybackController>(this) : nullptr;
    if (config) {
        connect(m_baselinePlayer.get(), &PlaybackController::failed, this,
                [this](const QString &message) {
                    emit failed(tr("The pinned run cannot go on. %1").arg(message));
                });
        connect(m_baselinePlayer.get(), &PlaybackController::transitionChanged, this,
                &BaselineRun::transitionChanged);
        connect(m_baselinePlayer.get(), &PlaybackController::transitionChanged, this,
                &BaselineRun::synchronizeTime);
        connect(&m_baselinePlayer->getStatistics(), &StatisticsCollector::changed, this,
                &BaselineRun::statisticsChanged);
        m_requestedTime = m_primaryPlayer.getTargetTime();
        m_baselinePlayer->openRun(*config, m_requestedTime);
    }
    emitAllSignals();
}

void BaselineRun::emitAllSignals()
{
    emit pinnedChanged(isPinned());
    emit transitionChanged();
    emit statisticsChanged();
}

void BaselineRun::synchronizeTime()
{
    // A running seek is not restarted; otherwise no seek would finish during fast playback.
    if (!m_baselinePlayer || m_baselinePlayer->isSeeking())
        return;
    RunConfig config = m_baselinePlayer->getConfig();
    const bool hasCycleCountChanged =
        std::exchange(config.cycleCount, m_primaryPlayer.getConfig().cycleCount)
        != m_primaryPlayer.getConfig().cycleCount;
    if (std::exchange(m_requestedTime, m_primaryPlayer.getTargetTime())
            != m_primaryPlayer.getTargetTime()
        || hasCycleCountChanged)
        m_baselinePlayer->openRun(config, m_requestedTime);
}

} // namespace meadow
