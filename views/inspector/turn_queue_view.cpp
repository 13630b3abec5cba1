#include "views/inspector/turn_queue_view.h"

#include "model/item_models/queue_model.h"

namespace meadow {

TurnQueueView::TurnQueueView(const PlaybackController &player, CellSelection &selection,
                             QWidget *parent)
    : TurnQueueView(new QueueModel(player), selection, parent)
{
}

TurnQueueView::TurnQueueView(QueueModel *model, CellSelection &selection, QWidget *parent)
    : CellListView(model, parent)
{
    setObjectName("queue");
    addScrollBar();
    hide();
    const auto updateView = [this, model, &selection] {
        setVisible(model->hasQueue());
        setLabel(model->getSummary());
        highlightRow(model->findIndex(selection.getPosition()), false);
    };
    connect(model, &QAbstractItemModel::modelReset, this, updateView);
    connect(&selection, &CellSelection::changed, this, updateView);
    connect(this, &CellListView::rowSelected, &selection,
            [model, &selection](int row) { selection.selectCell(model->getPosition(row)); });
}

} // namespace meadow
