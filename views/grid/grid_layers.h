#pragma once

#include "model/simulation/simulation_state.h"

#include <functional>

namespace meadow {

/// The state that one view displays, and the overlays drawn on it.
struct GridLayers
{
    /// Changed is drawn as a tile behind the cell's contents, and Mismatch as a bold border.
    /// PropagatedMismatch, a mismatch caused by another one, is drawn as a dashed border.
    enum class Highlight { None, Changed, Mismatch, PropagatedMismatch };

    std::shared_ptr<const SimulationState> state;
    QString caption;
    /// Returns a cell's highlight. Called only for visible cells. May be empty.
    std::function<Highlight(Position)> getHighlight;
    bool hasMismatchHighlights = false; ///< If true, mismatches are drawn at any cell size.
    /// If true, `getHighlight` returns only Changed or None, and unchanged cells are drawn paler
    /// when cells are too small for a tile.
    bool hasChangeHighlights = false;
    /// Returns additional text for a cell's tool tip. May be empty.
    std::function<QString(Position)> getToolTipText;
    QList<Position> outlinedPositions;
    std::optional<Position> selectedPosition;
    bool isAttributeLimitedToSelection = false;
    /// The acting creature's position and its target position.
    std::optional<std::pair<Position, Position>> arrow;
    /// For a partially computed grid: returns the state that supplies a cell, or null if the cell
    /// is not yet known. Empty if `state` supplies all cells.
    std::function<const SimulationState *(Position)> getCellState;
    /// Returns a cell's explanation for screen readers. May be empty.
    std::function<CellExplanation(Position)> explainCell;

    const SimulationState *getSourceState(Position position) const
    {
        return getCellState && !state->isEdge(position) ? getCellState(position) : state.get();
    }
};

} // namespace meadow
