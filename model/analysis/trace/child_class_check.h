#pragma once

#include "model/analysis/trace/trace_name_resolver.h"

namespace meadow {

/// A class whose children are instances of a different class.
struct ChildClassMismatch
{
    const TraceRecord *firstBirth = nullptr;
    int childClassIndex = 0; ///< An index into Trace::stringTable.
    int birthCount = 0;
};

/// Returns the classes in `trace` whose children have a different class. A trace does not record a
/// child's class at birth, so the class is read from the child's first tic.
std::vector<ChildClassMismatch> findChildClassMismatches(const Trace &trace);

} // namespace meadow
