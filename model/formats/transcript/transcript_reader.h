#pragma once

#include "model/formats/transcript.h"
#include "model/io/line_reader.h"
#include "model/simulation/simulation_state.h"

namespace meadow {

/// Parses a student's output leniently and records deviations from the handout's format.
/// `initialState` is the expected first grid, or null if the run is unknown.
/// `allowsSpacedLayout` accepts the `--ages` layout, with arbitrary titles, without format errors.
/// Throws UserError only if the file is unreadable or exceeds a limit.
Transcript readTranscript(LineReader &input, const RuleSet &rules,
                          const SimulationState *initialState, bool allowsSpacedLayout);

} // namespace meadow
