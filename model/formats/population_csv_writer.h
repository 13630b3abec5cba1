#pragma once

#include "model/io/buffered_writer.h"
#include "model/simulation/simulation_state.h"

namespace meadow {

/// Writes populations as CSV: `cycle`, then one column per species.
void writePopulationHeader(BufferedWriter &out, const RuleSet &rules);
void writePopulationRow(BufferedWriter &out, const SimulationState &state);

} // namespace meadow
