#pragma once

#include "model/item_models/cell_list_model.h"
#include "model/session/cell_selection.h"

namespace meadow {

/// Contents of the selected cell, with one row per cycle. For a long run, only a window around the
/// displayed cycle is listed.
class CellHistoryModel : public CellListModel
{
    Q_OBJECT

public:
    CellHistoryModel(const PlaybackController &player, const CellSelection &selection,
                     QObject *parent = nullptr);

    int getCycle(int row) const { return m_firstCycle + row; }
    /// Returns the model index of `cycle`, or an invalid index if `cycle` is outside the window.
    QModelIndex findIndex(int cycle) const { return index(cycle - m_firstCycle); }

private:
    struct CycleWindow
    {
        std::shared_ptr<Timeline> timeline;
        Position position;
        int firstCycle = 0;
        int lastCycle = -1;

        bool operator==(const CycleWindow &) const = default;
    };

    static QList<Item> replayWindow(const CycleWindow &window, const ProgressReporter &progress);
    CycleWindow computeWindow() const;
    void reloadHistory();

    const PlaybackController &m_player;
    const CellSelection &m_selection;
    CycleWindow m_requestedWindow;
    int m_firstCycle = 0;
    BackgroundTask m_replayTask{this};
};

} // namespace meadow
