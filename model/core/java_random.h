#pragma once

#include <QtGlobal>

#include <limits>

namespace meadow {

/// Bit-exact implementation of the generator that the java.util.Random documentation specifies.
class JavaRandom
{
public:
    JavaRandom()
        : JavaRandom(0)
    {
    }

    explicit JavaRandom(qint64 seed)
        : m_state((static_cast<quint64>(seed) ^ multiplier) << unusedBitCount)
    {
    }

    double nextDouble()
    {
        const qint64 highBits = nextBits(26);
        return static_cast<double>((highBits << 27) + nextBits(27)) * 0x1p-53;
    }

    float nextFloat() { return static_cast<float>(nextBits(24)) * 0x1p-24F; }

    /// Returns a value from 0 to `bound` - 1. `bound` must be positive.
    int nextInt(int bound)
    {
        if ((bound & (bound - 1)) == 0)
            return static_cast<int>((qint64{bound} * nextBits(31)) >> 31);
        // Rejects values in the last, incomplete block of `bound` values, which would cause modulo
        // bias.
        while (true) {
            const int bits = nextBits(31);
            const int value = bits % bound;
            if (bits - value <= std::numeric_limits<int>::max() - (bound - 1))
                return value;
        }
    }

    /// Advances the state by `drawCount` calls of nextFloat(). One nextDouble() equals two such
    /// calls.
    void skip(quint64 drawCount)
    {
        for (quint64 factor = multiplier, addend = increment; drawCount > 0; drawCount /= 2) {
            if (drawCount % 2 == 1)
                m_state = m_state * factor + addend;
            addend *= factor + 1;
            factor *= factor;
        }
    }

    bool operator==(const JavaRandom &) const = default;

private:
    static constexpr quint64 multiplier = 0x5DEECE66D;
    /// Java's 48-bit state is stored in the high bits of m_state, so overflow truncates it without
    /// a mask.
    static constexpr int unusedBitCount = 16;
    static constexpr quint64 increment = quint64{11} << unusedBitCount;

    int nextBits(int bitCount)
    {
        m_state = m_state * multiplier + increment;
        return static_cast<int>(m_state >> (64 - bitCount));
    }

    quint64 m_state;
};

} // namespace meadow
