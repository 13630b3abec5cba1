#include "model/item_models/grades_model.h"

#include "model/core/string_utils.h"

#include <QLocale>

namespace meadow {

GradesModel::GradesModel(const GradingSession &session, QObject *parent)
    : QAbstractTableModel(parent)
    , m_gradebook(session.getGradebook())
{
    connect(&session, &GradingSession::gradebookAboutToBeReplaced, this,
            &GradesModel::beginResetModel);
    connect(&session, &GradingSession::gradebookReplaced, this, &GradesModel::endResetModel);
    connect(&session, &GradingSession::scoresChanged, this, [this] {
        // A proxy model sorts once on layoutChanged(); on dataChanged() it would reinsert each
        // changed row.
        emit layoutAboutToBeChanged();
        emit layoutChanged();
    });
}

int GradesModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_gradebook.grades.size());
}

int GradesModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant GradesModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const Grade &grade = m_gradebook.grades.at(index.row());
    if (role != Qt::DisplayRole && role != SortRole)
        return {};
    const bool isSortRole = role == SortRole;
    switch (index.column()) {
    case StudentColumn:
        return isSortRole ? QVariant(index.row()) : grade.student;
    case VerdictColumn:
        if (isSortRole)
            return grade.verdict ? static_cast<int>(*grade.verdict)
                                 : 100 - (grade.isFinished ? 1 : 0);
        return grade.getVerdictText();
    case ScoreColumn: {
        const std::optional<double> score = m_gradebook.computeScore(grade);
        if (isSortRole)
            return score.value_or(-1);
        return score ? QLocale().toString(*score, 'f', 1) : QString();
    }
    default:
        return (grade.notes.isEmpty() ? QString() : u"⚑ "_s)
               + (grade.notes + grade.findingTitles).join(u' ');
    }
}

QVariant GradesModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Student"), tr("Verdict"), tr("Score"), tr("Findings")}.value(section);
}

GradesProxyModel::GradesProxyModel(const GradingSession &session, QObject *parent)
    : QSortFilterProxyModel(parent)
    , m_gradesModel(new GradesModel(session, this))
{
    QSortFilterProxyModel::setSourceModel(m_gradesModel);
    setSortRole(GradesModel::SortRole);
}

void GradesProxyModel::setFindingGroup(std::optional<FindingGroup> group)
{
    m_findingGroup = std::move(group);
    invalidateRowsFilter();
}

bool GradesProxyModel::filterAcceptsRow(int sourceRow, const QModelIndex & /*sourceParent*/) const
{
    return !m_findingGroup
           || m_gradesModel->getGrade(sourceRow).findingGroups.contains(*m_findingGroup);
}

} // namespace meadow
