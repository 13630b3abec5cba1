#pragma once

#include "app/cli/command_line.h"

namespace meadow::cli {

/// Registers `meadow-cli grade FOLDER|ZIP --out DIR`.
void addGradeCommand(CommandLine &rootCommand);

} // namespace meadow::cli
