#pragma once

#include "model/automaton/automaton_rule_set.h"
#include "model/simulation/simulation_state.h"

namespace meadow::test {

/// Test oracle: a naive implementation with one object per cell, stepped with Living::next. It
/// shares no stepping code with AutomatonState, which is tested against it.
class ReferenceAutomaton
{
public:
    ReferenceAutomaton(const AutomatonRuleSet &rules, const SimulationState &initialState);

    void stepCycle();
    /// Returns the grid in the format of formatGridText().
    QString formatGrid() const;

private:
    using Grid = std::vector<std::vector<std::shared_ptr<const Living>>>;

    Neighbors collectNeighbors(const Grid &grid, int row, int column) const;

    const AutomatonRuleSet &m_rules;
    int m_size;
    int m_cycle = 0;
    Grid m_grid;
};

} // namespace meadow::test
