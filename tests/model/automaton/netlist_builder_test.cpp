#include "model/automaton/simd/netlist_builder.h"
#include "tests/support/generators.h"
#include "tests/support/test_registry.h"

#include <rapidcheck.h>

namespace meadow::test {

class NetlistBuilderTest : public QObject
{
    Q_OBJECT

    /// `inputBits` and the result hold one wire per bit, least significant first.
    static quint64 evaluateNetlist(const Netlist &netlist, quint64 inputBits)
    {
        std::vector<bool> values(netlist.slotCount);
        for (int inputIndex = 1; inputIndex < netlist.inputCount; ++inputIndex)
            values[inputIndex] = (inputBits >> (inputIndex - 1) & 1) == 1;
        for (const Gate &gate : netlist.gates) {
            const bool a = values[gate.operands[0]];
            const bool b = values[gate.operands[1]];
            const bool c = values[gate.operands[2]];
            const std::array resultsByGateType{!a,     a && b, a && !b,
                                               a || b, a != b, a == b ? a : !c};
            values[gate.destination] = resultsByGateType.at(static_cast<size_t>(gate.type));
        }
        quint64 outputBits = 0;
        for (int outputIndex = 0; outputIndex < netlist.outputCount; ++outputIndex)
            outputBits |= values[netlist.inputCount + outputIndex] ? quint64{1} << outputIndex : 0;
        return outputBits;
    }

private slots:
    void netlistArithmeticMatchesIntegers()
    {
        QVERIFY(rc::check([] {
            const quint64 factor =
                generateInt(0, 1) == 0 ? generateInt(0, 9) : generateInt(0, 999'999);
            const quint64 addend = generateInt(0, 40);
            NetlistBuilder builder;
            const NetlistBuilder::Bus x = builder.addInput(4);
            const NetlistBuilder::Bus y = builder.addInput(4);
            const NetlistBuilder::Bus left =
                builder.makeAdder(builder.makeMultiplier(x, factor), y);
            const NetlistBuilder::Bus right =
                builder.makeAdder(y, NetlistBuilder::makeConstantBus(addend));
            const Netlist sumNetlist = builder.buildNetlist(left);
            const Netlist comparisonNetlist =
                builder.buildNetlist({builder.makeGreaterThan(left, right),
                                      !builder.makeGreaterThan(left, right, true)});
            for (quint64 packedInputs = 0; packedInputs < 256; ++packedInputs) {
                const quint64 product = packedInputs % 16 * factor;
                RC_ASSERT(evaluateNetlist(sumNetlist, packedInputs) == product + packedInputs / 16);
                RC_ASSERT(evaluateNetlist(comparisonNetlist, packedInputs)
                          == (product > addend ? 1U : 0U) + (product < addend ? 2U : 0U));
            }
        }));
    }

    void outputCanBeInputConstantOrDuplicate()
    {
        NetlistBuilder builder;
        const NetlistBuilder::Bus inputBus = builder.addInput(2);
        const NetlistBuilder::Wire andWire = builder.makeAnd(inputBus[0], inputBus[1]);
        const Netlist netlist = builder.buildNetlist(
            {inputBus[1], NetlistBuilder::makeConstantWire(true),
             NetlistBuilder::makeConstantWire(false), !andWire, andWire, andWire});
        QCOMPARE(evaluateNetlist(netlist, 0b01), 0b001010U);
        QCOMPARE(evaluateNetlist(netlist, 0b11), 0b110011U);
    }

    void duplicateAndDeadGatesAreEliminated()
    {
        NetlistBuilder builder;
        const NetlistBuilder::Bus inputBus = builder.addInput(4);
        builder.makeMultiplier(inputBus, 7);
        const NetlistBuilder::Wire outputWire = builder.makeOr(
            builder.makeAnd(inputBus[0], inputBus[1]), builder.makeAnd(inputBus[1], inputBus[0]));
        QCOMPARE(builder.buildNetlist({outputWire}).gates.size(), 1U);
    }
};

MEADOW_TEST(NetlistBuilderTest)

} // namespace meadow::test

#include "netlist_builder_test.moc"
