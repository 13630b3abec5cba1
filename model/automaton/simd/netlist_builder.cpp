#include "model/automaton/simd/netlist_builder.h"

#include <algorithm>
#include <ranges>

namespace meadow {

namespace {

NetlistBuilder::Wire getBusBit(const NetlistBuilder::Bus &bus, size_t bitIndex)
{
    return bitIndex < bus.size() ? bus[bitIndex] : NetlistBuilder::Wire();
}

} // namespace

NetlistBuilder::Bus NetlistBuilder::makeConstantBus(quint64 value)
{
    Bus bus;
    for (; value > 0; value /= 2)
        bus.push_back(makeConstantWire(value % 2 == 1));
    return bus;
}

NetlistBuilder::Bus NetlistBuilder::addInput(int bitCount)
{
    Bus bus(bitCount);
    for (Wire &bit : bus)
        bit.node = m_inputNodes.emplace_back(m_nodeCount++);
    return bus;
}

NetlistBuilder::Wire NetlistBuilder::makeGate(Gate::Type type, std::array<int, 3> nodes)
{
    const auto [it, isNew] = m_nodeByGate.try_emplace({type, nodes}, m_nodeCount);
    if (isNew)
        m_gates.push_back({type, nodes, m_nodeCount++});
    return {it->second};
}

NetlistBuilder::Wire NetlistBuilder::makeAnd(Wire first, Wire second)
{
    ++m_gateRequestCount;
    if (second < first)
        std::swap(first, second);
    if (first == makeConstantWire(true) || first == second)
        return second;
    if (first == makeConstantWire(false) || first == !second)
        return makeConstantWire(false);
    if (first.isInverted && second.isInverted)
        return !makeGate(Gate::Type::Or, {first.node, second.node});
    if (first.isInverted)
        std::swap(first, second);
    return makeGate(second.isInverted ? Gate::Type::AndNot : Gate::Type::And,
                    {first.node, second.node});
}

NetlistBuilder::Wire NetlistBuilder::makeXor(Wire first, Wire second)
{
    const auto [low, high] = std::minmax(first.node, second.node);
    const bool isInverted = first.isInverted != second.isInverted;
    if (low == high)
        return makeConstantWire(isInverted);
    return {low == 0 ? high : makeGate(Gate::Type::Xor, {low, high}).node, isInverted};
}

NetlistBuilder::Wire NetlistBuilder::makeMajority(std::array<Wire, 3> wires)
{
    ++m_gateRequestCount;
    std::ranges::sort(wires);
    const auto [first, second, third] = wires;
    if (first.node == 0)
        return first.isInverted ? makeOr(second, third) : makeAnd(second, third);
    const auto invertedCount = std::ranges::count(wires, true, &Wire::isInverted);
    if (invertedCount > 1)
        return !makeMajority({!first, !second, !third});
    if (invertedCount == 0)
        return makeOr(makeAnd(first, second), makeAnd(third, makeXor(first, second)));
    std::ranges::sort(wires, {}, &Wire::isInverted);
    return makeGate(Gate::Type::MajorityNot, {wires[0].node, wires[1].node, wires[2].node});
}

NetlistBuilder::Bus NetlistBuilder::makeAdder(const Bus &first, const Bus &second)
{
    Bus sum;
    Wire carry;
    for (size_t bitIndex = 0; bitIndex < std::max(first.size(), second.size()); ++bitIndex) {
        sum.push_back(
            makeXor(makeXor(getBusBit(first, bitIndex), getBusBit(second, bitIndex)), carry));
        carry = makeMajority({getBusBit(first, bitIndex), getBusBit(second, bitIndex), carry});
    }
    if (carry != makeConstantWire(false))
        sum.push_back(carry);
    return sum;
}

NetlistBuilder::Bus NetlistBuilder::makeMultiplier(Bus bus, quint64 factor)
{
    Bus product;
    for (; factor > 0; factor /= 2) {
        if (factor % 2 == 1)
            product = makeAdder(product, bus);
        bus.insert(bus.begin(), makeConstantWire(false));
    }
    return product;
}

NetlistBuilder::Wire NetlistBuilder::makeGreaterThan(const Bus &first, const Bus &second,
                                                     bool isInclusive)
{
    Wire result = makeConstantWire(isInclusive);
    for (size_t bitIndex = 0; bitIndex < std::max(first.size(), second.size()); ++bitIndex)
        result = makeMajority({getBusBit(first, bitIndex), !getBusBit(second, bitIndex), result});
    return result;
}

// Slots are allocated in reverse gate order, so the first use of a node encountered is its last
// use.
Netlist NetlistBuilder::buildNetlist(const std::vector<Wire> &outputs) const
{
    constexpr int noSlot = -1;
    Netlist netlist{.inputCount = static_cast<int>(m_inputNodes.size()),
                    .outputCount = static_cast<int>(outputs.size())};
    std::vector<int> slotByNode(m_nodeCount, noSlot);
    for (const int node : m_inputNodes)
        slotByNode[node] = netlist.slotCount++;
    netlist.slotCount += netlist.outputCount;

    std::vector<int> freeSlots;
    const auto appendGate = [&](Gate gate, int slot) {
        gate.destination = slot;
        for (int &node : gate.operands) {
            if (slotByNode[node] == noSlot) {
                if (freeSlots.empty())
                    freeSlots.push_back(netlist.slotCount++);
                slotByNode[node] = freeSlots.back();
                freeSlots.pop_back();
            }
            node = slotByNode[node];
        }
        netlist.gates.push_back(gate);
    };

    for (int slot = netlist.inputCount; const Wire output : outputs) {
        if (!output.isInverted && slotByNode[output.node] == noSlot)
            slotByNode[output.node] = slot++;
        else
            appendGate({output.isInverted ? Gate::Type::Not : Gate::Type::Or, {output.node}},
                       slot++);
    }
    for (const Gate &gate : m_gates | std::views::reverse) {
        const int slot = slotByNode[gate.destination];
        if (slot >= netlist.inputCount + netlist.outputCount)
            freeSlots.push_back(slot);
        if (slot != noSlot)
            appendGate(gate, slot);
    }
    std::ranges::reverse(netlist.gates);
    return netlist;
}

} // namespace meadow
