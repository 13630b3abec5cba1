#include "model/session/cell_selection.h"

#include <algorithm>

namespace meadow {

namespace {

/// Returns the first changed cell, else the first living cell, else the center cell.
Position findDefaultSelection(const Transition &transition)
{
    const SimulationState &state = transition.getCurrentState();
    const int size = state.getSize();
    std::optional<Position> firstLivingPosition;
    // In a large grid the search starts at the center, and is bounded so that it does not block the
    // GUI thread.
    const int cellCount = size * size;
    const int startIndex = size > 10 ? Position{size / 2, size / 2}.toIndex(size) : 0;
    for (int index = 0; index < std::min(cellCount, 1 << 16); ++index) {
        const Position position = Position::fromIndex((startIndex + index) % cellCount, size);
        if (transition.isChanged(position))
            return position;
        if (!firstLivingPosition
            && state.getRules().getCellTypes().at(state.getCell(position).typeIndex).isLiving())
            firstLivingPosition = position;
    }
    return firstLivingPosition.value_or(Position{size / 2, size / 2});
}

/// Returns the position of `creatureId`, or the position where it died in this cycle.
std::optional<Position> findLastPosition(const Transition &transition, qint64 creatureId)
{
    if (const std::optional<Position> position =
            transition.getCurrentState().findCreaturePosition(creatureId))
        return position;
    const auto involvesCreature = [=](const Tic &tic) {
        return tic.actorId == creatureId || tic.otherId == creatureId;
    };
    const auto it =
        std::find_if(transition.getTics().rbegin(), transition.getTics().rend(), involvesCreature);
    return it == transition.getTics().rend() ? std::nullopt : std::optional(it->target);
}

} // namespace

CellSelection::CellSelection(const PlaybackController &player, QObject *parent)
    : QObject(parent)
    , m_player(player)
{
    connect(&player, &PlaybackController::transitionChanged, this,
            &CellSelection::handleTransitionChanged);
    connect(&player.getStatistics(), &StatisticsCollector::restarted, this,
            [this] { trackCreature(std::nullopt); });
}

void CellSelection::selectCell(Position position)
{
    const auto &transition = m_player.getTransition();
    if (!transition || !position.isInside(transition->getCurrentState().getSize())
        || position == m_position)
        return;
    trackCreature(std::nullopt);
    setPosition(position);
}

void CellSelection::setPosition(Position position)
{
    if (std::exchange(m_position, position) != position)
        emit changed();
}

std::optional<CreatureIdentity> CellSelection::findTrackableCreature() const
{
    if (!m_player.isTransitionCurrent())
        return std::nullopt;
    const Transition &transition = *m_player.getTransition();
    const std::optional<CreatureIdentity> currentCreature =
        transition.getCurrentState().findCreature(m_position);
    return currentCreature || !transition.getPreviousState()
               ? currentCreature
               : transition.getPreviousState()->findCreature(m_position);
}

void CellSelection::trackCreature(std::optional<CreatureIdentity> creature)
{
    if (std::exchange(m_trackedCreature, creature) == creature)
        return;
    if (creature)
        setPosition(m_player.getTransition()
                        ->getCurrentState()
                        .findCreaturePosition(creature->id)
                        .value_or(m_position));
    emit trackedCreatureChanged();
}

void CellSelection::selectInNextTransition(std::optional<Position> position)
{
    m_requestedPosition = position;
    m_isRequestPending = true;
}

void CellSelection::handleTransitionChanged()
{
    const Transition &transition = *m_player.getTransition();
    std::optional<Position> targetPosition = m_position;
    if (m_trackedCreature)
        targetPosition = findLastPosition(transition, m_trackedCreature->id).value_or(m_position);
    else if (const Tic *tic = transition.getCurrentTic())
        targetPosition = tic->getEndPosition();
    if (std::exchange(m_isRequestPending, false)
        && (m_requestedPosition || !transition.getCurrentTic()))
        targetPosition = m_requestedPosition;
    setPosition(targetPosition && targetPosition->isInside(transition.getCurrentState().getSize())
                    ? *targetPosition
                    : findDefaultSelection(transition));
}

} // namespace meadow
