#pragma once

#include "model/analysis/analysis_report.h"
#include "model/analysis/trace/trace_name_resolver.h"

namespace meadow {

/// Returns the student's creature and its neighbors at `tic`, with the evaluation of `rules`. If
/// `hasResult` is false, only the inputs of `tic` are used.
TicExample makeTicExample(const Trace &trace, const TraceNameResolver &nameResolver,
                          const TraceRecord &tic,
                          const std::shared_ptr<const HugLifeRuleSet> &rules,
                          bool hasResult = true);

} // namespace meadow
