#pragma once

#include "model/grading/gradebook.h"

namespace meadow {

/// Returns true if `directory` contains Meadow's result files and nothing else.
bool isResultsDirectory(const QString &directory);
/// Returns true if `directory` contains a grades.csv, regardless of other files.
bool hasResults(const QString &directory);

/// Throws UserError if `directory` is not writable, or overlaps the submissions in `source` or the
/// files in `starterDirectory`. Creates nothing.
void checkResultsDirectory(const QString &directory, const QString &source,
                           const QString &starterDirectory);

/// Replaces all results in `directory`. The new results are written to a staging directory and then
/// moved, so a failure or cancellation preserves the previous results. A differing grades.csv is
/// backed up. If a student is missing from the new results, keeps all previous results and returns
/// a message with their location; otherwise returns an empty string. Throws UserError.
QString saveGradebook(const Gradebook &gradebook, const QString &directory,
                      const ProgressReporter &progress = {});

/// Returns the directory for the partial results of an interrupted regrading. The next complete
/// save removes it.
QString getInterruptedDirectory(const QString &directory);

} // namespace meadow
