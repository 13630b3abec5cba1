#pragma once

#include "model/checking/lab_check.h"
#include "model/grading/grading_request.h"
#include "model/grading/submission.h"

namespace meadow {

/// Builds and runs one student's program per call. Callable from any thread.
class SubmissionRunner
{
    Q_DECLARE_TR_FUNCTIONS(meadow::SubmissionRunner)

public:
    /// Creates the sandbox and verifies that the tools and the lab work. Throws UserError.
    SubmissionRunner(const GradingRequest &request, bool takesRunArguments,
                     const ProgressReporter &progress);

    /// Returns the edition of the teacher's lab; null if there is no lab or it was not recognized.
    std::shared_ptr<const RuleSet> getLabEdition() const
    {
        return m_lab ? m_lab->edition : nullptr;
    }

    /// `assignment` is the request's assignment with the reference rules set. Appends messages for
    /// the teacher to `notes`. Throws UserError if `submission` has no runnable files, and may
    /// throw DeferredTimeout if `defersTimeouts` is true.
    CheckResult runSubmission(const Submission &submission, const Assignment &assignment,
                              const CheckOptions &options, bool defersTimeouts, QStringList &notes,
                              const ProgressReporter &progress) const;

private:
    static constexpr qint64 defaultMemoryBytes = qint64{1024} << 20;
    void requireTools() const;
    void requireRunnableFiles(const Submission &submission) const;
    static CheckResult runCreatures(const StudentProgram &baseProgram, const Lab &lab,
                                    const Submission &submission, const Assignment &assignment,
                                    QStringList &notes, const ProgressReporter &progress);

    Assignment m_assignment;
    StudentProgram m_program;
    std::optional<Lab> m_lab;
};

} // namespace meadow
