#pragma once

#include "model/grading/scoring/scoring.h"

namespace meadow {

class HugLifeRuleSet;

/// The fraction of the required runs that have output, and the fraction of their steps that were
/// printed.
struct OutputCompleteness
{
    double startedFraction = 0;
    double stepFraction = 0;
};

/// The part of the scoring scheme that depends on the engine, for one rule set.
class Scorer
{
    Q_DISABLE_COPY_MOVE(Scorer)

public:
    Scorer() = default;
    virtual ~Scorer() = default;

    /// Returns the criteria other than `completion` and `format`, with their default weights.
    virtual QList<Rubric::Criterion> listCriteria() const = 0;
    /// Lowers the scores in `result`, which start at 1, for criteria for which `report` has
    /// insufficient evidence for full credit.
    virtual OutputCompleteness scoreEvidence(ScoreResult &result, const AnalysisReport &report,
                                             qsizetype requiredRunCount,
                                             const ProgressReporter &progress) const = 0;
    /// Returns the key of the criterion that is penalized if no finding names a criterion.
    virtual QString getFallbackCriterion() const = 0;
};

/// Creates the scorer for `rules`, which must outlive the scorer.
std::unique_ptr<Scorer> createTranscriptScorer(const AutomatonRuleSet &rules);
std::unique_ptr<Scorer> createTraceScorer(const HugLifeRuleSet &rules);

} // namespace meadow
