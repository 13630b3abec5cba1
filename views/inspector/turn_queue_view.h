#pragma once

#include "model/session/cell_selection.h"
#include "views/inspector/cell_list_view.h"

namespace meadow {

class QueueModel;

/// Lists the creatures in turn order. Selecting an item selects that creature. Hidden if the
/// displayed state has no turn queue.
class TurnQueueView : public CellListView
{
    Q_OBJECT

public:
    TurnQueueView(const PlaybackController &player, CellSelection &selection,
                  QWidget *parent = nullptr);

private:
    TurnQueueView(QueueModel *model, CellSelection &selection, QWidget *parent);
};

} // namespace meadow
