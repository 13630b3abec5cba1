#pragma once

#include "model/analysis/inference/observation_table.h"

namespace meadow {

/// Detects root error patterns that indicate an update loop bug and that no rule set produces:
/// entire cycles, or an outer row or column, that are not updated.
std::optional<Finding> detectStaleCells(AlignedTranscripts runs, const ProgressReporter &progress);

/// Detects a grid that is empty from the first step on. Too many diagnoses fit such an output, so
/// none is reported.
std::optional<Finding> detectEmptyGrid(AlignedTranscripts runs, const RuleSet &rules,
                                       const CellLocation &firstError);

/// Returns whether the incorrect initial grid `actual` is significantly correlated, cell by cell,
/// with `expectedState`.
bool isCorrelatedWithSeed(const SimulationState &expectedState, const QByteArray &actual);

/// Detects that nearly every animal of species `typeIndex` dies in contexts where `rules` predicts
/// survival.
std::optional<Finding> detectMassDeath(int typeIndex, const ObservationTable &observations,
                                       const AutomatonRuleSet &rules);

} // namespace meadow
