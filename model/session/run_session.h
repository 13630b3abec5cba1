#pragma once

#include "model/session/baseline_run.h"
#include "model/session/cell_selection.h"
#include "model/session/playback_timer.h"

namespace meadow {

/// Owns the controllers of one displayed run.
class RunSession : public QObject
{
    Q_OBJECT

public:
    explicit RunSession(QObject *parent = nullptr);

    PlaybackController &getPlayer() { return m_player; }
    const PlaybackController &getPlayer() const { return m_player; }
    CellSelection &getSelection() { return m_selection; }
    const CellSelection &getSelection() const { return m_selection; }
    PlaybackTimer &getPlaybackTimer() { return m_playbackTimer; }
    BaselineRun &getBaselineRun() { return m_baselineRun; }

    /// Pauses playback, stops tracking a creature, seeks to `time` and selects `cell`. If `cell` is
    /// empty, selects the acting creature or a default cell.
    void goTo(SimulationTime time, std::optional<Position> cell);

private:
    PlaybackController m_player{this};
    CellSelection m_selection{m_player, this};
    PlaybackTimer m_playbackTimer{m_player, this};
    BaselineRun m_baselineRun{m_player, this};
};

} // namespace meadow
