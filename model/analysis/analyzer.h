#pragma once

#include "model/analysis/analysis_report.h"
#include "model/analysis/output_reader.h"

#include <span>

namespace meadow {

/// The unfired rules and surviving mutants of a set of runs.
struct CoverageGaps
{
    QStringList unfiredRules;
    /// All inserted-predicate mutants of one species share one finding.
    QList<Finding> survivingMutants;
};

/// Interface that checks the outputs of a student's program against one rule set. Each engine has
/// an implementation.
class Analyzer
{
    Q_DISABLE_COPY_MOVE(Analyzer)

public:
    Analyzer() = default;
    virtual ~Analyzer() = default;

    /// Returns one combined report for the outputs in `readers`. Throws UserError if an output is
    /// unreadable.
    virtual AnalysisReport analyzeOutputs(std::span<const OutputReader> readers,
                                          const ProgressReporter &progress) const = 0;

    /// Returns runs that detect the known mutations; each `key` selects different runs. Returns an
    /// empty list if a student's program cannot reproduce a run.
    virtual QList<RunParameters> generateSuite(const QString &key,
                                               const ProgressReporter &progress) const = 0;
    virtual CoverageGaps findSuiteGaps(const QList<RunParameters> &runs) const = 0;
    /// Returns a small run that demonstrates the diagnosis of `report` and is independent of the
    /// runs in `report`.
    virtual std::optional<RunParameters>
    findCounterexample(const AnalysisReport &report, const ProgressReporter &progress) const = 0;
};

} // namespace meadow
