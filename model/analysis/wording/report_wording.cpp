#include "model/analysis/wording/report_wording.h"

#include "model/analysis/wording/finding_wording.h"
#include "model/builtin/builtin_registry.h"
#include "model/builtin/huglife_edition.h"
#include "model/core/string_utils.h"

namespace meadow {

namespace {

class ReportMessages
{
    Q_DECLARE_TR_FUNCTIONS(meadow::ReportMessages)
};

QString describeVerdict(const AnalysisReport &report)
{
    if (report.isInconclusive() && report.verdict == AnalysisReport::Verdict::Failed)
        return ReportMessages::tr("Meadow could not complete the check.");
    if (!report.isStartKnown && report.verdict == AnalysisReport::Verdict::Match)
        return ReportMessages::tr(
            "Every step matches. Name the run, to have its start and its length checked too.");
    const QString wrongText = ReportMessages::tr(
        "What could be read is right, but the text is not in the required form.");
    const QString wrongCreatures = ReportMessages::tr("Your creatures do not follow the rules.");
    const QString incomplete = ReportMessages::tr("Your program did not give a complete result.");
    // Indexed by AnalysisReport::Subject, then by AnalysisReport::Verdict.
    const QList<QStringList> messages{
        {ReportMessages::tr("Your output matches the reference."), wrongText,
         ReportMessages::tr("Your output differs from the reference."), incomplete},
        {ReportMessages::tr("Every tic that was checked follows the rules."), wrongText,
         wrongCreatures, incomplete},
        {ReportMessages::tr("Your creatures follow the rules."),
         ReportMessages::tr(
             "Your creatures follow the rules, but their files are not as the lab requires."),
         wrongCreatures, ReportMessages::tr("Your creatures cannot run in the lab as they are.")}};
    return messages.at(static_cast<int>(report.subject)).at(static_cast<int>(report.verdict));
}

/// Returns the command line for `run`, or only its parameters if the rules have no command.
QString formatRunCommand(const AnalysisReport &report, const RunParameters &run)
{
    const QString command =
        builtin::formatAssignmentCommand({report.reference, run.size, run.cycleCount, run.seed});
    return command.isEmpty() ? run.toString() : command;
}

} // namespace

QString formatVerdict(const AnalysisReport &report)
{
    QString verdictText = describeVerdict(report);
    if (report.bestEditionNames.isEmpty() || report.ticCountsByType.isEmpty())
        return verdictText;
    return verdictText + u' '
           + ReportMessages::tr("The edition is not known, so the closest one was used: %1.")
                 .arg(report.bestEditionNames.first())
           + u' ' + describeEdition(*report.reference);
}

QList<ReportNote> collectNotes(const AnalysisReport &report)
{
    QList<ReportNote> notes;
    const auto addNote = [&](const QString &text, const std::optional<RunParameters> &run = {}) {
        notes += {text, run, run ? formatRunCommand(report, *run) : QString()};
    };

    for (const AlternativeDiagnosis &alternative : report.alternatives) {
        const QString text =
            formatFindingMessages(alternative.differences, *report.reference).join(u' ');
        addNote(alternative.distinguishingRun
                    ? ReportMessages::tr(
                          "This output fits another diagnosis too: %1 To settle it, run: %2")
                          .arg(text, formatRunCommand(report, *alternative.distinguishingRun))
                    : ReportMessages::tr("This output fits another diagnosis too: %1").arg(text),
                alternative.distinguishingRun);
    }
    if (report.counterexample)
        addNote((report.findings.size() > 1
                     ? ReportMessages::tr(
                           "The smallest run that was found to show one of these mistakes: %1")
                     : ReportMessages::tr("The smallest run that was found to show it: %1"))
                    .arg(formatRunCommand(report, *report.counterexample)),
                report.counterexample);
    if (!report.untestedRules.isEmpty())
        addNote(ReportMessages::tr(
                    "These rules were never exercised, so a mistake in them would not show: %1")
                    .arg(report.untestedRules.join(u"; "_s)));
    for (const QString &warning : report.warnings)
        addNote(warning);
    return notes;
}

QStringList listNotes(const AnalysisReport &report)
{
    const QList<ReportNote> notes = collectNotes(report);
    QStringList texts(notes.size());
    std::ranges::transform(notes, texts.begin(), &ReportNote::text);
    return texts;
}

} // namespace meadow
