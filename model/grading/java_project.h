#pragma once

#include "model/checking/java_source.h"
#include "model/checking/student_program.h"
#include "model/grading/submission.h"

namespace meadow {

/// Returns the main class that the shell `command` passes to `java`; empty for any other command.
QString findJavaMainClass(const QString &command);

/// Stages a Java submission whose package or IDE layout is incompatible with the teacher's
/// `command`: writes its sources by package into the directory of `program`, and sets matching
/// build and run commands. Classes in `starterDirectory` move to the main class's package. Returns
/// a note for the teacher, usually empty. Throws UserError if there is no unique main class.
QString stageJavaProject(const Submission &submission, const QString &command,
                         const QString &starterDirectory, const RuleSet &rules,
                         StudentProgram &program);

/// Returns one source per class, excluding unit tests. Throws UserError if two different files of
/// equal rank declare the same class.
QList<JavaSource> selectJavaSources(const Submission &submission);

} // namespace meadow
