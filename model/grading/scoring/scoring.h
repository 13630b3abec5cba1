#pragma once

#include "model/analysis/analysis_report.h"
#include "model/assignment/assignment.h"
#include "model/core/progress_reporter.h"
#include "model/grading/scoring/rubric.h"

namespace meadow {

struct ScoreResult
{
    CriterionScores criterionScores;
    /// True if some score is estimated from per-rule cell accuracy instead of a verified diagnosis.
    bool isEstimate = false;
};

/// Returns the criteria of `assignment`, which must have rules, with its weights. Throws UserError.
Rubric makeRubric(const Assignment &assignment);

/// Returns a message that explains why `report` cannot be scored; empty if it can.
QString findReasonForNoScore(const AnalysisReport &report);

/// Computes the score per criterion. The first `requiredRunCount` runs of `report` are the required
/// runs. docs/grading.md explains the scoring scheme.
ScoreResult computeScores(const AnalysisReport &report, qsizetype requiredRunCount,
                          const ProgressReporter &progress = {});

} // namespace meadow
