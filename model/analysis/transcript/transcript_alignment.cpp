#include "model/analysis/transcript/transcript_alignment.h"

#include "model/analysis/criteria.h"
#include "model/analysis/transcript/printed_ages.h"
#include "model/analysis/transcript/transcript_diagnosis.h"

#include <numeric>

namespace meadow {

namespace {

/// Bounds on the search for the cycle that an unnumbered second grid shows.
constexpr int maxSearchedCycleCount = 1000;
constexpr qint64 maxSearchedCellSteps = 200'000'000;
/// A diagnosis with too many findings for the cell count could be overfitted to any two grids.
constexpr qsizetype maxSimpleFindingCount = 4;
constexpr qsizetype minCellsPerFinding = 25;
/// The maximum total cell count of the intermediate cycles that are generated for display between
/// correct first and last grids.
constexpr qint64 maxFilledCellCount = 8'000'000;

class TranscriptAligner
{
public:
    TranscriptAligner(const std::shared_ptr<const AutomatonRuleSet> &rules, Transcript transcript,
                      ExpectedRun expected, const ProgressReporter &progress)
        : m_rules(rules)
        , m_transcript(std::move(transcript))
        , m_grids(m_transcript.grids)
        , m_expected(std::move(expected))
        , m_progress(progress)
    {
    }

    std::shared_ptr<const AlignedTranscript> alignGrids()
    {
        if (m_transcript.trialCount > 1)
            reportInconclusive(FindingId::SeveralTrials);
        else if (!m_grids.empty() && (m_expected.initialState || m_expected.cycleCount))
            alignWithInitialState();
        else if (hasTwoCompleteGrids() && (m_transcript.cycleGap || !areBothNumbered()))
            alignPair();
        if (m_transcript.cycleGap) {
            m_grids.resize(std::min<size_t>(m_grids.size(), 1));
            m_transcript.parseError = m_transcript.cycleGap;
        }
        return std::make_shared<AlignedTranscript>(m_rules, std::move(m_transcript),
                                                   m_expected.runParameters, m_alignment);
    }

private:
    int getSize() const { return m_transcript.size; }
    bool areBothNumbered() const
    {
        return m_grids.front().cycleNumber && m_grids.back().cycleNumber;
    }
    bool hasTwoCompleteGrids() const { return m_grids.size() == 2 && isComplete(); }
    bool isComplete() const
    {
        return !m_transcript.truncation && !m_transcript.parseError
               && m_grids.back().symbols.size() == qsizetype{getSize()} * getSize();
    }

    void addFinding(FindingId id, const FindingArguments &arguments, Finding::Type type,
                    const QString &criterion)
    {
        m_alignment.findings +=
            {.id = id, .arguments = arguments, .type = type, .criterion = criterion};
    }

    void reportInconclusive(FindingId id)
    {
        m_alignment.findings += {.id = id,
                                 .type = Finding::Type::Failure,
                                 .criterion = criteria::completion,
                                 .isInconclusive = true};
        m_grids.clear();
        m_transcript.cycleGap.reset();
    }

    bool hasSameSpecies(const SimulationState &state, const ParsedGrid &grid)
    {
        copyAllSymbols(state, m_symbols);
        return m_symbols == grid.symbols;
    }

    /// Returns whether the reference produces the second grid after a cycle count other than 1.
    bool isAnotherCycle(bool needsAges)
    {
        const auto state = makeState(m_rules, m_grids.front(), getSize());
        const qint64 maxCycle = std::min<qint64>(
            maxSearchedCycleCount, maxSearchedCellSteps / m_grids.back().symbols.size());
        for (; state->getCycle() <= maxCycle; state->stepCycle()) {
            m_progress.reportProgress(0, 1);
            if (state->getCycle() != 1 && hasSameSpecies(*state, m_grids.back())
                && (!needsAges || findAgeMismatches(*m_rules, *state, m_grids.back()).empty()))
                return true;
        }
        return false;
    }

