#pragma once

#include "model/simulation/timeline.h"
#include "views/export/renderable.h"

namespace meadow {

/// Exports a looping animated GIF with one frame per cycle.
struct GifExporter
{
    /// Writes the GIF of `timeline` to `device`. Throws UserError if encoding or writing fails.
    void writeGif(Timeline &timeline, QIODevice &device, const ProgressReporter &progress) const;
    static Renderable makeFrame(const std::shared_ptr<const SimulationState> &state,
                                const GridStyle &style);

    GridStyle style;
    int firstCycle = 0;
    int lastCycle = 0;
    double cyclesPerSecond = 2;
};

} // namespace meadow
