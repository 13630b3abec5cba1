#pragma once

#include "model/analysis/analysis_report.h"
#include "model/core/progress_reporter.h"

namespace meadow {

struct AttributedError
{
    CellLocation location;
    /// The index of the finding that most likely causes the error; empty if no finding has a
    /// location.
    std::optional<int> findingIndex;
};

/// Returns the first root error of the smallest failing run of `report`, by grid size and then by
/// the cycle of that error. Considers only runs whose errors can be attributed to a step.
std::optional<AttributedError> findSmallestRunError(const AnalysisReport &report,
                                                    const ProgressReporter &progress);

} // namespace meadow
