#include "model/analysis/wording/report_writer.h"

#include "model/analysis/criteria.h"
#include "model/analysis/wording/finding_wording.h"
#include "model/analysis/wording/report_wording.h"
#include "model/core/string_utils.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace meadow {

namespace {

class ReportWriterMessages
{
    Q_DECLARE_TR_FUNCTIONS(meadow::ReportWriterMessages)
};

QString formatCellLocation(const CellLocation &location)
{
    return formatPosition(location.position, 0, CoordinateSystem::RowColumn);
}

/// Replaces control characters other than newline with spaces, so that student output cannot inject
/// terminal escape sequences.
QString replaceControlCharacters(QString text)
{
    std::ranges::replace_if(
        text,
        [](QChar character) {
            return character.category() == QChar::Other_Control && character != u'\n';
        },
        u' ');
    return text;
}

QString appendErrorExcerpt(const QString &text, const Finding &finding)
{
    return finding.errorExcerpt.isEmpty()
               ? text
               : text + QString(u'\n' + finding.errorExcerpt).replace(u'\n', u"\n      "_s);
}

QString formatSection(const QString &heading, const QStringList &lines)
{
    return lines.isEmpty() ? QString()
                           : u'\n' + heading + u"\n  - "_s + lines.join(u"\n  - "_s) + u'\n';
}

QJsonValue toJson(const std::optional<RunParameters> &run)
{
    return run ? QJsonValue(QJsonObject{{u"size"_s, run->size},
                                        {u"cycles"_s, run->cycleCount},
                                        {u"seed"_s, run->seed}})
               : QJsonValue();
}

QJsonObject toJson(const CellLocation &location)
{
    return {{u"cycle"_s, location.cycle},
            {u"row"_s, location.position.row},
            {u"col"_s, location.position.column}};
}

QJsonObject toJson(const AnalysisReport &report, const RootError &error)
{
    QJsonObject object = toJson(error.location);
    object.insert(u"expected", QString(QChar::fromLatin1(error.expected)));
    object.insert(u"actual", QString(QChar::fromLatin1(error.actual)));
    if (report.transcriptNames.size() > 1)
        object.insert(u"file", report.transcriptNames.at(error.location.fileIndex));
    return object;
}

QJsonObject toJson(const AnalysisReport &report, const Finding &finding)
{
    const FindingText text = formatFindingText(finding, *report.reference);
    const QStringList typeKeys{u"failure"_s, u"logic"_s, u"unexplained"_s, u"format"_s};
    QJsonObject object{{u"id"_s, getFindingKey(finding.id)},
                       {u"text"_s, appendErrorExcerpt(text.sentence, finding)},
                       {u"count"_s, finding.count},
                       {u"type"_s, typeKeys.at(static_cast<int>(finding.type))}};
    if (!finding.fileName.isEmpty())
        object.insert(u"file", finding.fileName);
    if (!finding.otherFileNames.isEmpty())
        object.insert(u"other_files", QJsonArray::fromStringList(finding.otherFileNames));
    if (finding.lineNumber > 0)
        object.insert(u"line", finding.lineNumber);
    if (finding.location)
        object.insert(u"first", toJson(*finding.location));
    if (finding.example)
        object.insert(u"example", finding.example->summary);
    if (!text.hints.isEmpty())
        object.insert(u"hints", QJsonArray::fromStringList(text.hints));
    return object;
}

} // namespace

QString formatFindingWithoutExcerpt(const AnalysisReport &report, const Finding &finding)
{
    QStringList parts{formatFindingMessage(finding, *report.reference)};
    const QString fileName = QFileInfo(finding.fileName).fileName();
    if (finding.location && report.transcriptNames.size() > 1)
        parts += ReportWriterMessages::tr("First seen in %1, in cycle %2 at %3.")
                     .arg(fileName, QString::number(finding.location->cycle),
                          formatCellLocation(*finding.location));
    else if (finding.location)
        parts += ReportWriterMessages::tr("First seen in cycle %1 at %2.")
                     .arg(QString::number(finding.location->cycle),
                          formatCellLocation(*finding.location));
    else if (finding.lineNumber > 0)
        parts += ReportWriterMessages::tr("See %1, line %2.")
                     .arg(fileName, QString::number(finding.lineNumber));
    else if ((report.transcriptNames.size() > 1 || finding.criterion == criteria::completion)
             && !fileName.isEmpty() && !report.transcriptNames.isEmpty())
        parts += ReportWriterMessages::tr("This is about %1.").arg(fileName);
    QStringList otherFileNames;
    for (const QString &otherPath : finding.otherFileNames)
        otherFileNames += QFileInfo(otherPath).fileName();
    if (otherFileNames.size() > 1
        && std::ssize(report.transcriptNames) == otherFileNames.size() + 1)
        parts += ReportWriterMessages::tr("The same goes for all the other runs.");
    else if (!otherFileNames.isEmpty())
        parts +=
            ReportWriterMessages::tr("The same goes for: %1.").arg(otherFileNames.join(u", "_s));
    if (finding.count > 1 && finding.type != Finding::Type::Unexplained
        && (finding.location || finding.lineNumber > 0))
        parts += ReportWriterMessages::tr("It shows %Ln time(s).", nullptr, finding.count);
    return parts.join(u' ');
}

