#include "model/formats/text_exporter.h"

#include "model/formats/population_csv_writer.h"
#include "model/formats/trace_writer.h"
#include "model/formats/transcript_writer.h"

#include <QBuffer>

namespace meadow {

int TextExporter::getStartCycle() const
{
    return needsTransitions() ? std::max(0, firstCycle - 1) : firstCycle;
}

void TextExporter::writeRun(std::shared_ptr<SimulationState> state, QIODevice &device,
                            const ProgressReporter &progress) const
{
    state->stepToCycle(getStartCycle());
    BufferedWriter out(device);
    int cycle = firstCycle;
    const auto reportProgress = [&] {
        progress.reportProgress(cycle - firstCycle, lastCycle - firstCycle + 1);
    };
    TranscriptWriter transcriptWriter(out, includesAttributes, reportProgress);
    if (format == Format::Populations)
        writePopulationHeader(out, state->getRules());
    else if (format == Format::Trace)
        writeTraceHeader(out);
    else if (const RuleSet::Metadata &metadata = state->getRules().getMetadata();
             format == Format::Annotated && metadata.isModified)
        out << ";; CHANGED RULES \"" << metadata.name << "\": this is not the reference output.\n";

    std::shared_ptr<const SimulationState> currentState = state;
    for (; cycle <= lastCycle; ++cycle) {
        reportProgress();
        if (needsTransitions()) {
            const auto transition =
                cycle == 0 ? currentState->makeInitialTransition()
                           : currentState->computeNextTransition(SimulationTime::completeCycle);
            if (format == Format::Annotated)
                transcriptWriter.writeAnnotated(*transition);
            else
                writeTrace(out, *transition, reportProgress);
            currentState = transition->getSharedCurrentState();
            continue;
        }
        state->stepToCycle(cycle);
        if (format == Format::Populations)
            writePopulationRow(out, *state);
        else
            transcriptWriter.writeCycle(*state);
    }
    out.flushBuffer();
}

void TextExporter::writeRun(Timeline &timeline, QIODevice &device,
                            const ProgressReporter &progress) const
{
    writeRun(timeline.computeState(getStartCycle(), progress), device, progress);
}

TextExporter::Preview TextExporter::makePreview(Timeline &timeline, qsizetype maxByteCount,
                                                const ProgressReporter &progress) const
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    try {
        writeRun(timeline, buffer, ProgressReporter([&](double) {
                     progress.reportProgress(0, 1);
                     return buffer.size() <= maxByteCount;
                 }));
    } catch (const CancelledException &) {
        if (buffer.size() <= maxByteCount)
            throw;
    }
    const QByteArray &bytes = buffer.data();
    const bool isComplete = bytes.size() <= maxByteCount;
    return {QString::fromUtf8(
                isComplete ? bytes : bytes.first(bytes.lastIndexOf('\n', maxByteCount - 1) + 1)),
            isComplete};
}

} // namespace meadow
