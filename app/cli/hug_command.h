#pragma once

#include "app/cli/command_line.h"

namespace meadow::cli {

/// Registers `meadow-cli hug NAME|FILE`.
void addHugCommand(CommandLine &rootCommand);

} // namespace meadow::cli
