#pragma once

#include "model/formats/world_file.h"

namespace meadow {

/// Reads a square grid, with or without ages. If `input` is a transcript, reads its first cycle.
WorldParseResult readGrid(LineReader &input, const RuleSet &rules);

} // namespace meadow
