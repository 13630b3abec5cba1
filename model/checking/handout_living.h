#pragma once

#include "model/checking/student_program.h"
#include "model/core/temporary_directory.h"

namespace meadow {

/// Replaces Living.java with the original, as the foxes handout specifies for grading.
/// `program.directory` must be a copy. Replaces each Living.java, or adds one where a class extends
/// Living and none is declared, preserving the package. Does nothing for other rule sets.
void installHandoutLiving(StudentProgram &program, const RuleSet &rules);

/// Returns the user's program, ready to build. If installHandoutLiving() applies, its directory is
/// a copy in `workspace`; the user's files never change. `buildCommand` is the unparsed command
/// line. Throws UserError.
StudentProgram prepareUserProgram(StudentProgram program, const QString &buildCommand,
                                  const RuleSet &rules, const TemporaryDirectory &workspace,
                                  const ProgressReporter &progress);

} // namespace meadow
