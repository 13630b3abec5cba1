#include "model/session/playback_timer.h"

#include <algorithm>

namespace meadow {

namespace {

constexpr double framesPerSecond = 60;

} // namespace

PlaybackTimer::PlaybackTimer(PlaybackController &player, QObject *parent)
    : QObject(parent)
    , m_player(player)
{
    m_timer.setTimerType(Qt::PreciseTimer);
    setSpeedIndex(defaultSpeedIndex);
    connect(&m_timer, &QTimer::timeout, this, &PlaybackTimer::advancePlayback);
    connect(&player, &PlaybackController::transitionChanged, this,
            &PlaybackTimer::handleTransitionChanged);
    connect(&player, &PlaybackController::failed, this, [this] { setPlaying(false); });
}

void PlaybackTimer::setPlaying(bool playing)
{
    if (playing == isPlaying())
        return;
    m_isStepPending = false;
    if (playing) {
        m_timer.start();
        advancePlayback();
    } else {
        m_timer.stop();
    }
    emit playingChanged(playing);
}

void PlaybackTimer::setSpeedIndex(int speedIndex)
{
    speedIndex = std::clamp<int>(speedIndex, 0, stepsPerSecond.size() - 1);
    if (std::exchange(m_speedIndex, speedIndex) == speedIndex)
        return;
    m_timer.setInterval(
        static_cast<int>(1000 / std::min(stepsPerSecond.at(speedIndex), framesPerSecond)));
    emit speedChanged(speedIndex);
}

void PlaybackTimer::advancePlayback()
{
    m_isStepPending = m_player.isSeeking();
    if (m_isStepPending)
        return;
    const int stepCount =
        std::max(1, static_cast<int>(stepsPerSecond.at(m_speedIndex) / framesPerSecond));
    if (m_isTicStepping)
        m_player.stepTics(stepCount);
    else
        m_player.stepCycles(stepCount);
}

void PlaybackTimer::handleTransitionChanged()
{
    const SimulationState &state = m_player.getTransition()->getCurrentState();
    const bool isFinished =
        state.getSteadyStateCycle() && state.getCycle() >= m_player.getConfig().cycleCount;
    if (isFinished || state.getCycle() >= m_player.getMaxCycle())
        setPlaying(false);
    else if (m_isStepPending)
        advancePlayback();
}

} // namespace meadow
