#pragma once

#include "model/analysis/trace/tic_violation.h"
#include "model/analysis/trace/trace_name_resolver.h"

namespace meadow {

/// Information about one tic that is derived from the rest of its trace.
struct TicContext
{
    bool isLastLine =
        false; ///< True for the trace's last line, whose final digits may be truncated.
    /// The energy change of the same action and class in other tics of the trace.
    std::optional<double> typicalEnergyDelta;
};

/// Returns the violations in the energies, child and color of `tic`, regardless of whether the
/// chosen action is correct.
std::vector<TicViolation> validateTicEffects(const HugLifeRuleSet &rules, int typeIndex,
                                             const TraceRecord &tic, const TicContext &context);

} // namespace meadow
