#include "model/item_models/changes_model.h"

#include <algorithm>

namespace meadow {

ChangesModel::ChangesModel(const PlaybackController &player, QObject *parent)
    : QAbstractTableModel(parent)
    , m_player(player)
{
    // Do not restart a running m_listTask; otherwise it would never finish during fast playback.
    connect(&player, &PlaybackController::transitionChanged, this, [this] {
        if (!m_listTask.isRunning())
            reloadChanges();
    });
    reloadChanges();
}

void ChangesModel::setFilter(ChangeFilter filter)
{
    m_filter = filter;
    reloadChanges();
}

void ChangesModel::reloadChanges()
{
    const std::shared_ptr<const Transition> transition = m_player.getTransition();
    if (!transition)
        return;
    m_listTask.startTask(
        [transition, filter = m_filter](const ProgressReporter &progress) {
            return transition->listChanges(filter, progress);
        },
        [this, transition](std::vector<int> changeIndices) {
            beginResetModel();
            m_transition = transition;
            m_changeIndices = std::move(changeIndices);
            m_windowOffset = std::min(m_windowOffset, getChangeCount() - rowCount());
            endResetModel();
            if (m_player.getTransition() != m_transition)
                reloadChanges();
        });
}

Position ChangesModel::getPosition(int row) const
{
    return m_transition->describeChange(m_changeIndices.at(m_windowOffset + row)).position;
}

QModelIndex ChangesModel::locateCell(Position position)
{
    const auto changeIndex =
        m_transition && position.isInside(m_transition->getCurrentState().getSize())
            ? m_transition->findLatestChange(position)
            : std::nullopt;
    if (!changeIndex)
        return {};
    const auto range = std::ranges::equal_range(m_changeIndices, *changeIndex);
    const int offset = static_cast<int>(range.begin() - m_changeIndices.begin());
    const int centeredOffset =
        std::clamp(offset - maxRowCount / 2, 0, getChangeCount() - rowCount());
    const bool isNearWindowEdge =
        std::abs(offset - m_windowOffset - maxRowCount / 2) > maxRowCount * 4 / 10;
    if (isNearWindowEdge && centeredOffset != m_windowOffset) {
        beginResetModel();
        m_windowOffset = centeredOffset;
        endResetModel();
    }
    return range.empty() ? QModelIndex() : index(offset - m_windowOffset, 0);
}

int ChangesModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : std::min(getChangeCount(), maxRowCount);
}

int ChangesModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant ChangesModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid() || role != Qt::DisplayRole)
        return {};
    const CellChange change =
        m_transition->describeChange(m_changeIndices[m_windowOffset + index.row()]);
    switch (index.column()) {
    case PositionColumn:
        return m_transition->getCurrentState().formatCellPosition(change.position);
    case ConclusionColumn:
        return m_transition->isEdited(change.position)
                   ? tr("%1 Then the square was painted over.").arg(change.description)
                   : change.description;
    default:
        return change.annotation;
    }
}

QVariant ChangesModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Square"), tr("What happened"), tr("In shorthand")}.value(section);
}

} // namespace meadow