QString formatFinding(const AnalysisReport &report, const Finding &finding)
{
    return appendErrorExcerpt(formatFindingWithoutExcerpt(report, finding), finding);
}

QString formatFindingWithExample(const AnalysisReport &report, const Finding &finding)
{
    QStringList lines{formatFinding(report, finding)};
    if (finding.example)
        lines += finding.example->summary;
    const QStringList hints = formatFindingText(finding, *report.reference).hints;
    if ((finding.example || report.isProbe()) && !hints.isEmpty())
        lines += ReportWriterMessages::tr("Hint: %1").arg(hints.last());
    return lines.join(u"\n    "_s);
}

QString formatReportText(const AnalysisReport &report)
{
    QString text = formatVerdict(report) + u'\n';
    const QStringList headings{
        ReportWriterMessages::tr("Failures:"), ReportWriterMessages::tr("Logic:"),
        ReportWriterMessages::tr("Not explained:"), ReportWriterMessages::tr("Format:")};
    for (int type = 0; type < headings.size(); ++type) {
        QStringList lines;
        for (const Finding &finding : report.findings) {
            if (static_cast<int>(finding.type) == type)
                lines += formatFindingWithExample(report, finding);
        }
        text += formatSection(headings.at(type), lines);
    }

    if (!report.summary.isEmpty())
        text += u'\n' + report.summary + u'\n';

    QStringList errors;
    for (const RootError &error : report.firstRootErrors) {
        errors +=
            ReportWriterMessages::tr(
                "%1, cycle %2, at %3: you have \"%4\" and should have \"%5\" (%6).")
                .arg(QFileInfo(report.transcriptNames.at(error.location.fileIndex)).fileName(),
                     QString::number(error.location.cycle), formatCellLocation(error.location),
                     QChar::fromLatin1(error.actual), QChar::fromLatin1(error.expected),
                     error.reason);
    }
    text += formatSection(ReportWriterMessages::tr(
                              "Root errors, each judged from your own previous grid (%L1 in all):")
                              .arg(report.rootErrorCount),
                          errors);
    return replaceControlCharacters(
        text + formatSection(ReportWriterMessages::tr("Notes:"), listNotes(report)));
}

QByteArray formatReportJson(const AnalysisReport &report)
{

    QJsonArray findings;
    for (const Finding &finding : report.findings)
        findings += toJson(report, finding);
    QJsonArray alternatives;
    for (const AlternativeDiagnosis &alternative : report.alternatives)
        alternatives += QJsonObject{
            {u"text"_s,
             formatFindingMessages(alternative.differences, *report.reference).join(u' ')},
            {u"run"_s, toJson(alternative.distinguishingRun)}};
    return QJsonDocument(QJsonObject{
                             {u"verdict"_s, AnalysisReport::getVerdictKey(report.verdict)},
                             {u"headline"_s, formatVerdict(report)},
                             {u"rules"_s, report.reference->getMetadata().name},
                             {u"inconclusive"_s, report.isInconclusive()},
                             {u"first"_s, report.firstRootErrors.isEmpty()
                                              ? QJsonValue()
                                              : toJson(report, report.firstRootErrors.first())},
                             {u"explained"_s, report.isExplained},
                             {u"findings"_s, findings},
                             {u"witness"_s, toJson(report.counterexample)},
                             {u"untested"_s, QJsonArray::fromStringList(report.untestedRules)},
                             {u"assessment"_s, report.summary},
                             {u"ties"_s, alternatives},
                             {u"root_errors"_s, report.rootErrorCount},
                             {u"remarks"_s, QJsonArray::fromStringList(report.warnings)},
                         })
        .toJson();
}

} // namespace meadow
