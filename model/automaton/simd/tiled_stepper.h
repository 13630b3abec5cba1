#pragma once

#include "model/automaton/simd/bit_sliced_tile.h"

namespace meadow {

inline constexpr int maxStepsPerBatch = 20;

/// Advances the `size` x `size` grid `source` by `stepCount` steps (at most `maxStepsPerBatch`) and
/// writes it to `destination`, processing tiles of rows on all cores. Returns the number of steps
/// before the first step that changed nothing.
int stepTiles(const SimdKernels &kernels, const CompiledRules &compiledRules,
              const AutomatonOptions &options, int size, const CellState *source,
              CellState *destination, int stepCount);

} // namespace meadow
