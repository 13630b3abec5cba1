#pragma once

#include "model/analysis/inference/observation_table.h"

namespace meadow {

struct AgeMismatch
{
    Position position;
    int typeIndex = 0;
    int actual = 0;
    int expected = 0;
};

/// Returns the animals that are in both `grid` and `state` but have different ages, in row-major
/// order.
std::vector<AgeMismatch> findAgeMismatches(const AutomatonRuleSet &rules,
                                           const SimulationState &state, const ParsedGrid &grid);

/// Returns the finding for `count` age mismatches, of which `first` is the earliest and occurs in
/// `cycle`. `isNeverIncremented` means that each incorrect age equals the animal's previous age.
Finding makeAgeFinding(const AutomatonRuleSet &rules, const AgeMismatch &first, int cycle,
                       qsizetype count, bool isNeverIncremented);

/// Returns one finding for the age mismatches of all `runs`. Expected ages are computed from the
/// student's own previous grid.
std::optional<Finding> checkPrintedAges(AlignedTranscripts runs,
                                        const std::shared_ptr<const AutomatonRuleSet> &rules,
                                        const ProgressReporter &progress);

} // namespace meadow
