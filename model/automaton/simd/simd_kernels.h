#pragma once

#include "model/automaton/simd/netlist.h"
#include "model/automaton/state_table.h"

#include <span>

namespace meadow {

/// The SIMD functions for one instruction set.
struct SimdKernels
{
    /// Size of the widest vector in bytes. Slots and planes are aligned to it.
    static constexpr int alignment = 64;
    /// Slot size in bytes: large enough to amortize gate dispatch, and small enough for all slots
    /// to fit in the cache.
    static constexpr int slotByteCount = 512;

    const char *name = nullptr;
    void (*runGates)(std::span<const Gate> gates, std::span<quint8 *const> slotPointers) = nullptr;
    /// Adds the nine `addends` bitwise into the four slots that begin at `sum`. The addends may be
    /// unaligned.
    void (*addNineSlots)(const std::array<const quint8 *, 9> &addends, quint8 *sum) = nullptr;
    /// Swaps bit j of each byte in plane i with bit i in plane j. The eight planes are `stride`
    /// bytes apart; planes from `filledPlaneCount` on are read as zero.
    void (*transposePlanes)(quint8 *planes, qsizetype stride, qsizetype length,
                            int filledPlaneCount) = nullptr;
    int (*countInRange)(std::span<const CellState> cells, StateRange states) = nullptr;
    /// Writes one symbol per cell to `text`. `symbols` maps each state range to its symbol.
    void (*mapStatesToSymbols)(std::span<const CellState> cells,
                               std::span<const std::pair<StateRange, char>> symbols,
                               char *text) = nullptr;
};

/// Returns the kernels that this CPU supports, fastest first.
const std::vector<SimdKernels> &getSimdKernels();

} // namespace meadow
