#pragma once

#include "model/formats/trace_reader.h"

namespace meadow {

/// Reads the report of the harness in resources/harness. Each line has tab-separated fields, of
/// which the first is the class name that the rules give the creature:
///
///     CLASS new      ENERGY NAME RGB
///     CLASS default  ENERGY
///     CLASS mismatch ARGUMENT ACTUAL FIELD
///     CLASS choose   BEFORE NEIGHBORS ACTION DIRECTION AFTER COUNT
///     CLASS call     BEFORE NEIGHBORS METHOD DIRECTION AFTER CHILD_OR_PREY RGB
///     CLASS failure  ENERGY NEIGHBORS METHOD TYPE DETAIL LOCATION
///     CLASS truncated
///     end
///
/// NEIGHBORS is four names separated by commas. Other lines, such as the JVM's warnings, are
/// ignored. The result has Trace::probe set.
Trace readProbeReport(LineReader &input);

} // namespace meadow
