#include "model/automaton/simd/simd_kernels.h"

#include <algorithm>

// Highway compiles this file once per instruction set. Sizeless vectors cannot be struct members,
// so those instruction sets are disabled.
// clang-format off
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "model/automaton/simd/simd_kernels.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>
// clang-format on

HWY_BEFORE_NAMESPACE();
namespace meadow::HWY_NAMESPACE {

namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Bytes = hn::CappedTag<quint8, SimdKernels::alignment>;
using SignedBytes = hn::RebindToSigned<Bytes>;
using Vector = hn::Vec<Bytes>;

constexpr size_t laneCount = hn::MaxLanes(Bytes());
constexpr size_t slotByteCount = SimdKernels::slotByteCount;

template <typename Operation, typename... Slots>
HWY_INLINE void fillSlot(quint8 *destination, Operation operation, Slots... sources)
{
    HWY_UNROLL(16)
    for (size_t offset = 0; offset < slotByteCount; offset += laneCount)
        hn::Store(operation(hn::Load(Bytes(), sources + offset)...), Bytes(), destination + offset);
}

void runGates(std::span<const Gate> gates, std::span<quint8 *const> slotPointers)
{
    for (const Gate &gate : gates) {
        quint8 *destination = slotPointers[gate.destination];
        const quint8 *first = slotPointers[gate.operands[0]];
        const quint8 *second = slotPointers[gate.operands[1]];
        switch (gate.type) {
        case Gate::Type::Not:
            fillSlot(destination, [](Vector a) HWY_ATTR { return hn::Not(a); }, first);
            break;
        case Gate::Type::And:
            fillSlot(
                destination, [](Vector a, Vector b) HWY_ATTR { return hn::And(a, b); }, first,
                second);
            break;
        case Gate::Type::AndNot:
            fillSlot(
                destination, [](Vector a, Vector b) HWY_ATTR { return hn::AndNot(b, a); }, first,
                second);
            break;
        case Gate::Type::Or:
            fillSlot(
                destination, [](Vector a, Vector b) HWY_ATTR { return hn::Or(a, b); }, first,
                second);
            break;
        case Gate::Type::Xor:
            fillSlot(
                destination, [](Vector a, Vector b) HWY_ATTR { return hn::Xor(a, b); }, first,
                second);
            break;
        case Gate::Type::MajorityNot:
            fillSlot(
                destination,
                [](Vector a, Vector b, Vector c)
                    HWY_ATTR { return hn::Or(hn::And(a, b), hn::AndNot(c, hn::Or(a, b))); },
                first, second, slotPointers[gate.operands[2]]);
            break;
        }
    }
}

struct AdderResult
{
    Vector sum;
    Vector carry;
};

HWY_INLINE AdderResult addBits(Vector a, Vector b, Vector c = hn::Zero(Bytes()))
{
    const Vector parity = hn::Xor(a, b);
    return {hn::Xor(parity, c), hn::Or(hn::And(a, b), hn::And(parity, c))};
}

void addNineSlots(const std::array<const quint8 *, 9> &addends, quint8 *sum)
{
    // Copies `addends` to a local array, so that the compiler need not reload the pointers after
    // each store.
    const std::array sources = addends;
    for (size_t offset = 0; offset < slotByteCount; offset += laneCount) {
        const auto addThreeSlots = [&](size_t first) HWY_ATTR {
            return addBits(hn::LoadU(Bytes(), sources[first] + offset),
                           hn::LoadU(Bytes(), sources[first + 1] + offset),
                           hn::LoadU(Bytes(), sources[first + 2] + offset));
        };
        const AdderResult top = addThreeSlots(0);
        const AdderResult middle = addThreeSlots(3);
        const AdderResult bottom = addThreeSlots(6);
        const AdderResult ones = addBits(top.sum, middle.sum, bottom.sum);
        const AdderResult carries = addBits(top.carry, middle.carry, bottom.carry);
        const AdderResult twos = addBits(carries.sum, ones.carry);
        const AdderResult fours = addBits(carries.carry, twos.carry);
        hn::Store(ones.sum, Bytes(), sum + offset);
        hn::Store(twos.sum, Bytes(), sum + slotByteCount + offset);
        hn::Store(fours.sum, Bytes(), sum + 2 * slotByteCount + offset);
        hn::Store(fours.carry, Bytes(), sum + 3 * slotByteCount + offset);
    }
}

/// Transposes each 2x2 group of `Side` x `Side` bit blocks. `lowMask` selects the bits of the first
/// block in each pair.
template <int Side>
HWY_INLINE void swapBlocks(std::array<Vector, 8> &rows, quint8 lowMask)
{
    HWY_UNROLL(8)
    for (int row = 0; row < 8; ++row) {
        if ((row & Side) != 0)
            continue;
        const Vector difference = hn::And(
            hn::Xor(hn::ShiftRight<Side>(rows[row]), rows[row | Side]), hn::Set(Bytes(), lowMask));
        rows[row | Side] = hn::Xor(rows[row | Side], difference);
        rows[row] = hn::Xor(rows[row], hn::ShiftLeft<Side>(difference));
    }
}

void transposePlanes(quint8 *planes, qsizetype stride, qsizetype length, int filledPlaneCount)
{
    for (const quint8 *end = planes + length; planes < end; planes += laneCount) {
        std::array<Vector, 8> rows{};
        HWY_UNROLL(8)
        for (int row = 0; row < 8; ++row)
            rows[row] = row < filledPlaneCount ? hn::Load(Bytes(), planes + row * stride)
                                               : hn::Zero(Bytes());
        swapBlocks<4>(rows, 0x0F);
        swapBlocks<2>(rows, 0x33);
        swapBlocks<1>(rows, 0x55);
        HWY_UNROLL(8)
        for (int row = 0; row < 8; ++row)
            hn::Store(rows[row], Bytes(), planes + row * stride);
    }
}

/// Tests `range` with one addition and one signed comparison, which every instruction set supports.
HWY_INLINE auto isOutside(Vector values, StateRange range)
{
    const Vector shifted =
        hn::Add(values, hn::Set(Bytes(), static_cast<quint8>(0x80 - range.first)));
    return hn::RebindMask(Bytes(),
                          hn::Gt(hn::BitCast(SignedBytes(), shifted),
                                 hn::Set(SignedBytes(), static_cast<qint8>(range.span - 0x80))));
}

void mapStatesToSymbols(std::span<const CellState> cells,
                        std::span<const std::pair<StateRange, char>> symbols, char *text)
{
    auto *bytes = reinterpret_cast<quint8 *>(text);
    if (cells.size() < laneCount) {
        for (const CellState state : cells)
            *text++ = std::ranges::find_if(symbols, [=](const auto &entry) {
                          return static_cast<quint8>(state - entry.first.first) <= entry.first.span;
                      })->second;
        return;
    }
    for (size_t nextOffset = 0; nextOffset < cells.size(); nextOffset += laneCount) {
        // The last vector may overlap the preceding vector.
        const size_t offset = std::min(nextOffset, cells.size() - laneCount);
        const Vector states = hn::LoadU(Bytes(), &cells[offset]);
        Vector mappedSymbols = states;
        for (const auto &[range, symbol] : symbols)
            mappedSymbols = hn::IfThenElse(isOutside(states, range), mappedSymbols,
                                           hn::Set(Bytes(), static_cast<quint8>(symbol)));
        hn::StoreU(mappedSymbols, Bytes(), bytes + offset);
    }
}

int countInRange(std::span<const CellState> cells, StateRange states)
{
    size_t outsideCount = 0;
    size_t offset = 0;
    for (; offset + laneCount <= cells.size(); offset += laneCount)
        outsideCount +=
            hn::CountTrue(Bytes(), isOutside(hn::LoadU(Bytes(), &cells[offset]), states));
    for (const CellState state : cells.subspan(offset))
        outsideCount += static_cast<quint8>(state - states.first) > states.span ? 1 : 0;
    return static_cast<int>(cells.size() - outsideCount);
}

} // namespace

} // namespace meadow::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace meadow {

