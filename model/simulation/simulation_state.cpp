#include "model/simulation/simulation_state.h"

#include <algorithm>
#include <limits>

namespace meadow {

SimulationState::SimulationState(const RunConfig &config)
    : m_rules(config.rules)
    , m_edits(config.edits)
    , m_overrides(config.overrides)
    , m_size(config.size)
{
}

void SimulationState::commitStep(StepResult result)
{
    if (result.changedCycleCount < result.cycleCount && !m_steadyStateCycle)
        m_steadyStateCycle = m_cycle + result.changedCycleCount;
    m_cycle += result.cycleCount;
    applyEditAndOverrides();
}

void SimulationState::stepToCycle(int cycle)
{
    while (m_cycle < cycle) {
        int stopCycle = cycle;
        if (m_edits) {
            const auto nextEdit = m_edits->byCycle.upper_bound(m_cycle);
            stopCycle =
                nextEdit == m_edits->byCycle.end() ? cycle : std::min(cycle, nextEdit->first);
        }
        if (m_overrides)
            stopCycle =
                std::min(stopCycle, m_overrides->findNextCycle(m_cycle + 1).value_or(cycle));
        commitStep(m_steadyStateCycle ? StepResult{stopCycle - m_cycle, 0}
                                      : advanceCycles(stopCycle - m_cycle));
    }
}

InitialState SimulationState::toInitialState() const
{
    InitialState initialState{.size = m_size};
    const auto addPlacement = [&](Position position) {
        initialState.placements.push_back(
            {position, m_rules->getCellTypes().at(getCell(position).typeIndex).symbol,
             getAttribute(position)});
    };
    for (int index = 0; index < m_size * m_size; ++index) {
        const Position position = Position::fromIndex(index, m_size);
        if (getCell(position).typeIndex != m_rules->getEmptyTypeIndex() && !findCreature(position))
            addPlacement(position);
    }
    if (const auto queue = getQueueSnapshot(std::numeric_limits<int>::max()))
        std::ranges::for_each(queue->positions, addPlacement);
    return initialState;
}

std::optional<GridEdit> SimulationState::findEdit(int cycle) const
{
    if (!m_edits || !m_edits->byCycle.contains(cycle))
        return std::nullopt;
    GridEdit edit = m_edits->byCycle.at(cycle).flattenLayers();
    for (Placement &placement : edit.placements)
        placement.position = remapPosition(placement.position, m_edits->size, m_size,
                                           m_rules->getCoordinateSystem());
    return edit;
}

bool SimulationState::isOverwritten(int cycle) const
{
    return (m_edits && m_edits->byCycle.contains(cycle))
           || (m_overrides && m_overrides->findNextCycle(cycle) == cycle);
}

void SimulationState::removeEditsAndOverrides()
{
    m_edits.reset();
    m_overrides.reset();
}

void SimulationState::applyEditAndOverrides()
{
    if (const std::optional<GridEdit> edit = findEdit(m_cycle)) {
        m_steadyStateCycle.reset();
        if (edit->clearsGrid)
            clearGrid();
        applyPlacements(edit->placements, m_size);
    }
    if (m_overrides)
        m_overrides->applyToState(*this);
}

void SimulationState::overwriteCell(Position position, int typeIndex,
                                    std::optional<double> attribute)
{
    m_steadyStateCycle.reset();
    setCell(position, typeIndex, attribute);
}

void SimulationState::applyPlacements(const std::vector<Placement> &placements, int sourceSize)
{
    for (const Placement &placement : placements) {
        const Position position =
            remapPosition(placement.position, sourceSize, m_size, m_rules->getCoordinateSystem());
        const int typeIndex = m_rules->findTypeIndex(placement.symbol);
        if (position.isInside(m_size) && !isEdge(position))
            setCell(position, typeIndex < 0 ? m_rules->getEmptyTypeIndex() : typeIndex,
                    placement.attribute);
    }
}

} // namespace meadow
