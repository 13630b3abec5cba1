#include "model/session/run_session.h"

namespace meadow {

RunSession::RunSession(QObject *parent)
    : QObject(parent)
{
}

void RunSession::goTo(SimulationTime time, std::optional<Position> cell)
{
    m_playbackTimer.setPlaying(false);
    m_selection.trackCreature(std::nullopt);
    m_selection.selectInNextTransition(cell);
    m_player.seekTo(time);
}

} // namespace meadow