// Highway's dynamic dispatch would require its library, which spends 3 ms calibrating a timer on
// every load.
const std::vector<SimdKernels> &getSimdKernels()
{
    static const std::vector<SimdKernels> supportedKernels = [] {
        std::vector<SimdKernels> kernels;
#define MEADOW_KERNELS(set)                                                                        \
    SimdKernels                                                                                    \
    {                                                                                              \
        HWY_STR(set), set::runGates, set::addNineSlots, set::transposePlanes, set::countInRange,   \
            set::mapStatesToSymbols                                                                \
    }
#if HWY_ARCH_X86_64 && defined(__GNUC__)
#if HWY_TARGETS & HWY_AVX3
        if (__builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq")
            && __builtin_cpu_supports("avx512vl"))
            kernels.push_back(MEADOW_KERNELS(N_AVX3));
#endif
#if HWY_TARGETS & HWY_AVX2
        if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2")
            && __builtin_cpu_supports("fma"))
            kernels.push_back(MEADOW_KERNELS(N_AVX2));
#endif
#if HWY_TARGETS & HWY_SSSE3
        if (__builtin_cpu_supports("ssse3"))
            kernels.push_back(MEADOW_KERNELS(N_SSSE3));
#endif
#endif
        kernels.push_back(MEADOW_KERNELS(HWY_NAMESPACE));
        return kernels;
    }();
    return supportedKernels;
}

} // namespace meadow
#endif
