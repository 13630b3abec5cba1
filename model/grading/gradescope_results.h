#pragma once

#include "model/checking/program_check.h"
#include "model/grading/scoring/rubric.h"

namespace meadow {

/// Returns Gradescope's results.json, with one test per criterion. The test scores have two
/// decimals and sum to the total score. `runCount` is the number of required runs.
QByteArray formatGradescopeResults(const CheckResult &checkResult, const Assignment &assignment,
                                   qsizetype runCount);

/// Returns results.json for a submission that could not be graded. Gradescope requires a score, so
/// it is 0, with `reason` and a request for a manual review.
QByteArray formatGradescopeFailure(const QString &reason);

/// Returns whether `json` is an object with only the keys and test entries of a results.json.
bool isGradescopeResults(const QByteArray &json);

} // namespace meadow
