#pragma once

#include "model/grading/gradebook.h"
#include "model/grading/submission_loader.h"
#include "model/grading/submission_runner.h"

namespace meadow {

/// Grades all submissions of one class.
class BatchGrader
{
    Q_DECLARE_TR_FUNCTIONS(meadow::BatchGrader)

public:
    /// Loads the submissions, selects the rules and validates `request`. Throws UserError.
    BatchGrader(GradingRequest request, const ProgressReporter &progress);

    /// Returns a gradebook with an ungraded entry for every student.
    const Gradebook &getGradebook() const { return m_gradebook; }
    /// Grades the submissions on all cores. `onGraded` is called for each student, from any thread
    /// but never concurrently. A submission that times out is regraded at the end, with no
    /// concurrent runs.
    void gradeAllSubmissions(const std::function<void(int, const Grade &)> &onGraded,
                             const ProgressReporter &progress) const;

private:
    /// Returns the engine that the majority of submissions target, or nullopt if there is no
    /// majority.
    std::optional<Engine> detectEngine(const ProgressReporter &progress) const;
    std::shared_ptr<const RuleSet> findMostCommonEdition(const ProgressReporter &progress) const;
    void chooseEdition(const ProgressReporter &progress);
    Grade gradeSubmission(int index, bool shouldDeferTimeouts,
                          const ProgressReporter &progress) const;
    /// Returns the check result of `submission`. Throws UserError if the submission must be flagged
    /// for manual review.
    CheckResult checkSubmission(const Submission &submission, const Assignment &assignment,
                                bool shouldDeferTimeouts, Grade &grade,
                                const ProgressReporter &progress) const;

    GradingRequest m_request;
    SubmissionLoader m_loader;
    Gradebook m_gradebook;
    CheckOptions m_checkOptions{.limitPolicy = LimitPolicy::Continue};
    std::optional<SubmissionRunner> m_runner;
};

} // namespace meadow
