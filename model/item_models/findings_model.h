#pragma once

#include "model/analysis/wording/report_wording.h"
#include "model/session/comparison_session.h"

#include <QAbstractListModel>

namespace meadow {

/// List model of a report's findings, followed by its notes.
class FindingsModel : public QAbstractListModel
{
    Q_OBJECT

public:
    explicit FindingsModel(const ComparisonSession &session, QObject *parent = nullptr);

    /// Returns the finding in `row`, or null if the row is a note.
    const Finding *getFinding(int row) const
    {
        return row >= 0 && row < m_findings.size() ? &m_findings.at(row) : nullptr;
    }

    /// Returns the text of `row` without Finding::errorExcerpt, and the run that it suggests.
    const ReportNote &getMessage(int row) const { return m_messages.at(row); }

    /// Returns the hints of the finding in `row`, or an empty list if `row` is a note.
    QStringList formatHints(int row) const;

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;

private:
    void loadReport(const AnalysisReport *report);

    std::shared_ptr<const RuleSet> m_rules;
    QList<Finding> m_findings;
    QList<ReportNote> m_messages;
};

} // namespace meadow
