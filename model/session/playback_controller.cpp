#include "model/session/playback_controller.h"

#include "model/core/limits.h"

#include <algorithm>

namespace meadow {

PlaybackController::PlaybackController(QObject *parent)
    : QObject(parent)
{
    connect(&m_seekTask, &BackgroundTask::progressChanged, this,
            &PlaybackController::seekProgressed);
    connect(&m_seekTask, &BackgroundTask::failed, this, [this](const QString &message) {
        // Fall back to the last valid cycle, the displayed transition, or cycle 0.
        m_pendingTicCount = 0;
        const int lastValidCycle = m_statistics.getCollectedCycleCount() - 1;
        if (m_statistics.hasFailed() && lastValidCycle >= 0 && lastValidCycle < m_targetTime.cycle
            && (!m_isTransitionCurrent || m_transition->getTime().cycle < lastValidCycle)) {
            requestTransition({lastValidCycle});
        } else if (m_isTransitionCurrent) {
            m_targetTime = m_transition->getTime();
            emit targetTimeChanged();
        } else if (m_targetTime.cycle > 0) {
            requestTransition({0});
        }
        emit failed(message);
    });
}

void PlaybackController::openRun(const RunConfig &config, SimulationTime time)
{
    const bool isSameTrajectory = m_timeline && config.hasSameTrajectory(m_config);
    // Copied, since `config` may alias m_config.
    const RunConfig previousConfig = std::exchange(m_config, RunConfig(config));
    if (!isSameTrajectory) {
        m_timeline = std::make_shared<Timeline>(config);
        const SimulationState *previousState =
            m_isTransitionCurrent && !m_transition->getCurrentTic()
                ? m_transition->getPreviousState()
                : nullptr;
        if (previousState && config.isEquivalentUpTo(previousConfig, previousState->getCycle()))
            m_timeline->inheritState(previousState->shared_from_this());
        m_isTransitionCurrent = false;
        m_statistics.restartCollection(m_timeline);
    }
    m_targetTime = time.cycle > config.cycleCount ? SimulationTime{config.cycleCount} : time;
    setLastCycle(config.cycleCount);
    seekTo(m_targetTime);
}

void PlaybackController::emitAllSignals()
{
    m_statistics.restartCollection(m_timeline);
    openRun(m_config, m_targetTime);
}

void PlaybackController::seekTo(SimulationTime time)
{
    m_pendingTicCount = 0;
    requestTransition(time);
}

int PlaybackController::getMaxCycle() const
{
    return m_isExtendable ? limits::maxGuiCycleCount : m_config.cycleCount;
}

void PlaybackController::requestTransition(SimulationTime time, bool shouldCarryTics)
{
    time.cycle = std::clamp(time.cycle, 0, getMaxCycle());
    m_targetTime = time;
    if (time.cycle > m_config.cycleCount)
        setLastCycle(time.cycle);

    using SeekResult = std::pair<std::shared_ptr<const Transition>, PopulationStats>;
    m_seekTask.startTask(
        [timeline = m_timeline, time](const ProgressReporter &progress) {
            const auto transition = timeline->computeTransition(time, progress);
            return SeekResult(transition, transition->getCurrentState().computePopulationStats());
        },
        [this, shouldCarryTics](const SeekResult &result) {
            applyTransition(result.first, result.second, shouldCarryTics);
        });
    emit targetTimeChanged();
}

void PlaybackController::applyTransition(std::shared_ptr<const Transition> transition,
                                         PopulationStats populationStats, bool shouldCarryTics)
{
    const SimulationTime requestedTime = std::exchange(m_targetTime, transition->getTime());
    if (shouldCarryTics && m_targetTime.tic != SimulationTime::completeCycle)
        m_pendingTicCount += requestedTime.tic - m_targetTime.tic;
    m_transition = std::move(transition);
    m_populationStats = std::move(populationStats);
    m_isTransitionCurrent = true;
    if (requestedTime != m_targetTime)
        emit targetTimeChanged();
    emit transitionChanged();
    processPendingTics();
}

void PlaybackController::stepTics(int count)
{
    m_pendingTicCount += count;
    processPendingTics();
}

void PlaybackController::processPendingTics()
{
    if (m_pendingTicCount == 0 || isSeeking() || !m_isTransitionCurrent)
        return;
    const int count = std::exchange(m_pendingTicCount, 0);
    const int cycle = m_transition->getTime().cycle;
    const int completedTicCount = static_cast<int>(m_transition->getTics().size());
    if (count > 0 && m_transition->isCycleComplete()) {
        requestTransition({cycle + 1, count}, cycle < getMaxCycle());
    } else if (completedTicCount + count > 0) {
        requestTransition({cycle, completedTicCount + count}, true);
    } else if (cycle > 0) {
        m_pendingTicCount = completedTicCount == 0 ? count + 1 : completedTicCount + count;
        requestTransition({cycle - 1, SimulationTime::lastTic});
    }
}

void PlaybackController::stepCycles(int count)
{
    const bool isMidCycle = m_isTransitionCurrent && m_targetTime == m_transition->getTime()
                            && !m_transition->isCycleComplete();
    seekTo({m_targetTime.cycle + count - (isMidCycle && count > 0 ? 1 : 0)});
}

QString PlaybackController::getSteadyStateMessage() const
{
    const auto isZero = [](float population) { return population == 0; };
    if (m_transition
        && std::ranges::all_of(std::span(m_populationStats)
                                   .first(m_transition->getRules().getLivingTypeIndices().size()),
                               isZero))
        return m_transition->getTime().cycle == 0 ? tr("Nothing lives in this world.")
                                                  : tr("The world has died out.");
    if (const auto steadyStateCycle =
            m_transition ? m_transition->getCurrentState().getSteadyStateCycle() : std::nullopt)
        return tr("The world has not changed since cycle %1.").arg(*steadyStateCycle);
    return {};
}

void PlaybackController::setLastCycle(int cycle)
{
    m_config.cycleCount = cycle;
    m_statistics.setLastCycle(cycle);
    emit configChanged();
}

} // namespace meadow
