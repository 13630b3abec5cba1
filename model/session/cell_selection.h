#pragma once

#include "model/session/playback_controller.h"

#include <optional>

namespace meadow {

/// The cell being explained. While there is a transition, the position is inside its grid. It moves
/// with the tracked creature or, when stepping by tics, to the acting creature.
class CellSelection : public QObject
{
    Q_OBJECT

public:
    /// Must be constructed before any view, so that the selection is updated before the views
    /// receive transitionChanged().
    explicit CellSelection(const PlaybackController &player, QObject *parent = nullptr);

    Position getPosition() const { return m_position; }
    void selectCell(Position position);
    /// Selects `position` when the next transition is ready, or a default cell if `position` is
    /// empty.
    void selectInNextTransition(std::optional<Position> position);

    /// Returns the creature in the selected cell of the current state, or else of the previous
    /// state.
    std::optional<CreatureIdentity> findTrackableCreature() const;
    std::optional<CreatureIdentity> getTrackedCreature() const { return m_trackedCreature; }
    /// Tracks `creature` until another cell is selected or another run is opened.
    void trackCreature(std::optional<CreatureIdentity> creature);

signals:
    void changed();
    void trackedCreatureChanged();

private:
    void handleTransitionChanged();
    void setPosition(Position position);

    const PlaybackController &m_player;
    Position m_position;
    std::optional<Position> m_requestedPosition;
    bool m_isRequestPending = true;
    std::optional<CreatureIdentity> m_trackedCreature;
};

} // namespace meadow
