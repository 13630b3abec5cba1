#include "model/automaton/automaton_state.h"

#include "model/automaton/automaton_transition.h"
#include "model/automaton/simd/tiled_stepper.h"
#include "model/core/limits.h"

#include <algorithm>

namespace meadow {

AutomatonState::AutomatonState(const AutomatonRuleSet &rules, const RunConfig &config)
    : SimulationState(config)
    , m_automatonRules(rules)
    , m_cells(static_cast<size_t>(getSize()) * getSize(),
              rules.getNewbornState(rules.getEmptyTypeIndex()))
{
    if (!config.initialState)
        m_randomInitializer =
            std::make_shared<RandomInitializer>(rules, getSize(), config.seed, m_cells);
    if (rules.getOptions().isInitiallyEmpty({}, getSize()))
        clearEdges();
}

AutomatonState::AutomatonState(const AutomatonState &other)
    : SimulationState(other)
    , m_automatonRules(other.m_automatonRules)
    , m_cells(other.m_cells)
    , m_randomInitializer(other.m_randomInitializer)
{
}

SimulationState::StepResult AutomatonState::advanceCycles(int maxCycleCount)
{
    const AutomatonOptions &options = m_automatonRules.getOptions();
    const bool isInPlace = options.isInPlace(getCycle() + 1);
    if (const std::optional<CompiledRules> &compiledRules = m_automatonRules.getCompiledRules();
        compiledRules && !isInPlace) {
        const int stepCount =
            std::min({maxCycleCount, maxStepsPerBatch, getSize(),
                      options.firstInPlaceCycle.value_or(INT_MAX) - 1 - getCycle()});
        m_previousCells.resize(m_cells.size());
        std::swap(m_cells, m_previousCells);
        return {stepCount, stepTiles(getSimdKernels().front(), *compiledRules, options, getSize(),
                                     m_previousCells.data(), m_cells.data(), stepCount)};
    }
    m_previousCells = m_cells;
    stepCellByCell(isInPlace);
    if (isEdge({}))
        clearEdges();
    return {1, m_cells != m_previousCells ? 1 : 0};
}

void AutomatonState::stepCellByCell(bool isInPlace)
{
    const std::vector<CellState> &sourceCells = isInPlace ? m_cells : m_previousCells;
    const auto getSymbolAt = [&](Position position) {
        return m_automatonRules.getStateTable().getSymbol(sourceCells[position.toIndex(getSize())]);
    };
    for (Position position; position.row < getSize(); ++position.row) {
        for (position.column = 0; position.column < getSize(); ++position.column) {
            if (!isEdge(position))
                m_cells[position.toIndex(getSize())] = m_automatonRules.computeNextState(
                    getCellState(position),
                    collectNeighbors(m_automatonRules, getSize(), position, getSymbolAt));
        }
    }
}

void AutomatonState::clearEdges()
{
    const CellState emptyState = m_automatonRules.getNewbornState(getRules().getEmptyTypeIndex());
    const int lastIndex = getSize() - 1;
    for (int offset = 0; offset <= lastIndex; ++offset) {
        for (const Position position :
             {Position{0, offset}, {lastIndex, offset}, {offset, 0}, {offset, lastIndex}})
            m_cells[position.toIndex(getSize())] = emptyState;
    }
}

void AutomatonState::setCell(Position position, int typeIndex, std::optional<double> attribute)
{
    const double age =
        std::clamp<double>(attribute.value_or(m_automatonRules.getSpecies(typeIndex).birthAge), 0,
                           limits::maxStateCount);
    m_cells[position.toIndex(getSize())] =
        m_automatonRules.getStateTable().getState(typeIndex, static_cast<int>(age));
}

void AutomatonState::clearGrid()
{
    std::ranges::fill(m_cells, m_automatonRules.getNewbornState(getRules().getEmptyTypeIndex()));
}

std::optional<double> AutomatonState::getAttribute(Position position) const
{
    const StateTable &stateTable = m_automatonRules.getStateTable();
    const bool hasAge =
        stateTable.getStateRange(stateTable.getTypeIndex(getCellState(position))).span > 0;
    return hasAge ? std::optional<double>(stateTable.getAge(getCellState(position))) : std::nullopt;
}

CellValue AutomatonState::getCell(Position position) const
{
    const int typeIndex = getTypeIndex(position);
    return {typeIndex, getRules().getCellTypes().at(typeIndex).color};
}

QString AutomatonState::formatAttribute(Position position) const
{
    return m_automatonRules.getStateTable().formatAge(getCellState(position));
}

int AutomatonState::getMaxAttributeWidth() const
{
    const StateTable &stateTable = m_automatonRules.getStateTable();
    qsizetype width = 1;
    for (const int typeIndex : getRules().getLivingTypeIndices()) {
        const StateRange range = stateTable.getStateRange(typeIndex);
        for (int age = 0; age <= range.span; ++age) {
            const CellState cellState = stateTable.getState(typeIndex, age);
            const qsizetype textWidth = stateTable.formatAge(cellState).size();
            if (textWidth > width
                && getSimdKernels().front().countInRange(m_cells, {cellState, 0}) > 0)
                width = textWidth;
        }
    }
    return static_cast<int>(width);
}

void AutomatonState::copySymbols(int row, std::span<char> symbols) const
{
    getSimdKernels().front().mapStatesToSymbols(
        std::span(m_cells).subspan(Position{row, 0}.toIndex(getSize()), getSize()),
        m_automatonRules.getStateTable().getSymbolRanges(), symbols.data());
}

PopulationStats AutomatonState::computePopulationStats() const
{
    PopulationStats populations;
    for (const int typeIndex : getRules().getLivingTypeIndices())
        populations.push_back(static_cast<float>(getSimdKernels().front().countInRange(
            m_cells, m_automatonRules.getStateTable().getStateRange(typeIndex))));
    return populations;
}

std::shared_ptr<SimulationState> AutomatonState::cloneState() const
{
    return std::make_shared<AutomatonState>(*this);
}

qsizetype AutomatonState::estimateByteSize() const
{
    return qsizetype{sizeof(AutomatonState)} + std::ssize(m_cells);
}

std::shared_ptr<const Transition> AutomatonState::makeInitialTransition() const
{
    return std::make_shared<AutomatonTransition>(nullptr, getSharedPointer(), getSharedPointer());
}

std::shared_ptr<const Transition> AutomatonState::computeNextTransition(int /*tic*/) const
{
    const auto nextState = std::make_shared<AutomatonState>(*this);
    nextState->stepCycle();
    nextState->m_previousCells = std::vector<CellState>();
    std::shared_ptr<AutomatonState> uneditedState = nextState;
    if (isOverwritten(nextState->getCycle())) {
        uneditedState = std::make_shared<AutomatonState>(*this);
        uneditedState->removeEditsAndOverrides();
        uneditedState->stepCycle();
    }
    return std::make_shared<AutomatonTransition>(getSharedPointer(), uneditedState, nextState);
}

std::shared_ptr<const AutomatonState> AutomatonState::getSharedPointer() const
{
    return {shared_from_this(), this};
}

} // namespace meadow
