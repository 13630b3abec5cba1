#pragma once

#include "model/analysis/finding.h"

namespace meadow {

/// Counts the occurrences of an error, and keeps the earliest location.
struct OccurrenceCounter
{
    void addOccurrences(const CellLocation &location, int occurrenceCount = 1)
    {
        count += occurrenceCount;
        firstLocation = firstLocation ? std::min(*firstLocation, location) : location;
    }

    int count = 0;
    std::optional<CellLocation> firstLocation;
};

} // namespace meadow
