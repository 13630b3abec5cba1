#pragma once

#include "model/analysis/analyzer.h"
#include "model/process/process_runner.h"
#include "model/simulation/rule_set.h"

namespace meadow {

/// The teacher's settings for an assignment. Compare, Check, Grade and their exports take an
/// Assignment as a parameter and define no defaults.
struct Assignment
{
    Q_DECLARE_TR_FUNCTIONS(meadow::Assignment)

public:
    /// Returns a copy for a student's work on `workEngine`. If `rules` is null or has a different
    /// engine, the copy uses the default rules: the handout's automaton, or null for HugLife, which
    /// selects the closest edition.
    Assignment adaptToEngine(Engine workEngine) const;
    /// Returns a copy with exactly `newRules`, or with the closest HugLife edition if `newRules` is
    /// null.
    Assignment withRules(std::shared_ptr<const RuleSet> newRules) const;

    // createAnalyzer(), takesRuns(), selectRuns() and selectPublicRuns() require non-null `rules`,
    // or an assignment returned by adaptToEngine() or withRules().

    std::unique_ptr<Analyzer> createAnalyzer() const;
    /// Returns true if the student's program takes a size, a cycle count and a seed; false if it
    /// prints a trace.
    bool takesRuns() const { return rules && rules->getEngine() == Engine::Automaton; }
    /// Returns `runs`, or the suite for `suiteKey` if `runs` is empty.
    QList<RunParameters> selectRuns(const ProgressReporter &progress = {}) const;
    /// Returns the runs that feedback may show instead of a private suite; an empty list if the
    /// runs are public.
    QList<RunParameters> selectPublicRuns(const ProgressReporter &progress = {}) const;

    bool shouldRunPrograms() const { return !runCommand.isEmpty() || !labPath.isEmpty(); }

    /// If null, the engine is detected from the students' work.
    std::shared_ptr<const RuleSet> rules;
    /// If true, `rules` is only a default, replaced if the work is for the other engine.
    bool areRulesTentative = false;
    QList<RunParameters> runs; ///< If empty, the suite is used.
    QString suiteKey;
    QStringList weights; ///< Criterion weights, each in the form "NAME=WEIGHT".

    // Settings for building and running a student's program.
    QString buildCommand;
    QString runCommand;
    std::optional<QString> input; ///< See StudentProgram::input.
    /// The path of the HugLife simulator for the students' creatures. Replaces `buildCommand` and
    /// `runCommand`.
    QString labPath;
    /// The files in this directory are added to each submission, and overwrite files of the same
    /// name.
    QString starterDirectory;
    QStringList toolDirectories;
    QString classPath;
    ResourceLimits resourceLimits;
    bool isSandboxed = true; ///< Whether grading runs programs in a sandbox. A user's own program
                             ///< is never sandboxed.
};

/// Analyzes one student's transcripts or traces together. Throws UserError for unreadable input,
/// and for outputs of a different engine unless `assignment.areRulesTentative` is set.
AnalysisReport analyzeOutputs(const QList<ProgramOutput> &outputs, const Assignment &assignment,
                              const ProgressReporter &progress = {});

} // namespace meadow
