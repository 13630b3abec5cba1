#pragma once

#include "model/item_models/cell_list_model.h"
#include "model/session/playback_controller.h"

namespace meadow {

/// List model of the first entries of the turn queue, with a divider at the end of the cycle.
class QueueModel : public CellListModel
{
    Q_OBJECT

public:
    explicit QueueModel(const PlaybackController &player, QObject *parent = nullptr);

    /// Returns whether the displayed state has a turn queue, even an empty one.
    bool hasQueue() const { return m_hasQueue; }
    Position getPosition(int row) const { return m_snapshot.positions.at(row); }
    QModelIndex findIndex(Position position) const
    {
        return index(static_cast<int>(m_snapshot.positions.indexOf(position)));
    }
    /// Returns text such as "12 to act in cycle 4".
    QString getSummary() const { return m_summary; }

private:
    void reloadQueue(const Transition &transition);

    bool m_hasQueue = false;
    QueueSnapshot m_snapshot;
    QString m_summary;
};

} // namespace meadow