    bool isExplainedBySingleStep()
    {
        const auto state = makeState(m_rules, m_grids.front(), getSize());
        state->stepCycle();
        if (hasSameSpecies(*state, m_grids.back()))
            return findAgeMismatches(*m_rules, *state, m_grids.back()).empty()
                   || !isAnotherCycle(true);
        if (isAnotherCycle(false))
            return false;
        Transcript stepTranscript{.size = getSize(), .grids = m_grids};
        stepTranscript.grids.front().cycleNumber = 0;
        stepTranscript.grids.back() = {1, 0, m_grids.back().symbols};
        const AnalysisReport report = analyzeTranscripts(
            {std::make_shared<AlignedTranscript>(m_rules, std::move(stepTranscript), std::nullopt)},
            m_rules, m_progress);
        return report.isExplained
               && report.findings.size() <= std::clamp<qsizetype>(
                      m_grids.back().symbols.size() / minCellsPerFinding, 1, maxSimpleFindingCount);
    }

    /// Aligns two grids when neither an initial state nor a cycle count is given.
    void alignPair()
    {
        const std::optional<RunParameters> runParameters = m_expected.runParameters;
        if (!m_transcript.cycleGap && runParameters && runParameters->cycleCount == 1)
            return;
        if (m_transcript.hasSpacedLayout
            && (runParameters || (m_transcript.cycleGap && m_grids.front().cycleNumber == 0))) {
            m_expected = {.cycleCount = runParameters ? runParameters->cycleCount
                                                      : m_grids.back().cycleNumber};
            if (runParameters)
                m_expected.initialState = std::make_shared<InitialState>(
                    RunConfig{m_rules, runParameters->size, 0, runParameters->seed}
                        .makeInitialState()
                        ->toInitialState());
            alignWithInitialState();
        } else if (m_transcript.cycleGap) {
            return;
        } else if (isExplainedBySingleStep()) {
            if (m_transcript.hasSpacedLayout)
                numberGrids();
        } else if (runParameters) {
            m_transcript.cycleGap =
                TextDiagnostic{.id = FindingId::SecondGridNotNext, .line = m_grids.back().line};
        } else {
            reportInconclusive(FindingId::GridsNotConsecutive);
        }
    }

    void numberGrids()
    {
        for (int index = 0; index < std::ssize(m_grids); ++index)
            m_grids[index].cycleNumber = index;
    }

    ParsedGrid makeGrid(const SimulationState &state) const
    {
        ParsedGrid grid{state.getCycle(), m_grids.front().line};
        copyAllSymbols(state, grid.symbols);
        for (int index = 0; index < grid.symbols.size(); ++index)
            grid.ages.push_back(
                static_cast<quint8>(state.getAttribute(Position::fromIndex(index, getSize()))
                                        .value_or(ParsedGrid::noAge)));
        return grid;
    }

    void alignWithInitialState()
    {
        const std::optional<int> cycleCount = m_expected.cycleCount;
        const std::shared_ptr<const InitialState> &initialState = m_expected.initialState;
        m_alignment.isCycleCountGiven = cycleCount.has_value();
        const bool isLastOnly = m_grids.size() == 1 && isComplete() && cycleCount > 0
                                && m_grids.front().cycleNumber != 0 && !m_transcript.crash
                                && !m_transcript.failure;
        if (m_grids.size() == 1 && isComplete() && m_grids.front().cycleNumber > 0
            && (!initialState || !cycleCount) && !m_transcript.crash && !m_transcript.failure) {
            reportInconclusive(FindingId::OnlyLastGrid);
            return;
        }
        if (initialState && initialState->size != getSize()) {
            addFinding(FindingId::WorldSizeWrong,
                       {{Argument::Expected, initialState->size}, {Argument::Actual, getSize()}},
                       Finding::Type::Unexplained, criteria::start);
        } else if (initialState) {
            m_alignment.isInitialStateGiven = true;
            alignFirstGrid(
                *RunConfig{m_rules, initialState->size, 0, 0, initialState}.makeInitialState(),
                isLastOnly);
        }
        if (!cycleCount) {
            if (hasTwoCompleteGrids() && (m_transcript.cycleGap || !areBothNumbered()))
                alignPair();
            return;
        }

        const bool hasOnlyFirstAndLast =
            hasTwoCompleteGrids()
            && (m_transcript.cycleGap || !areBothNumbered() || isLastOnly || *cycleCount == 1);
        if (!hasOnlyFirstAndLast) {
            checkCycleCount(static_cast<int>(m_grids.size()) - 1, *cycleCount);
            return;
        }
        if (const std::optional<int> printedCycle = m_grids.back().cycleNumber;
            printedCycle && (m_transcript.cycleGap || isLastOnly) && !m_transcript.hasSpacedLayout)
            checkCycleCount(*printedCycle, *cycleCount);
        // The handout specifies no format for an output that omits cycles, so framing errors are
        // discarded.
        m_transcript.formatErrors.removeIf([](const TextDiagnostic &diagnostic) {
            return diagnostic.category == TextDiagnostic::Category::Framing;
        });
        m_transcript.cycleGap.reset();
        numberGrids();
        if (*cycleCount != 1)
            compareLastGrid(*cycleCount);
    }

