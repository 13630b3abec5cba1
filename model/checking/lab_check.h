#pragma once

#include "model/checking/lab_project.h"
#include "model/checking/program_check.h"

namespace meadow {

/// Checks creatures by calling their methods directly, in a temporary copy.
///
/// `baseProgram` supplies the resource limits, the sandbox and the class path. The creatures are
/// located in `studentSources` and compiled against the simulator of `lab`. If `assignment.rules`
/// is null, uses the lab's edition, or else the closest edition. Throws UserError if the check
/// cannot run.
CheckResult checkCreatures(const StudentProgram &baseProgram, const Lab &lab,
                           const QList<JavaSource> &studentSources, const Assignment &assignment,
                           const ProgressReporter &progress);

/// Calls checkCreatures() for the user's lab, with the libraries in the lab and in CLASSPATH.
CheckResult checkUserLab(StudentProgram baseProgram, const Lab &lab, const Assignment &assignment,
                         const ProgressReporter &progress);

/// Runs the user's lab with the tracer, and returns the trace. Throws UserError.
QString recordLabTrace(StudentProgram baseProgram, const Lab &lab,
                       const ProgressReporter &progress);

} // namespace meadow
