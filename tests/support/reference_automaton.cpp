#include "tests/support/reference_automaton.h"

namespace meadow::test {

ReferenceAutomaton::ReferenceAutomaton(const AutomatonRuleSet &rules,
                                       const SimulationState &initialState)
    : m_rules(rules)
    , m_size(initialState.getSize())
    , m_grid(m_size)
{
    for (int row = 0; row < m_size; ++row) {
        for (int column = 0; column < m_size; ++column) {
            const char symbol =
                rules.getCellTypes().at(initialState.getCell({row, column}).typeIndex).symbol;
            m_grid[row].push_back(std::make_shared<RuleBasedLiving>(rules.getNewborn(symbol)));
        }
    }
}

Neighbors ReferenceAutomaton::collectNeighbors(const Grid &grid, int row, int column) const
{
    Neighbors neighbors(m_rules);
    const bool isWrapping =
        m_rules.getOptions().boundaryMode == AutomatonOptions::BoundaryMode::Wrap;
    size_t bitIndex = 0;
    for (int y = row - 1; y <= row + 1; ++y) {
        for (int x = column - 1; x <= column + 1; ++x) {
            const bool isInGrid = isWrapping || (y >= 0 && x >= 0 && y < m_size && x < m_size);
            if (m_rules.getOptions().neighborhood[bitIndex++] && isInGrid)
                neighbors.addSymbol(grid[(y + m_size) % m_size][(x + m_size) % m_size]->toChar());
        }
    }
    return neighbors;
}

void ReferenceAutomaton::stepCycle()
{
    const Grid previousGrid = m_grid;
    const bool isInPlace = ++m_cycle >= m_rules.getOptions().firstInPlaceCycle.value_or(INT_MAX);
    const int borderWidth =
        m_rules.getOptions().boundaryMode == AutomatonOptions::BoundaryMode::Empty ? 1 : 0;
    for (int row = borderWidth; row < m_size - borderWidth; ++row) {
        for (int column = borderWidth; column < m_size - borderWidth; ++column)
            m_grid[row][column] = previousGrid[row][column]->next(
                collectNeighbors(isInPlace ? m_grid : previousGrid, row, column));
    }
}

QString ReferenceAutomaton::formatGrid() const
{
    QStringList rows;
    for (const auto &row : m_grid) {
        QString &rowText = rows.emplace_back();
        for (const auto &living : row)
            rowText += QLatin1Char(living->toChar());
    }
    return rows.join('/');
}

} // namespace meadow::test
