#pragma once

#include <QVarLengthArray>

namespace meadow {

/// A QVarLengthArray without move assignment, since in Qt 6.4 move assignment leaks the target's
/// heap buffer.
template <typename Item, qsizetype InlineCapacity>
struct SmallVector : QVarLengthArray<Item, InlineCapacity>
{
    using QVarLengthArray<Item, InlineCapacity>::QVarLengthArray;

    SmallVector() = default;
    SmallVector(const SmallVector &) = default;
    SmallVector(SmallVector &&) noexcept = default;
    SmallVector &operator=(const SmallVector &) = default;
};

} // namespace meadow
