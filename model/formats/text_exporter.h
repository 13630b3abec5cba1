#pragma once

#include "model/simulation/timeline.h"

#include <QIODevice>

namespace meadow {

/// Exports the cycles from `firstCycle` to `lastCycle` of a run as text in `format`.
struct TextExporter
{
    enum class Format { Transcript, Annotated, Populations, Trace };

    Format format = Format::Transcript;
    bool includesAttributes = false; ///< If true, a transcript includes ages or energies.
    int firstCycle = 0;
    int lastCycle = 0;

    bool needsTransitions() const { return format == Format::Annotated || format == Format::Trace; }
    /// Returns the maximum allowed cycle of the `state` passed to writeRun().
    int getStartCycle() const;

    /// Streams the export with memory use independent of the cycle count. Advances `state`.
    void writeRun(std::shared_ptr<SimulationState> state, QIODevice &device,
                  const ProgressReporter &progress = {}) const;
    void writeRun(Timeline &timeline, QIODevice &device,
                  const ProgressReporter &progress = {}) const;

    struct Preview
    {
        QString text;
        bool isComplete = true;
    };
    /// Returns the first complete lines of the export, at most `maxByteCount` bytes in total.
    Preview makePreview(Timeline &timeline, qsizetype maxByteCount,
                        const ProgressReporter &progress = {}) const;
};

} // namespace meadow
