#pragma once

#include "model/session/cell_selection.h"
#include "model/session/sliced_replay.h"

#include <QAbstractTableModel>

namespace meadow {

/// Events of the followed creature, from its birth to its death or the end of the run. The run is
/// replayed in the background and rows are appended in batches. Consecutive events with equal text
/// are merged into one row.
class CreatureHistoryModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column { CycleColumn, EventColumn, EnergyColumn, ColumnCount };
    static constexpr int maxRowCount = 20'000;

    CreatureHistoryModel(const PlaybackController &player, const CellSelection &selection,
                         QObject *parent = nullptr);

    SimulationTime getTime(int row) const { return m_rows.at(row).event.time; }
    /// Returns the index of the last row that starts at or before `time`.
    QModelIndex findIndex(SimulationTime time) const;

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    struct Row
    {
        CreatureEvent event;
        int lastCycle = 0;
    };

    void restartReplay();
    void continueReplay();
    void appendEvents(const QList<CreatureEvent> &events);

    const PlaybackController &m_player;
    const CellSelection &m_selection;
    QList<Row> m_rows;
    SlicedReplay<const SimulationState, QList<CreatureEvent>> m_replay;
};

} // namespace meadow
