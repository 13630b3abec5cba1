#pragma once

#include "model/session/playback_controller.h"

#include <QTimer>

#include <array>

namespace meadow {

/// Steps a player at a selected speed. Above the frame rate it takes several steps per frame. It
/// never requests a transition while the previous request is running.
class PlaybackTimer : public QObject
{
    Q_OBJECT

public:
    /// The selectable playback speeds, in steps per second.
    static constexpr std::array stepsPerSecond{0.5,  1.0,  2.0,  4.0,   8.0,
                                               15.0, 30.0, 60.0, 240.0, 1200.0};
    static constexpr int defaultSpeedIndex = 2;

    explicit PlaybackTimer(PlaybackController &player, QObject *parent = nullptr);

    bool isPlaying() const { return m_timer.isActive(); }
    void setPlaying(bool playing);

    /// If `isEnabled`, a step is one tic instead of one cycle, which requires rules with tics.
    void setTicStepping(bool isEnabled) { m_isTicStepping = isEnabled; }

    /// Returns an index into `stepsPerSecond`.
    int getSpeedIndex() const { return m_speedIndex; }
    void setSpeedIndex(int speedIndex);

signals:
    void playingChanged(bool playing);
    void speedChanged(int speedIndex);

private:
    void advancePlayback();
    void handleTransitionChanged();

    PlaybackController &m_player;
    QTimer m_timer;
    int m_speedIndex = 0;
    bool m_isTicStepping = false;
    bool m_isStepPending = false; ///< True if the timer fired while a seek was running.
};

} // namespace meadow
