#pragma once

#include <memory>

namespace meadow {

class Neighbors;

/// The handout's abstract class, with exactly its two methods.
class Living
{
public:
    virtual ~Living() = default;

    /// Returns the contents of this cell in the next cycle.
    virtual std::unique_ptr<Living> next(const Neighbors &neighbors) const = 0;
    virtual char toChar() const = 0;
};

} // namespace meadow
