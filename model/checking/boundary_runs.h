#pragma once

#include "model/checking/student_program.h"

namespace meadow {

inline constexpr int maxTinySize = 3;

/// Returns requests for the handout's examples, the smallest sizes and one large size, excluding
/// the runs in `requiredRuns`.
QList<RunRequest> listBoundaryRuns(const RuleSet &rules, const QList<RunParameters> &requiredRuns);

/// Returns single-cycle requests taken from `runs`, for a program that may print only its first and
/// last grids.
QList<RunRequest> listSingleSteps(const QList<RunParameters> &runs);

/// Runs the built `program` with a 64-bit, a negative and an omitted seed. The handout does not
/// specify these cases, so the result is informational: one warning per failure, or one success
/// message.
QStringList checkEdgeCaseSeeds(const StudentProgram &program, const Assignment &assignment,
                               const ProgressReporter &progress);

} // namespace meadow
