#include "model/analysis/trace/trace_analyzer.h"

#include "model/analysis/trace/edition_selection.h"
#include "model/core/terminal_text.h"
#include "model/formats/probe_reader.h"

namespace meadow {

namespace {

Trace readOutputTrace(const OutputReader &reader)
{
    const ProgramOutput &output = reader.getOutput();
    auto trace = reader.parseOutput<Trace>([&](LineReader &input) {
        if (output.isProbe)
            return readProbeReport(input);
        if (const QString head = input.peekText(); !isTraceText(head) && head.contains(u"Cycle = "))
            input.throwError(TraceAnalyzer::tr(
                "This is a transcript. HugLife is checked from traces, which \"meadow-cli tracer\" helps to make."));
        return readTrace(input);
    });
    trace.requiresAllSpecies = output.isRequiredRun;
    if (!output.caughtException.isEmpty())
        trace.warnings += describeCaughtException(output.caughtException);
    for (TraceRecord &record : output.isTransient ? trace.records : std::span<TraceRecord>())
        record.lineNumber = 0;
    return trace;
}

} // namespace

AnalysisReport TraceAnalyzer::analyzeOutputs(std::span<const OutputReader> readers,
                                             const ProgressReporter &progress) const
{
    std::vector<Trace> traces;
    for (const OutputReader &reader : readers) {
        progress.reportProgress(std::ssize(traces), std::ssize(readers));
        traces.push_back(readOutputTrace(reader));
    }
    return validateAcrossEditions(
        traces, m_rules || readers.empty() ? m_rules : readers.front().getOutput().labEdition,
        progress);
}

// A student's creatures use their own random number generator, so their runs are not reproducible
// and there is no suite.

QList<RunParameters> TraceAnalyzer::generateSuite(const QString & /*key*/,
                                                  const ProgressReporter & /*progress*/) const
{
    return {};
}

CoverageGaps TraceAnalyzer::findSuiteGaps(const QList<RunParameters> & /*runs*/) const
{
    return {};
}

std::optional<RunParameters>
TraceAnalyzer::findCounterexample(const AnalysisReport & /*report*/,
                                  const ProgressReporter & /*progress*/) const
{
    return std::nullopt;
}

} // namespace meadow