    void checkCycleCount(int actual, int expected)
    {
        if (actual != expected && isComplete() && !m_transcript.crash && !m_transcript.failure)
            addFinding(FindingId::LastCycleWrong,
                       {{Argument::Expected, expected}, {Argument::Actual, actual}},
                       Finding::Type::Logic, criteria::completion);
    }

    void alignFirstGrid(const SimulationState &startState, bool isLastOnly)
    {
        const ParsedGrid expected = makeGrid(startState);
        ParsedGrid &firstGrid = m_grids.front();
        if (isLastOnly)
            m_grids.insert(m_grids.begin(), expected);
        else if (firstGrid.symbols != expected.symbols
                 || !findAgeMismatches(*m_rules, startState, firstGrid).empty())
            addFinding(FindingId::StartNotGivenWorld, {}, Finding::Type::Unexplained,
                       criteria::start);
        else
            firstGrid.ages = expected.ages;
    }

    void compareLastGrid(int cycleCount)
    {
        const ParsedGrid lastGrid = m_grids.back();
        m_grids.pop_back();
        const auto state = makeState(m_rules, m_grids.front(), getSize());
        const qint64 cellCount = lastGrid.symbols.size();
        while (state->getCycle() < cycleCount) {
            m_progress.reportProgress(state->getCycle(), cycleCount);
            const bool isKept = std::ssize(m_grids) * (cellCount + 100) < maxFilledCellCount;
            state->stepToCycle(std::min(
                cycleCount,
                state->getCycle()
                    + (isKept ? 1 : static_cast<int>(1 + maxFilledCellCount / cellCount))));
            if (isKept)
                copyAllSymbols(
                    *state,
                    m_grids.emplace_back(ParsedGrid{state->getCycle(), lastGrid.line}).symbols);
        }

        if (hasSameSpecies(*state, lastGrid)) {
            if (const std::vector<AgeMismatch> ageMismatches =
                    findAgeMismatches(*m_rules, *state, lastGrid);
                !ageMismatches.empty())
                m_alignment.findings += makeAgeFinding(*m_rules, ageMismatches.front(), cycleCount,
                                                       std::ssize(ageMismatches), false);
            return;
        }
        const auto firstIndex = static_cast<int>(
            std::ranges::mismatch(m_symbols, lastGrid.symbols).in1 - m_symbols.begin());
        const int differenceCount =
            std::transform_reduce(lastGrid.symbols.begin(), lastGrid.symbols.end(),
                                  m_symbols.begin(), 0, std::plus(), std::not_equal_to());
        const Position position = Position::fromIndex(firstIndex, getSize());
        const auto getTypeName = [&](const QByteArray &symbols) {
            return m_rules->getCellTypes().at(m_rules->findTypeIndex(symbols.at(firstIndex))).name;
        };
        addFinding(FindingId::LastGridWrong,
                   {{Argument::Expected, getTypeName(m_symbols)},
                    {Argument::Actual, getTypeName(lastGrid.symbols)},
                    {Argument::Count, differenceCount},
                    {Argument::Cycle, cycleCount},
                    {Argument::Row, position.row},
                    {Argument::Column, position.column}},
                   Finding::Type::Unexplained, criteria::loop);
        m_alignment.hasLastGridMismatch = true;
        m_grids.resize(1);
    }

    const std::shared_ptr<const AutomatonRuleSet> &m_rules;
    Transcript m_transcript;
    std::vector<ParsedGrid> &m_grids;
    ExpectedRun m_expected;
    const ProgressReporter &m_progress;
    AlignmentResult m_alignment;
    QByteArray m_symbols; ///< The symbols of the state last passed to hasSameSpecies().
};

} // namespace

std::shared_ptr<const AlignedTranscript>
alignTranscript(const std::shared_ptr<const AutomatonRuleSet> &rules, Transcript transcript,
                const ExpectedRun &expected, const ProgressReporter &progress)
{
    return TranscriptAligner(rules, std::move(transcript), expected, progress).alignGrids();
}

} // namespace meadow
