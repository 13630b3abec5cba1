#pragma once

#include "model/analysis/analysis_report.h"
#include "model/analysis/trace/trace_name_resolver.h"

namespace meadow {

/// Returns the findings for `probe`, the details of `trace`: failed calls, and constructors that
/// discard their argument. Failures of one method with one cause are merged into one finding.
QList<Finding> listProbeFindings(const Trace &trace, const ProbeDetails &probe,
                                 const TraceNameResolver &nameResolver,
                                 const std::shared_ptr<const HugLifeRuleSet> &rules);

/// Returns a message with the number of calls, neighborhoods and energies that the probe in `trace`
/// covered.
QString describeProbeCoverage(const Trace &trace);

} // namespace meadow
