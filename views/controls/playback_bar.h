#pragma once

#include "model/session/playback_timer.h"

#include <QElapsedTimer>
#include <QWidget>

class QLabel;
class QProgressBar;
class QSlider;

namespace meadow {

/// Playback controls: play, step, seek and speed.
class PlaybackBar : public QWidget
{
    Q_OBJECT

public:
    PlaybackBar(PlaybackController &player, PlaybackTimer &playbackTimer,
                QWidget *parent = nullptr);

    /// Returns the playback actions, including separators, for a menu.
    QList<QAction *> getMenuActions() const { return m_menuActions; }

private:
    void createActions();
    void updatePosition();
    void updateTicStepping();
    void updatePlayAction(bool isPlaying);
    void updateSpeed(int speedIndex);
    void updateSeekProgress(int completedSteps);

    PlaybackController &m_player;
    PlaybackTimer &m_playbackTimer;
    QAction *m_firstCycleAction = nullptr;
    QAction *m_previousCycleAction = nullptr;
    QAction *m_previousTicAction = nullptr;
    QAction *m_playAction = nullptr;
    QAction *m_nextTicAction = nullptr;
    QAction *m_ticByTicAction = nullptr;
    QAction *m_nextCycleAction = nullptr;
    QAction *m_lastCycleAction = nullptr;
    QList<QAction *> m_menuActions;
    QLabel *m_positionLabel;
    QSlider *m_cycleSlider;
    QProgressBar *m_seekProgressBar;
    QSlider *m_speedSlider;
    QLabel *m_speedLabel;
    QElapsedTimer m_seekTimer;
};

} // namespace meadow
