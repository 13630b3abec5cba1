#pragma once

#include "model/session/cell_selection.h"
#include "views/inspector/cell_list_view.h"

namespace meadow {

class CellHistoryModel;

/// Lists the selected cell's value in each cycle. Selecting an item seeks to that cycle.
class CellHistoryView : public CellListView
{
    Q_OBJECT

public:
    CellHistoryView(PlaybackController &player, const CellSelection &selection,
                    QWidget *parent = nullptr);

private:
    CellHistoryView(CellHistoryModel *model, PlaybackController &player,
                    const CellSelection &selection, QWidget *parent);
};

} // namespace meadow
