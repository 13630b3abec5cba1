#pragma once

#include "app/cli/command_line.h"

namespace meadow::cli {

/// Registers `meadow-cli sweep`.
void addSweepCommand(CommandLine &rootCommand);

} // namespace meadow::cli
