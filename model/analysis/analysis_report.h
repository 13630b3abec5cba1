#pragma once

#include "model/analysis/finding.h"
#include "model/simulation/run_parameters.h"

#include <QSet>

#include <optional>

namespace meadow {

/// A cell that is incorrect even when the student's own previous grid is used as the input.
struct RootError
{
    CellLocation location;
    char expected = 0;
    char actual = 0;
    QString reason; ///< The reference's explanation, in short notation.
};

/// A diagnosis that fits the output as well as the reported diagnosis.
struct AlternativeDiagnosis
{
    QList<Finding> differences; ///< The differences that the reported diagnosis does not have.
    std::optional<RunParameters> distinguishingRun;
};

class AlignedTranscript;
class AutomatonRuleSet;

struct AnalysisReport
{
    /// The overall result of an analysis, in order of increasing severity.
    enum class Verdict { Match, Format, Different, Failed };

    /// The type of the analyzed input. Creatures means that the creatures' methods were called
    /// directly, without a simulated world.
    enum class Subject { Transcripts, Traces, Creatures };

    Subject subject = Subject::Transcripts;
    Verdict verdict = Verdict::Match;
    std::shared_ptr<const RuleSet> reference;
    QList<Finding> findings;
    /// True only if replaying `studentRules` reproduced every grid that the student printed.
    bool isExplained = false;
    /// A message that states how much of the output the findings explain.
    QString summary;
    QList<AlternativeDiagnosis> alternatives;
    std::optional<RunParameters> counterexample;
    QStringList untestedRules; ///< Criterion keys such as "fox: #X>5". Never translated.
    QStringList warnings;

    // Members for Subject::Traces and Subject::Creatures.
    QMap<int, qint64> ticCountsByType; ///< The number of validated tics, by type index.
    QSet<int>
        activeTypeIndices; ///< The type indices of the species that chose a directional action.
    /// The names of the editions with the fewest findings, if the edition was unknown. The first
    /// name is that of `reference`.
    QStringList bestEditionNames;
    /// Maps the name of each other edition to the reduction in the finding count under that
    /// edition.
    QMap<QString, int> findingReductionByEdition;

    // Members for Subject::Transcripts.
    std::shared_ptr<const AutomatonRuleSet> studentRules;
    /// True if the student's grids are the transpose of the grids that `studentRules` produces.
    bool isTransposed = false;
    bool isStartKnown =
        true; ///< True if the initial state and cycle count of every transcript could be checked.
    QList<RootError> firstRootErrors;
    qint64 rootErrorCount = 0;
    QStringList transcriptNames; ///< Indexed by CellLocation::fileIndex.
    std::vector<std::shared_ptr<const AlignedTranscript>>
        runs; ///< Indexed by CellLocation::fileIndex.

    bool isProbe() const { return subject == Subject::Creatures; }
    /// Inserts `finding` after the existing findings of its type, or merges it into an equal
    /// finding from another file. Raises `verdict` to the finding's severity.
    void addFinding(const Finding &finding);
    bool hasFindingForCriterion(const QString &criterion) const;
    /// Returns whether any finding is inconclusive. Such a report gets no score.
    bool isInconclusive() const;
    /// Returns "match", "format", "different" or "failed". Never translated.
    static QString getVerdictKey(Verdict verdict);
};

} // namespace meadow
