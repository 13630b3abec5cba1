#pragma once

#include "app/cli/command_line.h"

namespace meadow::cli {

/// Registers `meadow-cli rules [NAME]`.
void addRulesCommand(CommandLine &rootCommand);

} // namespace meadow::cli
