#pragma once

#include "model/grading/gradebook.h"

namespace meadow {

/// Writes grades.csv, summary.html and one page in students/ per graded student to `directory`, in
/// which these files must not exist yet. Throws UserError.
void writeGradebookFiles(const Gradebook &gradebook, const QString &directory,
                         const ProgressReporter &progress);

} // namespace meadow
