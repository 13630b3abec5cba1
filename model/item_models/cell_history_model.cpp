#include "model/item_models/cell_history_model.h"

#include "model/core/user_error.h"

#include <algorithm>

namespace meadow {

namespace {

/// Limits the replay cost of a history window, so a larger grid has fewer cycles per window.
constexpr qsizetype replayByteBudget = qsizetype{1} << 26;
constexpr qsizetype minPageCycleCount = 12;
constexpr qsizetype maxPageCycleCount = 100;

} // namespace

CellHistoryModel::CellHistoryModel(const PlaybackController &player, const CellSelection &selection,
                                   QObject *parent)
    : CellListModel(parent)
    , m_player(player)
    , m_selection(selection)
{
    connect(&player, &PlaybackController::transitionChanged, this,
            &CellHistoryModel::reloadHistory);
    connect(&selection, &CellSelection::changed, this, &CellHistoryModel::reloadHistory);
    reloadHistory();
}

CellHistoryModel::CycleWindow CellHistoryModel::computeWindow() const
{
    const SimulationState &state = m_player.getTransition()->getCurrentState();
    const int pageCycleCount = static_cast<int>(std::clamp(
        replayByteBudget / state.estimateByteSize(), minPageCycleCount, maxPageCycleCount));
    const int pageStart = state.getCycle() / pageCycleCount * pageCycleCount;
    return {
        m_player.getTimeline(), m_selection.getPosition(),
        std::max(0, pageStart - pageCycleCount / 2),
        std::min(m_player.getConfig().cycleCount, pageStart + pageCycleCount + pageCycleCount / 2)};
}

void CellHistoryModel::reloadHistory()
{
    if (!m_player.isTransitionCurrent())
        return;
    const CycleWindow window = computeWindow();
    // Do not restart a running task during playback; otherwise no task would finish.
    const bool isSameCellAndTimeline = window.timeline == m_requestedWindow.timeline
                                       && window.position == m_requestedWindow.position;
    if (window == m_requestedWindow || (isSameCellAndTimeline && m_replayTask.isRunning()))
        return;

    m_requestedWindow = window;
    m_replayTask.startTask(
        [window](const ProgressReporter &progress) { return replayWindow(window, progress); },
        [this, window](const QList<Item> &items) {
            m_firstCycle = window.firstCycle;
            setItems(items, window.timeline->getConfig().rules->getCellTypes());
            reloadHistory();
        });
}

QList<CellListModel::Item> CellHistoryModel::replayWindow(const CycleWindow &window,
                                                          const ProgressReporter &progress)
{
    QList<Item> items;
    try {
        for (const auto state = window.timeline->computeState(window.firstCycle, progress);;
             state->stepCycle()) {
            progress.reportProgress(0, 1);
            const CellAppearance appearance = state->getAppearance(window.position);
            const QString cycle = QString::number(state->getCycle());
            items += {appearance, cycle,
                      tr("Cycle %1: %2").arg(cycle, state->getRules().describeCell(appearance))};
            if (state->getCycle() >= window.lastCycle)
                return items;
        }
    } catch (const UserError &) {
        // The simulation failed, so the history ends here. PlaybackController reports the error.
        return items;
    }
}

} // namespace meadow
