#pragma once

#include "model/assignment/assignment.h"
#include "model/checking/student_program.h"

namespace meadow {

/// A program's outputs and the combined report on them.
struct CheckResult
{
    /// Adds `warning` to the report and to the last output, so that a repeated analysis retains it.
    void addWarning(const QString &warning);
    /// Returns the report that the student may see.
    const AnalysisReport &getFeedback() const { return publicReport ? *publicReport : report; }

    /// The outputs of the required runs, followed by those of the runs that Meadow added.
    QList<ProgramOutput> outputs;
    AnalysisReport report;
    /// A copy of the findings without any data from the private runs; nullopt if the runs are
    /// public.
    std::optional<AnalysisReport> publicReport;
    bool wasStopped = false; ///< True if a run exceeded a resource limit.
};

/// Whether to run the remaining requests after a run exceeds a limit. Abort reduces the feedback
/// latency for a student; grading requires Continue.
enum class LimitPolicy { Abort, Continue };

struct CheckOptions
{
    QList<RunParameters>
        runs; ///< The required runs; empty for a program that prints a HugLife trace.
    LimitPolicy limitPolicy = LimitPolicy::Abort;
    /// Whether to also run the handout's examples, the extreme sizes and the edge-case seeds.
    bool addsBoundaryRuns = false;
    /// The runs to show in the feedback if `runs` are private; else empty.
    QList<RunParameters> publicRuns;
};

/// Returns the options for checking the user's own program: boundary runs are added to a suite.
CheckOptions makeCheckOptions(const Assignment &assignment, const ProgressReporter &progress = {});

/// Returns the user's own program in `directory`, not yet prepared for its build.
StudentProgram makeUserProgram(const Assignment &assignment, const QString &directory);

/// Builds `program` and runs it for each of `options.runs`, or once for a trace if `options.runs`
/// is empty. If two diagnoses fit equally well, adds a run that distinguishes them.
CheckResult checkProgram(const StudentProgram &program, const Assignment &assignment,
                         const CheckOptions &options, const ProgressReporter &progress = {});

} // namespace meadow
