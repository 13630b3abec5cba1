#include "model/grading/gradebook.h"

#include "model/analysis/wording/finding_wording.h"
#include "model/builtin/builtin_registry.h"
#include "model/core/string_utils.h"

namespace meadow {

namespace {

/// Among the editions that reduce the findings of more than a third of `grades`, returns the one
/// with the largest total reduction.
QString findBetterEdition(const QList<Grade> &grades)
{
    std::pair<int, QString> best;
    for (const QString &edition : builtin::getRuleSetNames()) {
        int studentCount = 0;
        int findingCount = 0;
        for (const Grade &grade : grades) {
            studentCount += grade.findingReductionByEdition.contains(edition) ? 1 : 0;
            findingCount += grade.findingReductionByEdition.value(edition);
        }
        if (qsizetype{3} * studentCount > grades.size())
            best = std::max(best, {findingCount, edition});
    }
    return best.second;
}

} // namespace

QString Grade::getVerdictKey() const
{
    if (verdict)
        return AnalysisReport::getVerdictKey(*verdict);
    return isFinished ? u"flagged"_s : u"ungraded"_s;
}

QString Grade::getVerdictText() const
{
    if (verdict)
        return QStringList{tr("Match"), tr("Format"), tr("Different"), tr("Failed")}.at(
            static_cast<int>(*verdict));
    return isFinished ? tr("Flagged") : tr("Not graded");
}

void Grade::storeFindingGroups(const AnalysisReport &report)
{
    for (const Finding &finding : report.findings) {
        criteriaWithFindings += finding.getCriteria();
        const FindingGroup group = finding.getGroup();
        if (findingGroups.contains(group))
            continue;
        findingGroups += group;
        findingTitles += formatGroupTitle(group, *report.reference);
    }
    criteriaWithFindings.removeDuplicates();
}

void Grade::storeOutputs(const QList<ProgramOutput> &outputs)
{
    for (ProgramOutput output : outputs) {
        const QByteArray text = qCompress(std::exchange(output.pastedText, {}).toUtf8(), 1);
        compressedOutputs += {output, text};
    }
}

QList<ProgramOutput> Grade::getOutputs() const
{
    QList<ProgramOutput> outputs;
    for (const auto &[output, text] : compressedOutputs)
        outputs.emplace_back(output).pastedText = u""_s + QString::fromUtf8(qUncompress(text));
    return outputs;
}

std::optional<double> Gradebook::computeScore(const Grade &grade) const
{
    return grade.verdict ? std::optional(rubric.computeScore(grade.criterionScores)) : std::nullopt;
}

QList<Gradebook::SharedFinding> Gradebook::groupFindings() const
{
    QList<SharedFinding> groups;
    std::map<FindingGroup, qsizetype> indexByGroup;
    for (int studentIndex = 0; studentIndex < grades.size(); ++studentIndex) {
        const Grade &grade = grades.at(studentIndex);
        for (qsizetype index = 0; index < grade.findingGroups.size(); ++index) {
            const auto [entry, isNew] =
                indexByGroup.try_emplace(grade.findingGroups.at(index), groups.size());
            if (isNew)
                groups += {entry->first, grade.findingTitles.at(index)};
            groups[entry->second].studentIndices += studentIndex;
        }
    }
    std::ranges::sort(groups, {}, [](const SharedFinding &group) {
        return std::pair(-group.studentIndices.size(), group.title);
    });
    return groups;
}

QString Gradebook::formatSummary() const
{
    QList<double> scores;
    for (const Grade &grade : grades) {
        if (const std::optional<double> score = computeScore(grade))
            scores += *score;
    }
    std::ranges::sort(scores);
    const auto matchCount =
        std::ranges::count(grades, AnalysisReport::Verdict::Match, &Grade::verdict);
    QString countText =
        tr("%L1 of %Ln student(s) graded.", nullptr, static_cast<int>(grades.size()))
            .arg(scores.size());
    if (scores.isEmpty())
        return countText;
    const double median = (scores.at((scores.size() - 1) / 2) + scores.at(scores.size() / 2)) / 2;
    return countText + u' ' + tr("Matches: %L1. Median score: %L2.").arg(matchCount).arg(median);
}

int Gradebook::countSourceOnlyGrades() const
{
    return static_cast<int>(std::ranges::count_if(grades, &Grade::hasOnlySources));
}

QStringList Gradebook::listWarnings() const
{
    QStringList warnings = layoutWarnings;
    if (const int count = countSourceOnlyGrades(); count > 0)
        warnings += tr(
            "%Ln student(s) handed in source code and no output. To mark them, have the programs run.",
            nullptr, count);
    if (!unassignedFiles.isEmpty())
        warnings +=
            tr("%Ln file(s) could not be assigned to a student: %1. If one is a submission, put it in a folder with the student's name.",
               nullptr, static_cast<int>(unassignedFiles.size()))
                .arg(joinFirstItems(unassignedFiles));
    QMap<QString, int> unexpectedRuns;
    for (const Grade &grade : grades) {
        for (const RunParameters &run : grade.unexpectedRuns)
            ++unexpectedRuns[run.toString()];
    }
    unexpectedRuns.removeIf([this](const std::pair<const QString &, int &> &run) {
        return 2 * run.second <= grades.size();
    });
    if (!unexpectedRuns.isEmpty())
        warnings +=
            tr("Most students handed in runs that were not set for this grading: %1. If you asked for those, name them and grade again.")
                .arg(unexpectedRuns.keys().join(u", "_s));
    const QList<SharedFinding> groups = groupFindings();
    if (const QString edition = findBetterEdition(grades); !edition.isEmpty())
        warnings +=
            tr("This was graded on \"%1\", but many students would do better under \"%2\" (%3). If you set that edition, choose it and grade again.")
                .arg(assignment.rules->getDisplayTitle(),
                     builtin::findRuleSet(edition)->getDisplayTitle(), edition);
    else if (unexpectedRuns.isEmpty() && grades.size() >= 3
             && 4 * groups.value(0).studentIndices.size() > 3 * grades.size())
        warnings +=
            tr("Nearly everybody has the same finding. If you set other rules than \"%1\", choose yours and grade again.")
                .arg(assignment.rules->getDisplayTitle());
    if (const auto notedCount = std::ranges::count_if(
            grades, [](const Grade &grade) { return !grade.notes.isEmpty(); }))
        warnings += tr("%Ln submission(s) should be looked at; the notes say why.", nullptr,
                       static_cast<int>(notedCount));
    return warnings;
}

} // namespace meadow
