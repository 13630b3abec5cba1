#pragma once

#include "app/cli/command_line.h"

namespace meadow::cli {

/// Registers `meadow-cli SIZE CYCLES [SEED]`.
void addSimulationCommand(CommandLine &rootCommand);

/// Registers `meadow-cli run --world FILE --cycles N`.
void addRunCommand(CommandLine &rootCommand);

} // namespace meadow::cli
