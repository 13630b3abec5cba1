#include "model/automaton/simd/bit_sliced_tile.h"

#include "model/simulation/cell_explanation.h"

#include <algorithm>

namespace meadow {

namespace {

constexpr qsizetype slotByteCount = SimdKernels::slotByteCount;

qsizetype roundUpToMultiple(qsizetype number, qsizetype unit)
{
    return (number + unit - 1) / unit * unit;
}

/// Returns an uninitialized thread-local buffer of `byteCount` bytes. A new allocation would take
/// as long as one step.
quint8 *getThreadWorkspace(qsizetype byteCount)
{
    struct alignas(SimdKernels::alignment) CacheLine
    {
        std::array<quint8, SimdKernels::alignment> bytes{};
    };
    thread_local std::vector<CacheLine> lines;
    lines.resize(std::max<size_t>(lines.size(), byteCount / sizeof(CacheLine)));
    return reinterpret_cast<quint8 *>(lines.data());
}

} // namespace

BitSlicedTile::BitSlicedTile(const SimdKernels &kernels, const CompiledRules &compiledRules,
                             const AutomatonOptions &options, Bounds bounds)
    : m_kernels(kernels)
    , m_compiledRules(compiledRules)
    , m_options(options)
    , m_bounds(bounds)
    , m_isWrapping(options.boundaryMode == AutomatonOptions::BoundaryMode::Wrap)
    , m_haloColumnCount(m_isWrapping ? bounds.maxStepCount : 1)
    , m_width(bounds.size + 2 * m_haloColumnCount)
    , m_topRow(std::max(bounds.firstRow - bounds.maxStepCount, m_isWrapping ? -bounds.size : 0))
    , m_bottomRow(
          std::min(bounds.endRow + bounds.maxStepCount, (m_isWrapping ? 2 : 1) * bounds.size))
    , m_linesPerLane((m_bottomRow - m_topRow + laneCount - 1) / laneCount)
    , m_planeByteCount(qsizetype{m_linesPerLane} * m_width)
    , m_slotPointers(
          std::max(compiledRules.speciesMasks.slotCount, compiledRules.nextState.slotCount))
{
    // Padding for one line above and one below each plane.
    const qsizetype margin = roundUpToMultiple(m_width + 1, SimdKernels::alignment);
    m_stride = roundUpToMultiple(m_planeByteCount, slotByteCount) + 2 * margin;
    const qsizetype totalSlotByteCount = std::ssize(m_slotPointers) * slotByteCount;
    m_slots = getThreadWorkspace(totalSlotByteCount
                                 + (1 + compiledRules.speciesMasks.outputCount + 2 * laneCount)
                                       * m_stride);
    m_insideMask = m_slots + totalSlotByteCount + margin;
    m_speciesMasks = m_insideMask + m_stride;
    m_states = m_speciesMasks + compiledRules.speciesMasks.outputCount * m_stride;
    m_nextStates = m_states + laneCount * m_stride;

    const int edgeWidth = options.boundaryMode == AutomatonOptions::BoundaryMode::Empty ? 1 : 0;
    std::fill_n(m_insideMask, m_planeByteCount, 0);
    for (int line = 0; line < m_linesPerLane; ++line)
        std::fill_n(m_insideMask + qsizetype{line} * m_width + m_haloColumnCount + edgeWidth,
                    bounds.size - 2 * edgeWidth,
                    computeLaneMask(line, edgeWidth, bounds.size - edgeWidth));
}

quint8 BitSlicedTile::computeLaneMask(int line, int firstRow, int endRow) const
{
    int bits = 0;
    for (int lane = 0; lane < laneCount; ++lane) {
        const int row = m_topRow + lane * m_linesPerLane + line;
        bits |= row >= firstRow && row < endRow ? 1 << lane : 0;
    }
    return static_cast<quint8>(bits);
}

/// Returns the bytes of `row` before transposition, when each plane contains the states of one
/// lane.
quint8 *BitSlicedTile::getRowBytes(int row) const
{
    const auto [lane, line] =
        std::pair((row - m_topRow) / m_linesPerLane, (row - m_topRow) % m_linesPerLane);
    return m_states + lane * m_stride + qsizetype{line} * m_width + m_haloColumnCount;
}

void BitSlicedTile::readGrid(const CellState *grid)
{
    const int size = m_bounds.size;
    for (int row = m_topRow; row < m_bottomRow; ++row) {
        const CellState *cells = grid + qsizetype{(row + size) % size} * size;
        quint8 *bytes = getRowBytes(row);
        std::copy_n(cells, size, bytes);
        if (m_isWrapping) {
            std::copy_n(cells + size - m_haloColumnCount, m_haloColumnCount,
                        bytes - m_haloColumnCount);
            std::copy_n(cells, m_haloColumnCount, bytes + size);
        }
    }
    m_kernels.transposePlanes(m_states, m_stride, m_planeByteCount, laneCount);
}

void BitSlicedTile::writeGrid(CellState *grid)
{
    m_kernels.transposePlanes(m_states, m_stride, m_planeByteCount, m_compiledRules.stateBitWidth);
    for (int row = m_bounds.firstRow; row < m_bounds.endRow; ++row)
        std::copy_n(getRowBytes(row), m_bounds.size, grid + qsizetype{row} * m_bounds.size);
}

template <typename PrepareCallback>
void BitSlicedTile::runNetlist(const Netlist &netlist, quint8 *outputs,
                               PrepareCallback prepareSlots)
{
    std::fill_n(m_slots, slotByteCount, 0);
    for (int slot = 0; slot < netlist.slotCount; ++slot)
        m_slotPointers[slot] = m_slots + slot * slotByteCount;
    for (qsizetype offset = 0; offset < m_planeByteCount; offset += slotByteCount) {
        m_slotPointers[CompiledRules::insideSlot] = m_insideMask + offset;
        for (int bit = 0; bit < m_compiledRules.stateBitWidth; ++bit)
            m_slotPointers[CompiledRules::firstStateSlot + bit] =
                m_states + bit * m_stride + offset;
        for (int outputIndex = 0; outputIndex < netlist.outputCount; ++outputIndex)
            m_slotPointers[netlist.inputCount + outputIndex] =
                outputs + outputIndex * m_stride + offset;
        prepareSlots(offset);
        m_kernels.runGates(netlist.gates, m_slotPointers);
    }
}

bool BitSlicedTile::stepCells()
{
    runNetlist(m_compiledRules.speciesMasks, m_speciesMasks, [](qsizetype) {});
    for (int maskIndex = 0; maskIndex < m_compiledRules.speciesMasks.outputCount; ++maskIndex)
        copyLaneBoundaries(m_speciesMasks + maskIndex * m_stride);
    runNetlist(m_compiledRules.nextState, m_nextStates,
               [this](qsizetype offset) { countNeighbors(offset); });
    std::swap(m_states, m_nextStates);
    return hasChanged();
}

/// Copies the last line of the previous lane above each lane's first line, and the first line of
/// the next lane below its last line.
void BitSlicedTile::copyLaneBoundaries(quint8 *plane) const
{
    quint8 *end = plane + m_planeByteCount;
    std::transform(end - m_width, end, plane - m_width,
                   [](quint8 bits) { return static_cast<quint8>(bits << 1); });
    std::transform(plane, plane + m_width, end,
                   [](quint8 bits) { return static_cast<quint8>(bits >> 1); });
}

void BitSlicedTile::countNeighbors(qsizetype offset) const
{
    const int firstCountSlot = CompiledRules::firstStateSlot + m_compiledRules.stateBitWidth;
    for (int maskIndex = 0; maskIndex < m_compiledRules.speciesMasks.outputCount; ++maskIndex) {
        const quint8 *center = m_speciesMasks + maskIndex * m_stride + offset;
        std::array<const quint8 *, 9> addends{};
        for (int neighborIndex = 0; neighborIndex < 9; ++neighborIndex) {
            const Position neighborOffset = NeighborhoodDiagram::getOffset(neighborIndex);
            addends[neighborIndex] = m_options.neighborhood[neighborIndex]
                                         ? center + neighborOffset.toIndex(m_width)
                                         : m_slotPointers.front();
        }
        m_kernels.addNineSlots(
            addends,
            m_slotPointers[firstCountSlot + maskIndex * CompiledRules::neighborCountBitWidth]);
    }
}

bool BitSlicedTile::hasChanged() const
{
    for (int line = 0; line < m_linesPerLane; ++line) {
        quint8 changedLanes = 0;
        for (int bit = 0; bit < m_compiledRules.stateBitWidth; ++bit) {
            const qsizetype firstOffset =
                bit * m_stride + qsizetype{line} * m_width + m_haloColumnCount;
            for (qsizetype offset = firstOffset; offset < firstOffset + m_bounds.size; ++offset)
                changedLanes |= m_states[offset] ^ m_nextStates[offset];
        }
        if ((changedLanes & computeLaneMask(line, m_bounds.firstRow, m_bounds.endRow)) != 0)
            return true;
    }
    return false;
}

} // namespace meadow
