#include "views/inspector/cell_history_view.h"

#include "model/item_models/cell_history_model.h"

namespace meadow {

CellHistoryView::CellHistoryView(PlaybackController &player, const CellSelection &selection,
                                 QWidget *parent)
    : CellHistoryView(new CellHistoryModel(player, selection), player, selection, parent)
{
}

CellHistoryView::CellHistoryView(CellHistoryModel *model, PlaybackController &player,
                                 const CellSelection &selection, QWidget *parent)
    : CellListView(model, parent)
{
    setObjectName("history");
    const auto updateView = [this, model, &player, &selection] {
        const Transition &transition = *player.getTransition();
        setLabel(
            tr("History\nof %1")
                .arg(transition.getCurrentState().formatCellPosition(selection.getPosition())));
        highlightRow(model->findIndex(player.getTargetTime().cycle), true);
        // In mid-cycle, the cell's value may differ from its value at the end of the cycle.
        if (!transition.isCycleComplete())
            highlightRow({}, false);
    };
    connect(&player, &PlaybackController::transitionChanged, this, updateView);
    connect(model, &QAbstractItemModel::modelReset, this, updateView);
    connect(this, &CellListView::rowSelected, &player,
            [model, &player](int row) { player.seekTo({model->getCycle(row)}); });
}

} // namespace meadow
