#pragma once

#include "model/checking/java_source.h"
#include "model/checking/student_program.h"
#include "model/grading/submission.h"

namespace meadow {

// mapFilesByName() and mapSourcesByName() map each target file name to its path. They throw
// UserError if two different files have the same target name.

QMap<QString, QString> mapFilesByName(const QList<SubmittedFile> &files);
/// Returns only the source files, with wrapper directories and a browser's " (1)" suffix removed
/// from the names.
QMap<QString, QString> mapSourcesByName(const Submission &submission);
/// Reads the Java files, with a browser's " (1)" suffix removed from the names.
QList<JavaSource> readSubmittedJavaSources(const Submission &submission);

/// Copies `files` into the directory of `program`, then overwrites them with the handout's
/// Living.java, if applicable, and then with the files in `starterDirectory`.
void copyToWorkspace(const QMap<QString, QString> &files, const QString &starterDirectory,
                     const RuleSet &rules, StudentProgram &program);

} // namespace meadow
