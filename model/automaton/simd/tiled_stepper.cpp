#include "model/automaton/simd/tiled_stepper.h"

#include "model/core/parallel.h"

#include <QThread>

#include <algorithm>

namespace meadow {

namespace {

constexpr int minCellsPerTile = 1 << 17;
/// Tile height in rows: small enough to fit in one core's cache, and large enough to make the halo
/// overhead negligible.
constexpr int rowsPerTile = 250;

} // namespace

int stepTiles(const SimdKernels &kernels, const CompiledRules &compiledRules,
              const AutomatonOptions &options, int size, const CellState *source,
              CellState *destination, int stepCount)
{
    static const int coreCount = QThread::idealThreadCount();
    const int threadCount = std::clamp(size * size / minCellsPerTile, 1, coreCount);
    const int tileCount = threadCount * std::max(1, size / (rowsPerTile * threadCount));
    std::vector<int> lastChangedSteps(tileCount);
    parallelFor(tileCount, [&](int index) {
        BitSlicedTile tile(
            kernels, compiledRules, options,
            {size, size * index / tileCount, size * (index + 1) / tileCount, stepCount});
        tile.readGrid(source);
        for (int step = 1; step <= stepCount; ++step) {
            if (tile.stepCells())
                lastChangedSteps[index] = step;
        }
        tile.writeGrid(destination);
    });
    return std::ranges::max(lastChangedSteps);
}

} // namespace meadow
