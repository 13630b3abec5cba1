#pragma once

#include "model/assignment/assignment.h"
#include "model/grading/scoring/rubric.h"

namespace meadow {

/// One student's result. Stored compactly, because a class may have thousands of students.
struct Grade
{
    Q_DECLARE_TR_FUNCTIONS(meadow::Grade)

public:
    /// Returns the report's verdict key, "flagged" if grading reached no verdict, or "ungraded".
    /// Never translated.
    QString getVerdictKey() const;
    QString getVerdictText() const;

    void storeFindingGroups(const AnalysisReport &report);
    void storeOutputs(const QList<ProgramOutput> &outputs);
    /// Returns the outputs saved by storeOutputs(); empty if storeOutputs() was not called.
    QList<ProgramOutput> getOutputs() const;

    QString student;
    QString id;
    bool isFinished = false;
    std::optional<AnalysisReport::Verdict> verdict; ///< If nullopt, there is no score.
    CriterionScores criterionScores;
    QStringList criteriaWithFindings; ///< The keys of the criteria that a finding names.
    QString verdictSummary;
    QList<FindingGroup> findingGroups; ///< The distinct groups, in the order of the findings.
    QStringList findingTitles;         ///< The title of each of `findingGroups`, for display.
    QStringList notes;                 ///< Reasons for a manual review.
    QByteArray findingsHtml;
    QList<RunParameters> unexpectedRuns;
    bool hasOnlySources = false; ///< True if programs are not run and the submission has no output.
    QMap<QString, int>
        findingReductionByEdition; ///< See AnalysisReport::findingReductionByEdition.
    QList<std::pair<ProgramOutput, QByteArray>> compressedOutputs;
};

struct Gradebook
{
    Q_DECLARE_TR_FUNCTIONS(meadow::Gradebook)

public:
    /// The students who have a finding in one group.
    struct SharedFinding
    {
        FindingGroup group;
        QString title;
        QList<int> studentIndices; ///< Indices into `grades`.
    };

    std::optional<double> computeScore(const Grade &grade) const;
    /// Returns the groups in descending order of student count, and then by title.
    QList<SharedFinding> groupFindings() const;
    /// Returns the number of graded students, the number of matches and the median score as text.
    QString formatSummary() const;
    /// Returns the warnings that the teacher should review before using the scores.
    QStringList listWarnings() const;

    /// Returns the number of students who would get a score if the programs were run.
    int countSourceOnlyGrades() const;

    Assignment assignment;     ///< The assignment, with the selected or detected rules.
    QList<RunParameters> runs; ///< The runs of `assignment` or of its suite; empty for traces.
    Rubric rubric;
    QList<Grade> grades;
    /// The detected HugLife edition and the reason; empty if it was specified.
    QString editionNote;
    QStringList layoutWarnings;
    QStringList unassignedFiles;
    QStringList ignoredFiles;
    QString sourcePath; ///< The submissions' path, which the results directory must not overlap.
};

} // namespace meadow
