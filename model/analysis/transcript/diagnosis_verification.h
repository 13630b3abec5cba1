#pragma once

#include "model/analysis/transcript/diagnosis_input.h"

namespace meadow {

struct ReplayResult
{
    bool isVerified = false;            ///< True if the replay reproduced every grid.
    QList<Finding> initialGridFindings; ///< One finding per first grid that differs from the seeded
                                        ///< initial state.
};

/// Replays each run under the diagnosed `rules`.
ReplayResult verifyByReplay(const DiagnosisInput &input,
                            const std::shared_ptr<const AutomatonRuleSet> &rules,
                            bool isTransposed);

} // namespace meadow
