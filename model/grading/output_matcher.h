#pragma once

#include "model/assignment/assignment.h"
#include "model/grading/submission.h"

namespace meadow {

struct MatchedOutputs
{
    /// One output per required run, including missing outputs. If there are no runs, contains the
    /// traces.
    QList<ProgramOutput> outputs;
    QStringList notes; ///< Messages for the teacher.
    /// Read errors of submitted files that may contain a missing output.
    QStringList readErrors;
    QList<RunParameters> unexpectedRuns; ///< Runs that appear in file names but are not required.
};

/// Matches the files of `submission` to `runs`: by name, then by first grid, then by grid size.
/// Throws UserError if the match is ambiguous, because an incorrect match changes a grade.
MatchedOutputs matchOutputs(const Submission &submission,
                            const std::shared_ptr<const RuleSet> &rules,
                            const QList<RunParameters> &runs, const ProgressReporter &progress);

bool hasTrace(const Submission &submission);

} // namespace meadow
