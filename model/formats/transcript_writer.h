#pragma once

#include "model/io/buffered_writer.h"
#include "model/simulation/transition.h"

namespace meadow {

/// Writes cycles in the handout's format. The output is never translated.
class TranscriptWriter
{
public:
    /// If `includesAttributes`, cells are separated by spaces and each animal has its age.
    /// `reportProgress` is called repeatedly within a cycle and may throw to cancel.
    TranscriptWriter(BufferedWriter &out, bool includesAttributes,
                     std::function<void()> reportProgress);

    void writeCycle(const SimulationState &state);
    /// Writes the rows of `state` without a header.
    void writeGrid(const SimulationState &state);
    void writeAnnotated(const Transition &transition);

private:
    void writeHeader(const SimulationState &state);
    /// Writes `row` of `state` without a newline. If attributes are included and `isPadded` is
    /// true, pads the row to the grid's width.
    void writeRow(const SimulationState &state, int row, bool isPadded);

    BufferedWriter &m_out;
    bool m_includesAttributes;
    std::function<void()> m_reportProgress;
    bool m_isFirstCycle = true;
    int m_cellWidth = 1;
};

} // namespace meadow
