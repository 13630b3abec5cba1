#include "model/analysis/transcript/transcript_analyzer.h"

#include "model/analysis/inference/counterexample.h"
#include "model/analysis/suite/suite_coverage.h"
#include "model/analysis/suite/test_suite_generator.h"
#include "model/analysis/transcript/streaming_compare.h"
#include "model/analysis/transcript/transcript_alignment.h"
#include "model/analysis/transcript/transcript_diagnosis.h"
#include "model/builtin/edition.h"
#include "model/formats/transcript/transcript_reader.h"

namespace meadow {

namespace {

struct NamedTranscript
{
    bool matchesExpectedStart(const NamedTranscript &other) const
    {
        return other.runParameters && !transcript.grids.empty()
               && transcript.grids.front().symbols == other.startSymbols;
    }

    Transcript transcript;
    std::optional<RunParameters> runParameters;
    QByteArray startSymbols; ///< The expected initial grid for `runParameters`.
};

/// Swaps the run parameters of two transcripts that each begin with the other's initial grid. This
/// pattern indicates swapped file names, not a program defect.
void swapMisnamedTranscripts(std::vector<NamedTranscript> &transcripts)
{
    for (NamedTranscript &first : transcripts) {
        const auto second = std::ranges::find_if(transcripts, [&](const NamedTranscript &other) {
            return first.startSymbols != other.startSymbols && first.matchesExpectedStart(other)
                   && other.matchesExpectedStart(first);
        });
        if (second == transcripts.end())
            continue;
        std::swap(first.runParameters, second->runParameters);
        std::swap(first.startSymbols, second->startSymbols);
        first.transcript.formatErrors +=
            {.id = FindingId::FileNamesSwapped,
             .arguments = {
                 {Argument::Files, QStringList{first.transcript.name, second->transcript.name}}}};
    }
}

NamedTranscript readNamedTranscript(const OutputReader &reader,
                                    const std::shared_ptr<const AutomatonRuleSet> &rules)
{
    const ProgramOutput &output = reader.getOutput();
    NamedTranscript result{.runParameters = output.findRunParameters()};
    std::shared_ptr<SimulationState> startState;
    if (output.initialState)
        startState = RunConfig{rules, output.initialState->size, 0, 0, output.initialState}
                         .makeInitialState();
    else if (result.runParameters)
        startState = RunConfig{rules, result.runParameters->size, 0, result.runParameters->seed}
                         .makeInitialState();
    result.transcript = reader.parseOutput<Transcript>([&](LineReader &input) {
        return readTranscript(input, *rules, startState.get(), getEdition(*rules).usesSpacedLayout);
    });
    if (!output.caughtException.isEmpty() && !result.transcript.caughtException)
        result.transcript.caughtException =
            TextDiagnostic{FindingId::TranscriptException, output.caughtException};
    if (startState)
        copyAllSymbols(*startState, result.startSymbols);
    return result;
}

} // namespace

AnalysisReport TranscriptAnalyzer::analyzeOutputs(std::span<const OutputReader> readers,
                                                  const ProgressReporter &progress) const
{
    QList<ProgramOutput> outputs;
    for (const OutputReader &reader : readers)
        outputs += reader.getOutput();
    if (const std::optional<AnalysisReport> report = matchLongOutputs(outputs, m_rules, progress))
        return *report;

    std::vector<NamedTranscript> transcripts;
    for (const OutputReader &reader : readers) {
        progress.reportProgress(std::ssize(transcripts), outputs.size());
        transcripts.push_back(readNamedTranscript(reader, m_rules));
    }
    swapMisnamedTranscripts(transcripts);
    std::vector<std::shared_ptr<const AlignedTranscript>> runs;
    for (qsizetype index = 0; index < outputs.size(); ++index) {
        const ProgramOutput &output = outputs.at(index);
        runs.push_back(alignTranscript(
            m_rules, std::move(transcripts[index].transcript),
            {transcripts[index].runParameters, output.initialState, output.cycleCount}, progress));
    }
    return analyzeTranscripts(std::move(runs), m_rules, progress);
}

QList<RunParameters> TranscriptAnalyzer::generateSuite(const QString &key,
                                                       const ProgressReporter &progress) const
{
    return generateTestSuite(m_rules, key, progress);
}

CoverageGaps TranscriptAnalyzer::findSuiteGaps(const QList<RunParameters> &runs) const
{
    return findCoverageGaps(m_rules, runs);
}

std::optional<RunParameters>
TranscriptAnalyzer::findCounterexample(const AnalysisReport &report,
                                       const ProgressReporter &progress) const
{
    if (!report.isExplained || report.rootErrorCount == 0)
        return std::nullopt;
    return findMinimalCounterexample(m_rules, report.studentRules, seedsPerCounterexampleSearch,
                                     progress);
}

} // namespace meadow
