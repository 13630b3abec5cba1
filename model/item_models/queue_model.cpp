#include "model/item_models/queue_model.h"

namespace meadow {

namespace {

constexpr int maxQueueItemCount = 250;

} // namespace

QueueModel::QueueModel(const PlaybackController &player, QObject *parent)
    : CellListModel(parent)
{
    connect(&player, &PlaybackController::transitionChanged, this,
            [this, &player] { reloadQueue(*player.getTransition()); });
}

void QueueModel::reloadQueue(const Transition &transition)
{
    const SimulationState &state = transition.getCurrentState();
    const int cycle = state.getCycle() + 1;
    const std::optional<QueueSnapshot> snapshot = state.getQueueSnapshot(maxQueueItemCount);
    m_hasQueue = snapshot.has_value();
    m_snapshot = snapshot.value_or(QueueSnapshot());
    m_summary = tr("%Ln to act\nin cycle %1", nullptr, m_snapshot.remainingTicCount).arg(cycle);

    QList<Item> items;
    for (const Position position : std::as_const(m_snapshot.positions)) {
        const CreatureIdentity identity = state.findCreature(position).value_or(CreatureIdentity());
        const bool isPending = items.size() < m_snapshot.remainingTicCount;
        items += {state.getAppearance(position), QString::number(identity.id),
                  tr("In cycle %1, it will be the turn of %2 at %3.")
                      .arg(isPending ? cycle : cycle + 1)
                      .arg(state.getRules().formatCreatureName(identity.typeIndex, identity.id),
                           state.formatCellPosition(position)),
                  items.size() + 1 == m_snapshot.remainingTicCount};
    }
    setItems(items, state.getRules().getCellTypes());
}

} // namespace meadow
