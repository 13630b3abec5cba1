#pragma once

#include "model/simulation/timeline.h"

namespace meadow {

/// Writes one HTML page for playing from `firstCycle` to `lastCycle`, with the population chart and
/// the explanation of a clicked cell. The page contains sprites and text, but no rule logic. Throws
/// UserError if the cell count exceeds `maxCellsPerHtmlPage`.
void exportRunAsHtml(Timeline &timeline, int firstCycle, int lastCycle, QIODevice &device,
                     const ProgressReporter &progress);

/// Maximum cell count, summed over all cycles, that a browser can be expected to load.
inline constexpr qint64 maxCellsPerHtmlPage = 5'000'000;

} // namespace meadow
