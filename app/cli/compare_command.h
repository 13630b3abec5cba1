#pragma once

#include "app/cli/command_line.h"

namespace meadow::cli {

/// Registers `meadow-cli compare FILE...`.
void addCompareCommand(CommandLine &rootCommand);
/// Registers `meadow-cli tracer FOLDER`.
void addTracerCommand(CommandLine &rootCommand);

} // namespace meadow::cli
