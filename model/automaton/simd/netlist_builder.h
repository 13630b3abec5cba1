#pragma once

#include "model/automaton/simd/netlist.h"

#include <QtGlobal>

#include <map>

namespace meadow {

/// Builds logic and arithmetic from gates, with constant folding and common subexpression
/// elimination.
class NetlistBuilder
{
public:
    /// One bit; the default value is constant zero.
    struct Wire
    {
        int node = 0;
        bool isInverted = false;

        Wire operator!() const { return {node, !isInverted}; }
        auto operator<=>(const Wire &) const = default;
    };
    /// An unsigned integer, least significant bit first.
    using Bus = std::vector<Wire>;

    static Wire makeConstantWire(bool value) { return {0, value}; }
    static Bus makeConstantBus(quint64 value);
    /// Appends `bitCount` inputs and returns them as a bus.
    Bus addInput(int bitCount);

    Wire makeAnd(Wire first, Wire second);
    Wire makeOr(Wire first, Wire second) { return !makeAnd(!first, !second); }

    Bus makeAdder(const Bus &first, const Bus &second);
    Bus makeMultiplier(Bus bus, quint64 factor);
    Wire makeGreaterThan(const Bus &first, const Bus &second, bool isInclusive = false);

    /// Returns the approximate number of gates requested, including those that were optimized away.
    int getGateRequestCount() const { return m_gateRequestCount; }
    /// Returns the netlist for `outputs`, omitting gates that no output depends on.
    Netlist buildNetlist(const std::vector<Wire> &outputs) const;

private:
    Wire makeXor(Wire first, Wire second);
    Wire makeMajority(std::array<Wire, 3> wires);
    Wire makeGate(Gate::Type type, std::array<int, 3> nodes);

    std::vector<int> m_inputNodes{Wire().node}; ///< The first node is the constant zero.
    /// Operands are node indices until buildNetlist() assigns slots.
    std::vector<Gate> m_gates;
    std::map<std::pair<Gate::Type, std::array<int, 3>>, int> m_nodeByGate;
    int m_nodeCount = 1;
    int m_gateRequestCount = 0;
};

} // namespace meadow
