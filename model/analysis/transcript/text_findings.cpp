#include "model/analysis/transcript/text_findings.h"

#include "model/analysis/criteria.h"
#include "model/analysis/program_output.h"
#include "model/core/terminal_text.h"

namespace meadow {

namespace {

class TextFindingReporter
{
    Q_DECLARE_TR_FUNCTIONS(meadow::TextFindingReporter)

public:
    TextFindingReporter(const AlignedTranscript &run, AnalysisReport &report)
        : m_run(run)
        , m_transcript(run.getTranscript())
        , m_runParameters(run.getRunParameters())
        , m_report(report)
    {
    }

    void reportFindings()
    {
        m_report.warnings += m_transcript.warnings;
        reportFailure();
        for (Finding finding : m_run.getAlignment().findings) {
            finding.fileName = m_transcript.name;
            m_report.addFinding(finding);
        }
        if (m_transcript.grids.empty())
            return;
        if (m_run.hasSwappedArguments()) {
            addFinding(Type::Unexplained, {FindingId::ArgumentsSwapped});
        } else {
            reportLength();
            reportSize();
        }
        if (!m_run.isStartKnown())
            m_report.warnings +=
                (m_run.getAlignment().isCycleCountGiven
                     ? tr("%1: The world is not known, so the first grid was taken as given.")
                     : tr("%1: The run is not known, so the start and the number of cycles were not checked."))
                    .arg(m_transcript.name);
        if (!m_runParameters && !m_run.hasCheckedCells() && !m_run.hasLastGridMismatch())
            m_report.addFinding({.id = FindingId::OnlyOneGrid,
                                 .type = Type::Failure,
                                 .fileName = m_transcript.name,
                                 .criterion = criteria::completion,
                                 .isInconclusive = !m_transcript.crash && !m_transcript.failure});
        reportFirstGrid();
        for (const TextDiagnostic &diagnostic : m_transcript.formatErrors)
            addFinding(Type::Format, diagnostic);
    }

private:
    using Type = Finding::Type;

    /// Returns `cause` with its id replaced by `id`, and its original id stored as Argument::Cause.
    static TextDiagnostic wrapCause(FindingId id, TextDiagnostic cause)
    {
        cause.arguments.setValue(Argument::Cause, std::exchange(cause.id, id));
        return cause;
    }

    void addFinding(Type type, const TextDiagnostic &diagnostic)
    {
        m_report.addFinding(makeTextFinding(type, diagnostic, m_transcript.name));
    }

    void reportFailure()
    {
        const std::optional<TextDiagnostic> &caughtException = m_transcript.caughtException;
        const std::optional<TextDiagnostic> crash =
            m_transcript.crash || m_run.isComplete() ? m_transcript.crash : caughtException;
        if (m_transcript.failure)
            m_report.addFinding(makeFailureFinding(*m_transcript.failure, m_transcript.name));
        else if (crash)
            addFinding(Type::Failure, *crash);
        else if (caughtException)
            m_report.warnings += describeCaughtException(caughtException->text);
        else if (m_transcript.grids.empty() && m_run.getAlignment().findings.isEmpty())
            reportMissingGrids();
    }

    void reportMissingGrids()
    {
        const std::optional<TextDiagnostic> &cause =
            m_transcript.parseError ? m_transcript.parseError : m_transcript.truncation;
        if (!cause)
            addFinding(Type::Failure, {FindingId::NoCompleteGrid});
        else if (cause->id == FindingId::GridNotSquare)
            addFinding(Type::Failure, *cause);
        else
            addFinding(Type::Failure, wrapCause(FindingId::NoCompleteGrid, *cause));
    }

    void reportLength()
    {
        const qint64 gridCount = std::ssize(m_transcript.grids);
        if (m_transcript.parseError) {
            addFinding(Type::Unexplained,
                       wrapCause(FindingId::OutputUnparsable, *m_transcript.parseError));
        } else if (m_transcript.crash || m_transcript.failure
                   || (m_transcript.caughtException && !m_run.isComplete())) {
            return;
        } else if (m_transcript.truncation) {
            addFinding(Type::Logic, *m_transcript.truncation);
        } else if (m_runParameters
                   && (getFirstPrintedCycle() > 0
                       || gridCount != qint64{m_runParameters->cycleCount} + 1)) {
            addFinding(Type::Logic,
                       {.id = FindingId::CycleRangeWrong,
                        .arguments = {{Argument::FirstCycle, getFirstPrintedCycle()},
                                      {Argument::Expected, m_runParameters->cycleCount},
                                      {Argument::Actual, m_run.getFirstCycle() + gridCount - 1}}});
        }
    }

    void reportSize()
    {
        if (m_runParameters && m_runParameters->size != m_run.getSize())
            addFinding(Type::Unexplained,
                       {.id = FindingId::RunSizeWrong,
                        .arguments = {{Argument::Run, m_runParameters->toString()},
                                      {Argument::Expected, m_runParameters->size},
                                      {Argument::Actual, m_run.getSize()}}});
    }

    void reportFirstGrid()
    {
        const ParsedGrid &firstGrid = m_transcript.grids[m_run.isInitialGridImplied() ? 1 : 0];
        if (m_run.getFirstCycle() > 0 && m_run.getFirstGridDifferenceCount() > 0)
            addFinding(Type::Unexplained,
                       {.id = FindingId::LateCycleWrong,
                        .line = firstGrid.line,
                        .arguments = {{Argument::Cycle, m_run.getFirstCycle()},
                                      {Argument::Count, m_run.getFirstGridDifferenceCount()}}});
        const int cycle = getFirstPrintedCycle();
        const int actualNumber = firstGrid.cycleNumber.value_or(cycle);
        const int expectedNumber = m_runParameters ? cycle : 0;
        if (actualNumber != expectedNumber)
            addFinding(Type::Format, {.id = expectedNumber > 0 ? FindingId::FirstCycleMislabeled
                                                               : FindingId::FirstCycleNotZero,
                                      .line = firstGrid.line,
                                      .arguments = {{Argument::Expected, expectedNumber},
                                                    {Argument::Actual, actualNumber}}});
    }

    int getFirstPrintedCycle() const
    {
        return m_run.isInitialGridImplied() ? 1 : m_run.getFirstCycle();
    }

    const AlignedTranscript &m_run;
    const Transcript &m_transcript;
    const std::optional<RunParameters> &m_runParameters;
    AnalysisReport &m_report;
};

} // namespace

void reportTextFindings(const AlignedTranscript &run, AnalysisReport &report)
{
    TextFindingReporter(run, report).reportFindings();
}

} // namespace meadow
