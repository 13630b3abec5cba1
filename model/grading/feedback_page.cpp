#include "model/grading/feedback_page.h"

#include "model/analysis/inference/aligned_transcript.h"
#include "model/analysis/wording/finding_wording.h"
#include "model/analysis/wording/report_wording.h"
#include "model/analysis/wording/report_writer.h"
#include "model/core/string_utils.h"
#include "model/grading/grid_svg.h"
#include "model/io/html.h"

namespace meadow {

namespace {

using html::makeElement;
using html::wrapInTag;

class FeedbackMessages
{
    Q_DECLARE_TR_FUNCTIONS(meadow::FeedbackMessages)
};

/// Returns figures of the student's grids before and at `location`, and of the expected grid.
QString makeStepFigures(const AnalysisReport &report, const CellLocation &location)
{
    const AlignedTranscript &run = *report.runs.at(location.fileIndex);
    const int gridIndex = location.cycle - run.getFirstCycle();
    if (gridIndex < 0 || gridIndex >= std::ssize(run.getGrids()))
        return {};
    const QByteArray &actualSymbols = run.getGrids()[gridIndex].symbols;
    const QByteArray expectedSymbols = run.computeCorrectedGrid(gridIndex);
    const auto makeFigure = [&](const QByteArray &symbols, const QString &caption) {
        return makeGridFigure(*report.reference, symbols, run.getSize(), location.position,
                              caption);
    };
    return (gridIndex > 0
                ? makeFigure(run.getGrids()[gridIndex - 1].symbols,
                             FeedbackMessages::tr("Your cycle %1").arg(location.cycle - 1))
                : QString())
           + makeFigure(actualSymbols, FeedbackMessages::tr("Your cycle %1").arg(location.cycle))
           + makeFigure(expectedSymbols,
                        gridIndex > 0 ? FeedbackMessages::tr("What the rules make of your cycle %1")
                                            .arg(location.cycle - 1)
                                      : FeedbackMessages::tr("What the seed gives"));
}

QString makeExampleFigure(const TicExample &example)
{
    QByteArray symbols;
    copyAllSymbols(*example.config.makeInitialState(), symbols);

    return makeGridFigure(*example.config.rules, symbols, example.config.size, example.position,
                          example.title, 3)
           + html::makeList(example.explanation.formatLines());
}

QString formatFindingHtml(const AnalysisReport &report, const Finding &finding)
{
    QString body = makeElement(u"p"_s, formatFindingWithoutExcerpt(report, finding));
    if (!finding.errorExcerpt.isEmpty())
        body += makeElement(u"pre"_s, finding.errorExcerpt);
    if (finding.location)
        body += makeStepFigures(report, *finding.location);
    else if (finding.example)
        body += makeExampleFigure(*finding.example);
    if (const QStringList hints = formatFindingText(finding, *report.reference).hints;
        !hints.isEmpty())
        body += wrapInTag(u"details"_s, makeElement(u"summary"_s, FeedbackMessages::tr("Hints"))
                                            + html::makeList(hints));
    return wrapInTag(u"section"_s, body);
}

QString makeScoreTable(const Rubric &rubric, const Grade &grade)
{
    const QString numberCellTag = u"td class=\"number\""_s;
    QString rows = wrapInTag(u"tr"_s, makeElement(u"th"_s, FeedbackMessages::tr("For"))
                                          + makeElement(u"th"_s, {})
                                          + makeElement(u"th"_s, FeedbackMessages::tr("Earned"))
                                          + makeElement(u"th"_s, FeedbackMessages::tr("Of")));
    for (const Rubric::Criterion &criterion : rubric.getCriteria()) {
        const double credit = grade.criterionScores.value(criterion.key);
        const double points = rubric.computePoints(criterion);
        if (points > 0)
            rows += wrapInTag(
                credit < 1 ? u"tr class=\"lost\""_s : u"tr"_s,
                makeElement(u"td"_s,
                            criterion.formatResult(
                                credit, grade.criteriaWithFindings.contains(criterion.key)))
                    + wrapInTag(u"td"_s, makeElement(u"code"_s, criterion.key))
                    + makeElement(numberCellTag, QLocale().toString(credit * points, 'f', 1))
                    + makeElement(numberCellTag, QLocale().toString(points, 'f', 1)));
    }
    return wrapInTag(u"table"_s, rows);
}

} // namespace

QString formatFindingsHtml(const AnalysisReport &report)
{
    QString body;
    for (const Finding &finding : report.findings)
        body += formatFindingHtml(report, finding);
    if (!report.summary.isEmpty())
        body += makeElement(u"p"_s, report.summary);
    const auto it =
        std::ranges::find_if(report.runs, [](const auto &run) { return !run->getGrids().empty(); });
    if (it != report.runs.end() && report.rootErrorCount == 0) {
        const AlignedTranscript &run = **it;
        body += makeGridFigure(
            *report.reference, run.getGrids().back().symbols, run.getSize(), std::nullopt,
            FeedbackMessages::tr("The last grid of %1").arg(run.getTranscript().name), 40);
    }
    if (const QStringList notes = listNotes(report); !notes.isEmpty())
        body += makeElement(u"h2"_s, FeedbackMessages::tr("Notes")) + html::makeList(notes);
    return body;
}

QByteArray makeFeedbackPage(const Gradebook &gradebook, const Grade &grade)
{
    QString body = makeElement(u"h1"_s, grade.student)
                   + makeElement(u"p"_s, gradebook.assignment.rules->getDisplayTitle());
    if (const std::optional<double> score = gradebook.computeScore(grade)) {
        body += wrapInTag(u"p class=\"verdict\""_s,
                          makeElement(u"strong"_s, FeedbackMessages::tr("%L1 of 100.").arg(*score))
                              + grade.verdictSummary.toHtmlEscaped())
                + html::makeList(grade.notes) + QString::fromUtf8(grade.findingsHtml)
                + makeElement(u"h2"_s, FeedbackMessages::tr("Marks"))
                + makeScoreTable(gradebook.rubric, grade);
    } else {
        body += makeElement(u"p class=\"verdict\""_s,
                            FeedbackMessages::tr(
                                "This submission has no mark yet. Your teacher has to look at it."))
                + html::makeList(grade.notes);
    }
    return html::makePage(grade.student, body);
}

} // namespace meadow
