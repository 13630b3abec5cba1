#include "model/item_models/creature_history_model.h"

#include "model/core/user_error.h"

namespace meadow {

CreatureHistoryModel::CreatureHistoryModel(const PlaybackController &player,
                                           const CellSelection &selection, QObject *parent)
    : QAbstractTableModel(parent)
    , m_player(player)
    , m_selection(selection)
    , m_replay(this, std::chrono::milliseconds(40),
               [this](const auto &events) { appendEvents(events); })
{
    connect(&selection, &CellSelection::trackedCreatureChanged, this,
            &CreatureHistoryModel::restartReplay);
    connect(&player, &PlaybackController::configChanged, this,
            &CreatureHistoryModel::continueReplay);
}

void CreatureHistoryModel::restartReplay()
{
    m_replay.resetReplay({});
    beginResetModel();
    m_rows.clear();
    endResetModel();
    const std::optional<CreatureIdentity> creature = m_selection.getTrackedCreature();
    if (!creature)
        return;
    m_replay.resetReplay([timeline = m_player.getTimeline(), identity = *creature](
                             auto &state, auto &events, const ProgressReporter &progress) {
        try {
            const auto transition =
                state ? state->computeNextTransition(SimulationTime::completeCycle)
                      : timeline->computeTransition({identity.birthCycle}, progress);
            state = transition->getSharedCurrentState();
            events += transition->listCreatureEvents(identity);
            return events.isEmpty() || !events.constLast().isLast;
        } catch (const UserError &) {
            // The simulation failed, so the history ends here. PlaybackController reports the
            // error.
            return false;
        }
    });
    continueReplay();
}

void CreatureHistoryModel::continueReplay()
{
    m_replay.replayToCycle(m_player.getConfig().cycleCount);
}

void CreatureHistoryModel::appendEvents(const QList<CreatureEvent> &events)
{
    QList<Row> newRows;
    for (const CreatureEvent &event : events) {
        QList<Row> &rows = newRows.isEmpty() ? m_rows : newRows;
        if (!rows.isEmpty() && rows.last().event.text == event.text) {
            rows.last().lastCycle = event.time.cycle;
            rows.last().event.attributeText = event.attributeText;
        } else {
            newRows += {event, event.time.cycle};
        }
    }
    if (!m_replay.isFinished() && m_rows.size() + newRows.size() >= maxRowCount) {
        m_replay.finishReplay();
        newRows += {{{m_replay.getCycle(), SimulationTime::lastTic},
                     tr("The story goes on, but is not told beyond this.")},
                    m_replay.getCycle()};
    }

    if (const int lastRow = rowCount() - 1; lastRow >= 0)
        emit dataChanged(index(lastRow, 0), index(lastRow, ColumnCount - 1));
    if (!newRows.isEmpty()) {
        beginInsertRows({}, rowCount(), rowCount() + static_cast<int>(newRows.size()) - 1);
        m_rows += newRows;
        endInsertRows();
    }
}

QModelIndex CreatureHistoryModel::findIndex(SimulationTime time) const
{
    const auto makeSortKey = [](SimulationTime eventTime) {
        return std::pair(eventTime.cycle, eventTime.tic == SimulationTime::completeCycle
                                              ? SimulationTime::lastTic
                                              : eventTime.tic);
    };
    const auto it = std::ranges::upper_bound(
        m_rows, makeSortKey(time), {}, [&](const Row &row) { return makeSortKey(row.event.time); });
    return index(static_cast<int>(it - m_rows.begin()) - 1, 0);
}

int CreatureHistoryModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int CreatureHistoryModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant CreatureHistoryModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid() || role != Qt::DisplayRole)
        return {};
    const auto &[event, lastCycle] = m_rows.at(index.row());
    switch (index.column()) {
    case CycleColumn:
        return lastCycle == event.time.cycle ? QString::number(lastCycle)
                                             : tr("%1 to %2").arg(event.time.cycle).arg(lastCycle);
    case EventColumn:
        return event.text;
    default:
        return event.attributeText;
    }
}

QVariant CreatureHistoryModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Cycle"), tr("What happened"), tr("Energy afterwards")}.value(section);
}

} // namespace meadow
