#include "model/item_models/findings_model.h"

#include "model/analysis/wording/finding_wording.h"
#include "model/analysis/wording/report_wording.h"
#include "model/analysis/wording/report_writer.h"

namespace meadow {

FindingsModel::FindingsModel(const ComparisonSession &session, QObject *parent)
    : QAbstractListModel(parent)
{
    connect(&session, &ComparisonSession::reportChanged, this,
            [this, &session] { loadReport(session.getReport()); });
}

void FindingsModel::loadReport(const AnalysisReport *report)
{
    beginResetModel();
    m_findings.clear();
    m_messages.clear();
    if (report) {
        m_findings = report->findings;
        m_rules = report->reference;
        const QStringList messageTemplates{tr("Failure: %1"), tr("Logic: %1"),
                                           tr("Not explained: %1"), tr("Format: %1")};
        for (const Finding &finding : report->findings)
            m_messages += ReportNote{messageTemplates.at(static_cast<int>(finding.type))
                                         .arg(formatFindingWithoutExcerpt(*report, finding))};
        if (m_messages.isEmpty())
            m_messages += ReportNote{tr("Meadow found nothing wrong.")};
        m_messages += collectNotes(*report);
    }
    endResetModel();
}

QStringList FindingsModel::formatHints(int row) const
{
    const Finding *finding = getFinding(row);
    return finding ? formatFindingText(*finding, *m_rules).hints : QStringList();
}

int FindingsModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_messages.size());
}

QVariant FindingsModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid() || role != Qt::DisplayRole)
        return {};
    const QString &text = getMessage(index.row()).text;
    const Finding *finding = getFinding(index.row());
    return finding && !finding->errorExcerpt.isEmpty()
               ? QString(text + u'\n' + finding->errorExcerpt)
               : text;
}

} // namespace meadow
