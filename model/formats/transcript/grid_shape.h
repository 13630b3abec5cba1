#pragma once

#include "model/formats/transcript.h"
#include "model/formats/transcript/grid_format_detector.h"

namespace meadow {

/// Returns a diagnostic if no grid in `lines`, the start of an output, can be parsed because the
/// grids are not square or each cell is on its own line. `initialState` is the expected first grid,
/// or null.
std::optional<TextDiagnostic> findGridShapeError(const QStringList &lines,
                                                 const GridFormatDetector &detector,
                                                 const SimulationState *initialState);

} // namespace meadow
