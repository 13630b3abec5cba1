#pragma once

#include "model/core/progress_reporter.h"

#include <functional>

namespace meadow {

/// Calls `processIndex` for each index from 0 to `count` - 1, on the calling thread and on idle
/// pool threads, and returns when all calls have finished. The first exception cancels the
/// remaining calls and is rethrown.
void parallelFor(int count, const std::function<void(int)> &processIndex);

/// Overload for long-running calls. `progress` receives the number of completed calls, from one
/// thread at a time. Each call receives a separate ProgressReporter that only signals cancellation.
void parallelFor(int count, const std::function<void(int, const ProgressReporter &)> &processIndex,
                 const ProgressReporter &progress);

} // namespace meadow
