#pragma once

#include "model/session/grading_session.h"

#include <QAbstractTableModel>
#include <QSortFilterProxyModel>

namespace meadow {

/// Table model with one row per student, in gradebook order.
class GradesModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column { StudentColumn, VerdictColumn, ScoreColumn, FindingsColumn, ColumnCount };
    enum Role { SortRole = Qt::UserRole };

    explicit GradesModel(const GradingSession &session, QObject *parent = nullptr);

    const Grade &getGrade(int row) const { return m_gradebook.grades.at(row); }

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    const Gradebook &m_gradebook;
};

/// Sorts a GradesModel, and filters it by finding group.
class GradesProxyModel : public QSortFilterProxyModel
{
    Q_OBJECT

public:
    GradesProxyModel(const GradingSession &session, QObject *parent);

    /// Accepts only the students with a finding in `group`, or all students if `group` is nullopt.
    void setFindingGroup(std::optional<FindingGroup> group);

protected:
    bool filterAcceptsRow(int sourceRow, const QModelIndex &sourceParent) const override;

private:
    GradesModel *m_gradesModel;
    std::optional<FindingGroup> m_findingGroup;
};

} // namespace meadow
