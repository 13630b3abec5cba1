#pragma once

#include "model/automaton/automaton_options.h"
#include "model/automaton/simd/compiled_rules.h"
#include "model/automaton/simd/simd_kernels.h"

namespace meadow {

/// A range of grid rows in the bit-sliced layout that CompiledRules operates on. At most one
/// instance per thread may exist at a time.
///
/// Each state bit has a separate plane. The rows are divided into eight lanes, one per bit of a
/// plane's bytes, so a cell's neighbors are the same bit of other bytes.
///
/// A halo around the rows makes the tile independent of other tiles: invalid data from outside the
/// halo propagates one cell per step, and the halo width equals the step count.
class BitSlicedTile
{
public:
    struct Bounds
    {
        int size = 0; ///< Side length of the grid.
        int firstRow = 0;
        int endRow = 0;
        int maxStepCount = 0; ///< The maximum step count; must not exceed `size`.
    };

    BitSlicedTile(const SimdKernels &kernels, const CompiledRules &compiledRules,
                  const AutomatonOptions &options, Bounds bounds);

    void readGrid(const CellState *grid);
    /// Advances one step. Returns true if any cell changed.
    bool stepCells();
    /// Writes the rows to `grid`. readGrid() must be called again before further use.
    void writeGrid(CellState *grid);

private:
    static constexpr int laneCount = 8;

    /// Returns a mask with one bit per lane in which `line` lies in [`firstRow`, `endRow`).
    quint8 computeLaneMask(int line, int firstRow, int endRow) const;
    quint8 *getRowBytes(int row) const;
    template <typename PrepareCallback>
    void runNetlist(const Netlist &netlist, quint8 *outputs, PrepareCallback prepareSlots);
    void copyLaneBoundaries(quint8 *plane) const;
    void countNeighbors(qsizetype offset) const;
    bool hasChanged() const;

    const SimdKernels &m_kernels;
    const CompiledRules &m_compiledRules;
    const AutomatonOptions &m_options;
    Bounds m_bounds;
    bool m_isWrapping;
    int m_haloColumnCount;
    int m_width;
    /// First halo row. With wrapping boundaries, the halo may extend outside the grid.
    int m_topRow;
    int m_bottomRow;
    int m_linesPerLane;         ///< Number of rows in one lane.
    qsizetype m_planeByteCount; ///< Size of one bit plane in bytes, without padding.
    qsizetype m_stride;         ///< Distance between consecutive planes in bytes.

    quint8 *m_slots = nullptr;
    quint8 *m_insideMask = nullptr;
    quint8 *m_speciesMasks = nullptr;
    quint8 *m_states = nullptr;
    quint8 *m_nextStates = nullptr;
    std::vector<quint8 *> m_slotPointers;
};

} // namespace meadow
