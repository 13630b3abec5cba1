// The HugLifeState methods that execute tics and cycles.

#include "model/core/string_utils.h"
#include "model/core/user_error.h"
#include "model/huglife/huglife_state.h"

namespace meadow {

SimulationState::StepResult HugLifeState::advanceCycles(int /*maxCount*/)
{
    while (m_queue.getPendingCount() > 0)
        executeTic(false);
    return endCycle();
}

SimulationState::StepResult HugLifeState::endCycle()
{
    m_queue.beginCycle();
    return {1, std::exchange(m_hasCycleChanged, false) ? 1 : 0};
}

Tic HugLifeState::executeTic(bool isRecorded)
{
    QueueEntry actor = m_queue.dequeue();
    Creature &creature = *actor.creature;
    Tic tic{.random = m_random,
            .actorId = actor.identity.id,
            .energyBefore = creature.energy(),
            .position = actor.position,
            .colorBefore = isRecorded ? creature.color() : 0,
            .typeIndex = static_cast<quint8>(actor.identity.typeIndex)};
    for (const Direction direction : allDirections)
        tic.neighborTypeIndices[static_cast<size_t>(direction)] =
            m_typeIndices[getCellIndex(actor.position + getDirectionOffset(direction))];

    const Action action =
        tic.isStarvation()
            ? Action{ActionType::Die}
            : creature.chooseAction(m_hugLifeRules.getNeighborNames(tic.neighborTypeIndices),
                                    m_random);
    tic.energyAfterChoice = creature.energy();
    tic.action = action.type;
    tic.target = resolveTarget(actor, action);
    applyAction(actor, tic);
    tic.energyAfter = creature.energy();
    tic.colorAfter = isRecorded ? creature.color() : 0;

    // A creature without a species definition may have internal state, so it always counts as
    // changed.
    m_hasCycleChanged = m_hasCycleChanged || action.type != ActionType::Stay
                        || tic.energyAfter != tic.energyBefore || m_random != tic.random
                        || !creature.getSpecies();
    if (action.type != ActionType::Die)
        insertCreature(std::move(actor));
    return tic;
}

Position HugLifeState::resolveTarget(const QueueEntry &actor, const Action &action) const
{
    if (!isDirectional(action.type))
        return actor.position;

    const bool isAttack = action.type == ActionType::Attack;
    Position target;
    if (const auto *direction = std::get_if<Direction>(&action.target)) {
        target = actor.position + getDirectionOffset(*direction);
    } else if (const auto *location = std::get_if<Location>(&action.target)) {
        target = {convertRowIndex(std::clamp(location->y, -1, getSize()), getSize(),
                                  CoordinateSystem::XYUpward),
                  location->x};
    } else if (isAttack) {
        throwIllegalAction(actor, action.type,
                           tr("In cycle %1, the %2 at %3 chose %4 with nothing to attack."));
    } else {
        throwIllegalAction(actor, action.type,
                           tr("In cycle %1, the %2 at %3 chose %4 with no empty square to go to."));
    }

    if (!target.isInside(getSize()))
        throwIllegalAction(actor, action.type,
                           tr("In cycle %1, the %2 at %3 chose %4 to a square outside the world."));
    if (isAttack && (target == actor.position || !m_hugLifeRules.isCreature(getTypeIndex(target))))
        throwIllegalAction(
            actor, action.type,
            tr("In cycle %1, the %2 at %3 chose %4 on %5, where there is no other creature."),
            formatCellPosition(target));
    if (!isAttack && getTypeIndex(target) != getRules().getEmptyTypeIndex())
        throwIllegalAction(actor, action.type,
                           tr("In cycle %1, the %2 at %3 chose %4 to %5, which is not empty."),
                           formatCellPosition(target));
    return target;
}

void HugLifeState::applyAction(QueueEntry &actor, Tic &tic)
{
    const auto recordOtherCreature = [&tic](const QueueEntry &other) {
        tic.otherId = other.identity.id;
        tic.otherTypeIndex = static_cast<quint8>(other.identity.typeIndex);
        tic.otherEnergy = other.creature->energy();
    };
    m_typeIndices[getCellIndex(actor.position)] =
        static_cast<quint8>(getRules().getEmptyTypeIndex());
    switch (tic.action) {
    case ActionType::Move:
        actor.creature->move();
        break;
    case ActionType::Stay:
        actor.creature->stay(m_random);
        break;
    case ActionType::Attack: {
        const QueueEntry prey = m_queue.removeEntry(m_handles[getCellIndex(tic.target)]);
        recordOtherCreature(prey);
        actor.creature->attack(*prey.creature);
        break;
    }
    case ActionType::Replicate: {
        QueueEntry child{actor.creature->replicate(),
                         {++m_lastCreatureId, tic.actorId, getCycle() + 1, tic.typeIndex},
                         tic.target};
        if (!child.creature
            || child.creature->getCellType().symbol != actor.creature->getCellType().symbol)
            throwIllegalAction(
                actor, tic.action,
                tr("In cycle %1, the %2 at %3 chose %4, but made no child of its own kind."));
        recordOtherCreature(child);
        insertCreature(std::move(child));
        break;
    }
    case ActionType::Die:
        break;
    }
    actor.position = tic.getEndPosition();
}

void HugLifeState::insertCreature(QueueEntry entry)
{
    const int cellIndex = getCellIndex(entry.position);
    m_typeIndices[cellIndex] = static_cast<quint8>(entry.identity.typeIndex);
    m_handles[cellIndex] = m_queue.enqueue(std::move(entry));
}

void HugLifeState::throwIllegalAction(const QueueEntry &actor, ActionType action,
                                      const QString &messageTemplate, const QString &target) const
{
    const QString message = messageTemplate.arg(
        QString::number(getCycle() + 1), actor.creature->getCellType().getDisplayName(),
        formatCellPosition(actor.position), getKeyword(action));
    throw UserError(target.isEmpty() ? message : message.arg(target));
}

} // namespace meadow
