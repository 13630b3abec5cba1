#pragma once

#include "model/simulation/run_config.h"

/// Each `time...` function runs one benchmark group and prints its rows of the result table.
namespace meadow::bench {

void timeGollyComparison();
void timeCommands();
void timeHugLife();
void timeDiagnosis();
void timeGrading();
void timeWindow();
void timeTeaching();

RunConfig makeHalfFullHugLifeConfig(int size, int cycleCount);

} // namespace meadow::bench
