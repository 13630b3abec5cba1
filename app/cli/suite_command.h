#pragma once

#include "app/cli/command_line.h"

namespace meadow::cli {

/// Registers `meadow-cli suite`.
void addSuiteCommand(CommandLine &rootCommand);

} // namespace meadow::cli
