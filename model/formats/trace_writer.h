#pragma once

#include "model/io/buffered_writer.h"
#include "model/simulation/transition.h"

namespace meadow {

/// Writes the header of a trace. A trace has one line per tic, with numbers that round-trip
/// exactly. docs/formats.md lists the columns.
void writeTraceHeader(BufferedWriter &out);
/// `reportProgress` is called for each tic and may throw to cancel.
void writeTrace(BufferedWriter &out, const Transition &transition,
                const std::function<void()> &reportProgress);

} // namespace meadow
