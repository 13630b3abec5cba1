#include "model/analysis/inference/aligned_transcript.h"

#include "model/analysis/criteria.h"
#include "model/automaton/automaton_state.h"
#include "model/core/limits.h"
#include "model/core/string_utils.h"

namespace meadow {

namespace {

constexpr qint64 maxSkippedCellSteps = 1'000'000'000;
/// A smaller grid from another seed can resemble cycle 1 by chance.
constexpr int minSignificantGridSize = 8;

/// Returns whether `count` is less than half of `baselineCount`, or more than three standard
/// deviations below it.
bool isSignificantlyFewer(qint64 count, qint64 baselineCount)
{
    return 2 * count < baselineCount
           || (count < baselineCount
               && (baselineCount - count) * (baselineCount - count) > 9 * (baselineCount + count));
}

Position transposeIf(Position position, bool isTransposed)
{
    return isTransposed ? Position{position.column, position.row} : position;
}

/// Calls `visitor` for each cell of `actual` that differs from `state`.
template <typename Visitor>
void forEachDifference(const SimulationState &state, const QByteArray &actual, bool isTransposed,
                       QByteArray &buffer, Visitor visitor)
{
    copyAllSymbols(state, buffer);
    if (!isTransposed && buffer.startsWith(actual))
        return;
    const int size = state.getSize();
    for (int index = 0; index < actual.size(); ++index) {
        const Position position = Position::fromIndex(index, size);
        if (const char expected = buffer.at(transposeIf(position, isTransposed).toIndex(size));
            expected != actual.at(index))
            visitor(position, expected);
    }
}

} // namespace

void copyAllSymbols(const SimulationState &state, QByteArray &symbols)
{
    const qsizetype size = state.getSize();
    symbols.resize(size * size);
    for (int row = 0; row < size; ++row)
        state.copySymbols(row, std::span(symbols.data() + row * size, size));
}

std::shared_ptr<SimulationState> makeState(const std::shared_ptr<const AutomatonRuleSet> &rules,
                                           const ParsedGrid &grid, int size)
{
    const auto initialState = std::make_shared<InitialState>(InitialState{.size = size});
    for (int index = 0; index < grid.symbols.size(); ++index) {
        const int typeIndex = rules->findTypeIndex(grid.symbols[index]);
        const bool hasAge = !grid.ages.empty() && grid.ages[index] != ParsedGrid::noAge;
        if (typeIndex != rules->getEmptyTypeIndex())
            initialState->placements.push_back(
                {Position::fromIndex(index, size), grid.symbols[index],
                 hasAge ? grid.ages[index] : rules->getSpecies(typeIndex).getInitialAge()});
    }
    return RunConfig{rules, size, 0, 0, initialState}.makeInitialState();
}

AlignedTranscript::AlignedTranscript(std::shared_ptr<const AutomatonRuleSet> rules,
                                     Transcript transcript,
                                     std::optional<RunParameters> runParameters,
                                     AlignmentResult alignment)
    : m_rules(std::move(rules))
    , m_transcript(std::move(transcript))
    , m_runParameters(runParameters)
    , m_alignment(std::move(alignment))
{
    if (getGrids().empty())
        return;
    restoreEdges();
    m_initialAges.resize(static_cast<size_t>(getSize()) * getSize());
    findFirstCycle();
    if (!m_runParameters)
        applyPrintedAges();
}

void AlignedTranscript::applyPrintedAges()
{
    const ParsedGrid &firstGrid = getGrids().front();
    for (int index = 0; index < std::ssize(firstGrid.ages); ++index) {
        if (firstGrid.ages[index] == ParsedGrid::noAge)
            continue;
        const int typeIndex = m_rules->findTypeIndex(firstGrid.symbols[index]);
        const int age = std::min<int>(firstGrid.ages[index],
                                      m_rules->getStateTable().getStateRange(typeIndex).span);
        m_initialAges[index] = static_cast<quint8>(std::max(
            0, age - (m_firstCycle == 0 ? m_rules->getSpecies(typeIndex).getInitialAge() : 0)));
    }
}

bool AlignedTranscript::hasCheckedCells() const
{
    return !getGrids().empty()
           && (getGrids().size() > 1 || m_alignment.isInitialStateGiven
               || (m_runParameters && m_runParameters->size == getSize()));
}

bool AlignedTranscript::isComplete() const
{
    return !getGrids().empty() && !m_transcript.truncation && !m_transcript.parseError
           && (!m_runParameters
               || m_firstCycle + std::ssize(getGrids()) > m_runParameters->cycleCount)
           && std::ranges::count(m_alignment.findings, criteria::completion, &Finding::criterion)
                  == 0;
}

bool AlignedTranscript::hasSwappedArguments() const
{
    return m_runParameters && m_runParameters->size != getSize()
           && m_runParameters->cycleCount == getSize()
           && std::ssize(getGrids()) == m_runParameters->size + 1;
}

void AlignedTranscript::restoreEdges()
{
    if (!m_runParameters || m_runParameters->size != getSize() + 2 || hasSwappedArguments()
        || !m_rules->isEdge({}, m_runParameters->size))
        return;
    const char emptySymbol = m_rules->getCellTypes().at(m_rules->getEmptyTypeIndex()).symbol;
    for (ParsedGrid &grid : m_transcript.grids) {
        QByteArray paddedSymbols(m_runParameters->size, emptySymbol);
        for (qsizetype rowOffset = 0; rowOffset < grid.symbols.size(); rowOffset += getSize())
            paddedSymbols += emptySymbol + grid.symbols.mid(rowOffset, getSize()) + emptySymbol;
        if (grid.symbols.size() == qsizetype{getSize()} * getSize())
            paddedSymbols.append(m_runParameters->size, emptySymbol);
        grid.symbols = paddedSymbols;
        grid.ages.clear();
    }
    m_transcript.size = m_runParameters->size;
    m_transcript.formatErrors.prepend(
        {.id = FindingId::EdgesNotPrinted, .line = getGrids().front().line});
}

bool AlignedTranscript::isInitialGridCorrect() const
{
    return hasSeededStart()
           && countFirstGridDifferences(*makeConfig(m_rules, true).makeInitialState(), false) == 0;
}

bool AlignedTranscript::recognizeLaterCycle(int printedCycle)
{
    const auto state = makeConfig(m_rules, true).makeInitialState();
    ParsedGrid initialGrid{0, getGrids().front().line};
    copyAllSymbols(*state, initialGrid.symbols);
    const int initialDifferenceCount = countFirstGridDifferences(*state, false);
    for (const int cycle : {1, printedCycle - 1, printedCycle}) {
        if (cycle < state->getCycle()
            || qint64{cycle} * std::max(getSize() * getSize(), 1000) > maxSkippedCellSteps)
            continue;
        state->stepToCycle(cycle);
        const int differenceCount = countFirstGridDifferences(*state, false);
        if ((getSize() > 4 || cycle == printedCycle) && differenceCount == 0) {
            m_firstCycle = cycle;
            for (int index = 0; index < getSize() * getSize(); ++index)
                m_initialAges[index] = static_cast<quint8>(
                    state->getAttribute(Position::fromIndex(index, getSize())).value_or(0));
            return true;
        }
        if (cycle == 1 && printedCycle < 2 && getSize() >= minSignificantGridSize
            && isSignificantlyFewer(differenceCount, initialDifferenceCount)) {
            m_transcript.grids.insert(m_transcript.grids.begin(), initialGrid);
            m_isInitialGridImplied = true;
            return true;
        }
        if (cycle == printedCycle && printedCycle >= 2)
            m_firstGridDifferenceCount = differenceCount;
    }
    return false;
}

void AlignedTranscript::findFirstCycle()
{
    const int printedCycle = getGrids().front().cycleNumber.value_or(-1);
    if (isInitialGridCorrect() || (hasSeededStart() && recognizeLaterCycle(printedCycle))
        || printedCycle == 0 || (m_runParameters && printedCycle < 2))
        return;
    m_firstCycle = std::max(0, printedCycle);
    inferAges();
}

void AlignedTranscript::inferAges()
{
    // An animal that existed before the first grid can have any age. To avoid false positives, use
    // the lowest age at which the reference reproduces the animal's remaining transitions.
    const auto getSymbol = [this](size_t gridIndex, Position position) {
        return getGrids()[gridIndex].symbols.at(position.toIndex(getSize()));
    };
    const auto isAgeConsistent = [&](Position position, int typeIndex, int age) {
        CellState state = m_rules->getStateTable().getState(typeIndex, age);
        for (size_t gridIndex = 1;
             gridIndex < getGrids().size()
             && position.toIndex(getSize()) < getGrids()[gridIndex].symbols.size();
             ++gridIndex) {
            state = m_rules->computeNextState(
                state, collectNeighbors(*m_rules, getSize(), position, [&](Position neighbor) {
                    return getSymbol(gridIndex - 1, neighbor);
                }));
            if (m_rules->getStateTable().getSymbol(state) != getSymbol(gridIndex, position))
                return false;
            if (m_rules->getStateTable().getTypeIndex(state) != typeIndex)
                break;
        }
        return true;
    };
    for (int index = 0; index < getSize() * getSize(); ++index) {
        const Position position = Position::fromIndex(index, getSize());
        const int typeIndex = m_rules->findTypeIndex(getSymbol(0, position));
        const int maxAge = m_rules->getStateTable().getStateRange(typeIndex).span;
        int age = 0;
        while (maxAge > 0 && age <= maxAge && !isAgeConsistent(position, typeIndex, age))
            ++age;
        m_initialAges[index] = static_cast<quint8>(age > maxAge ? 0 : age);
    }
}

RunConfig AlignedTranscript::makeConfig(const std::shared_ptr<const AutomatonRuleSet> &rules,
                                        bool isSeeded, bool isTransposed) const
{
    RunConfig config{rules, getSize(), static_cast<int>(getGrids().size()) - 1,
                     m_runParameters ? m_runParameters->seed : 0};
    if (isSeeded)
        return config;
    const auto initialState =
        std::make_shared<InitialState>(InitialState{m_transcript.name, getSize()});
    const QByteArray &symbols = getGrids().front().symbols;
    for (int index = 0; index < symbols.size(); ++index) {
        const int typeIndex = rules->findTypeIndex(symbols[index]);
        if (typeIndex != rules->getEmptyTypeIndex()) {
            const int age = m_firstCycle == 0 ? rules->getSpecies(typeIndex).getInitialAge()
                                                    + m_initialAges[index]
                                              : m_initialAges[index];
            initialState->placements.push_back(
                {transposeIf(Position::fromIndex(index, getSize()), isTransposed), symbols[index],
                 age});
        }
    }
    config.initialState = initialState;
    return config;
}

int AlignedTranscript::countFirstGridDifferences(const SimulationState &state,
                                                 bool isTransposed) const
{
    int count = 0;
    QByteArray buffer;
    forEachDifference(state, getGrids().front().symbols, isTransposed, buffer,
                      [&](Position, char) { ++count; });
    return count;
}

std::optional<int> AlignedTranscript::findFirstDifferingGrid(const RunConfig &config,
                                                             bool isTransposed,
                                                             const ProgressReporter &progress) const
{
    bool isEqual = true;
    QByteArray buffer;
    for (const auto state = config.makeInitialState(); state->getCycle() < std::ssize(getGrids());
         state->stepCycle()) {
        progress.reportProgress(state->getCycle(), std::ssize(getGrids()));
        forEachDifference(*state, getGrids()[state->getCycle()].symbols, isTransposed, buffer,
                          [&](Position, char) { isEqual = false; });
        if (!isEqual)
            return state->getCycle();
    }
    return std::nullopt;
}

void AlignedTranscript::forEachRootError(const RootErrorCallback &callback,
                                         const ProgressReporter &progress) const
{
    if (getGrids().empty())
        return;
    QByteArray buffer;
    const std::shared_ptr<SimulationState> state =
        makeConfig(m_rules, hasSeededStart()).makeInitialState();
    for (int gridIndex = 0; gridIndex < std::ssize(getGrids()); ++gridIndex) {
        progress.reportProgress(gridIndex, std::ssize(getGrids()));
        const std::shared_ptr<const SimulationState> previousState =
            gridIndex > 0 ? state->cloneState() : nullptr;
        if (previousState)
            state->stepCycle();
        const QByteArray &actual = getGrids()[gridIndex].symbols;
        forEachDifference(*state, actual, false, buffer, [&](Position position, char expected) {
            callback(m_firstCycle + gridIndex, position, expected, previousState.get());
            const int typeIndex = m_rules->findTypeIndex(actual.at(position.toIndex(getSize())));
            const bool hasSurvived =
                previousState && previousState->getCell(position).typeIndex == typeIndex;
            state->overwriteCell(
                position, typeIndex,
                hasSurvived ? std::optional(previousState->getAttribute(position).value_or(0) + 1)
                            : std::nullopt);
        });
    }
}

AlignedTranscript AlignedTranscript::copyFirstGrids(size_t gridCount) const
{
    AlignedTranscript truncated = *this;
    truncated.m_transcript.grids.resize(std::min(gridCount, getGrids().size()));
    return truncated;
}

QByteArray AlignedTranscript::computeCorrectedGrid(int gridIndex) const
{
    QByteArray symbols = getGrids()[gridIndex].symbols;
    copyFirstGrids(gridIndex + 1)
        .forEachRootError(
            [&](int cycle, Position position, char expected, const SimulationState *) {
                if (cycle == m_firstCycle + gridIndex)
                    symbols[position.toIndex(getSize())] = expected;
            },
            {});
    return symbols;
}

std::shared_ptr<const AlignedTranscript>
makeReferenceTranscript(const std::shared_ptr<const AutomatonRuleSet> &rules,
                        const RunParameters &runParameters)
{
    Transcript transcript{runParameters.toString(), runParameters.size};
    for (const auto state =
             RunConfig{rules, runParameters.size, runParameters.cycleCount, runParameters.seed}
                 .makeInitialState();
         ; state->stepCycle()) {
        copyAllSymbols(*state,
                       transcript.grids.emplace_back(ParsedGrid{state->getCycle()}).symbols);
        if (state->getCycle() == runParameters.cycleCount)
            return std::make_shared<AlignedTranscript>(rules, std::move(transcript), runParameters);
    }
}

} // namespace meadow
