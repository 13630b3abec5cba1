#pragma once

#include "app/cli/command_line.h"

namespace meadow::cli {

/// Registers `meadow-cli check -- COMMAND...`.
void addCheckCommand(CommandLine &rootCommand);

} // namespace meadow::cli
