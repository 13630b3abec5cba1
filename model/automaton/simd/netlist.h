#pragma once

#include <array>
#include <vector>

namespace meadow {

/// One bitwise operation on numbered slots.
struct Gate
{
    enum class Type {
        Not,
        And,
        AndNot, ///< a & ~b for operands a and b.
        Or,
        Xor,
        MajorityNot ///< The majority of a, b and ~c for operands a, b and c.
    };

    Type type = Type::Not;
    std::array<int, 3> operands{};
    int destination = 0;
};

/// Gates in execution order. The slots are the inputs, then the outputs, then temporaries. Input 0
/// must contain zeros.
struct Netlist
{
    std::vector<Gate> gates;
    int inputCount = 0;
    int outputCount = 0;
    int slotCount = 0;
};

} // namespace meadow
