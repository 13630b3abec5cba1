#pragma once

#include "model/formats/grid_row_tokenizer.h"
#include "model/simulation/simulation_state.h"

#include <QHash>

namespace meadow {

/// Detects the grid width and the symbol mapping of one program output from its first lines.
class GridFormatDetector
{
public:
    /// If `initialState`, the expected first grid, is not null, unknown symbols are identified by
    /// position.
    GridFormatDetector(const QStringList &lines, const RuleSet &rules,
                       const SimulationState *initialState);

    /// Returns the grid width in cells, or 0 if there is no grid.
    int getWidth() const { return m_width; }
    /// Returns the rule set's symbol for `actualSymbol`, or 0 if it has no mapping.
    char mapSymbol(char16_t actualSymbol) const
    {
        return actualSymbol < m_asciiSymbols.size() ? m_asciiSymbols[actualSymbol]
                                                    : m_nonAsciiSymbols.value(actualSymbol);
    }
    /// Returns whether `row` consists mostly of grid symbols.
    bool isRowLike(const GridRowTokenizer &row) const;

private:
    void addMapping(char16_t printed, char expected);
    void detectWidth(const std::vector<GridRowTokenizer> &rows, qsizetype typeCount);
    void detectEmptySymbol(const std::vector<GridRowTokenizer> &rows, char emptySymbol,
                           bool hasExpectedSize);
    void detectSubstitutes(const std::vector<GridRowTokenizer> &rows, const RuleSet &rules,
                           const SimulationState *initialState);

    int m_width = 0;
    std::array<char, 128> m_asciiSymbols{};
    QHash<char16_t, char> m_nonAsciiSymbols;
};

} // namespace meadow
