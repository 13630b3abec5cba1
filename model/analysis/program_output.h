#pragma once

#include "model/analysis/finding.h"
#include "model/formats/transcript.h"
#include "model/simulation/run_parameters.h"

namespace meadow {

class HugLifeRuleSet;

/// One output of a student's program: a file or pasted text.
struct ProgramOutput
{
    /// Returns `runParameters` if set; otherwise the parameters parsed from `name`. Returns nullopt
    /// if `initialState` or `cycleCount` is given instead.
    std::optional<RunParameters> findRunParameters() const;
    QString name;       ///< The file path, if the output is a file.
    QString pastedText; ///< Null if the output is a file.
    /// If empty, the parameters are parsed from `name` where possible.
    std::optional<RunParameters> runParameters;
    std::optional<ProgramFailure> failure;
    /// True for the output of a required run. Read errors then become findings instead of
    /// exceptions, and a trace must contain every species.
    bool isRequiredRun = false;

    // The expected initial state and cycle count of an output that starts from a given state, or
    // that has only its first and last grids.
    std::shared_ptr<const InitialState> initialState;
    std::optional<int> cycleCount;

    // Results of running the program.
    bool isProbe = false; ///< True if the output is a report of Meadow's harness. Never inferred
                          ///< from a file's content.
    bool isTransient =
        false; ///< True if the trace is not saved, so findings omit its line numbers.
    std::shared_ptr<const HugLifeRuleSet> labEdition; ///< The lab's edition; null if unrecognized.
    QString caughtException; ///< The exception text parsed from standard error.
    QList<Finding> findings;
    QStringList warnings;
};

/// Returns the display name of an output that has no file.
QString formatRunName(const RunParameters &runParameters);

/// Returns whether `path` is a trace or a transcript with several cycles, rather than a world file.
bool isStudentOutput(const QString &path);

/// Returns a finding under criteria::format if `type` is Format, and otherwise under
/// criteria::completion.
Finding makeTextFinding(Finding::Type type, const TextDiagnostic &diagnostic,
                        const QString &fileName);
Finding makeFailureFinding(const ProgramFailure &failure, const QString &fileName);

} // namespace meadow
