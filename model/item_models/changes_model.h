#pragma once

#include "model/session/playback_controller.h"

#include <QAbstractTableModel>

namespace meadow {

/// Table of the displayed cycle, with one row per change. Rows are listed in the background and
/// formatted on demand.
class ChangesModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column { PositionColumn, ConclusionColumn, ShorthandColumn, ColumnCount };

    /// Limits the row count, because QTableView has a per-row cost and a large grid has millions of
    /// changes.
    static constexpr int maxRowCount = 100'000;

    explicit ChangesModel(const PlaybackController &player, QObject *parent = nullptr);

    void setFilter(ChangeFilter filter);

    /// Returns the transition that the rows describe, which can briefly lag behind the player's.
    const Transition *getTransition() const { return m_transition.get(); }
    Position getPosition(int row) const;
    /// Returns the total number of changes. The rows are a window of at most `maxRowCount` of them.
    int getChangeCount() const { return static_cast<int>(m_changeIndices.size()); }
    /// Returns the model index for the cell at `position`, if any. Recenters the window if that row
    /// is near its edge.
    QModelIndex locateCell(Position position);

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    void reloadChanges();

    const PlaybackController &m_player;
    ChangeFilter m_filter;
    std::shared_ptr<const Transition> m_transition;
    std::vector<int> m_changeIndices;
    int m_windowOffset = 0; ///< Index in m_changeIndices of row 0.
    BackgroundTask m_listTask{this};
};

} // namespace meadow
