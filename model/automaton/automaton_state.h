#pragma once

#include "model/automaton/random_initializer.h"
#include "model/simulation/simulation_state.h"

namespace meadow {

/// Returns the neighbors of `position` that are in the neighborhood mask. `getSymbolAt` returns the
/// symbol at a position.
template <typename SymbolGetter>
Neighbors collectNeighbors(const AutomatonRuleSet &rules, int size, Position position,
                           SymbolGetter getSymbolAt)
{
    Neighbors neighbors(rules);
    for (int maskIndex = 0; maskIndex < 9; ++maskIndex) {
        const auto neighbor = rules.getOptions().resolvePosition(
            position + NeighborhoodDiagram::getOffset(maskIndex), size);
        if (neighbor && rules.getOptions().neighborhood[maskIndex])
            neighbors.addSymbol(getSymbolAt(*neighbor));
    }
    return neighbors;
}

/// The state of a cellular automaton, stored as one byte per cell.
class AutomatonState final : public SimulationState
{
public:
    AutomatonState(const AutomatonRuleSet &rules, const RunConfig &config);
    AutomatonState(const AutomatonState &other);

    const AutomatonRuleSet &getAutomatonRules() const { return m_automatonRules; }
    CellState getCellState(Position position) const { return m_cells[position.toIndex(getSize())]; }
    /// Returns null if the run has an explicit initial state.
    const RandomInitializer *getRandomInitializer() const { return m_randomInitializer.get(); }

    CellValue getCell(Position position) const override;
    int getTypeIndex(Position position) const override
    {
        return m_automatonRules.getStateTable().getTypeIndex(getCellState(position));
    }
    std::optional<double> getAttribute(Position position) const override;
    QString formatAttribute(Position position) const override;
    int getMaxAttributeWidth() const override;
    void copySymbols(int row, std::span<char> symbols) const override;
    PopulationStats computePopulationStats() const override;
    std::shared_ptr<SimulationState> cloneState() const override;
    qsizetype estimateByteSize() const override;
    std::shared_ptr<const Transition> makeInitialTransition() const override;
    std::shared_ptr<const Transition> computeNextTransition(int tic) const override;

private:
    StepResult advanceCycles(int maxCycleCount) override;
    void setCell(Position position, int typeIndex, std::optional<double> attribute) override;
    void clearGrid() override;
    void stepCellByCell(bool isInPlace);
    void clearEdges();
    std::shared_ptr<const AutomatonState> getSharedPointer() const;

    const AutomatonRuleSet &m_automatonRules;
    std::vector<CellState> m_cells;
    /// Scratch buffer of SimulationState::advanceCycles(); not copied.
    std::vector<CellState> m_previousCells;
    std::shared_ptr<const RandomInitializer> m_randomInitializer;
};

} // namespace meadow
