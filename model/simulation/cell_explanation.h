#pragma once

#include "model/conditions/rule_evaluation.h"
#include "model/core/cell_type.h"
#include "model/core/position.h"
#include "model/simulation/tic.h"

#include <QList>
#include <QStringList>

#include <array>
#include <optional>

namespace meadow {

/// Type and color of a cell. Cheap enough to query per pixel.
struct CellValue
{
    int typeIndex = 0; ///< Index into RuleSet::getCellTypes().
    Rgb color = 0;

    bool operator==(const CellValue &) const = default;
};

struct CellAppearance
{
    CellValue value;
    QString attributeText; ///< The formatted age or energy.

    bool operator==(const CellAppearance &) const = default;
};

/// The 3x3 input cells of a decision, and its result.
struct NeighborhoodDiagram
{
    struct Entry
    {
        /// Empty if the cell is outside the grid or not visible to the deciding cell.
        std::optional<CellAppearance> appearance;
        bool isCounted = false;
    };

    static Position getOffset(int entryIndex)
    {
        return Position::fromIndex(entryIndex, 3) - Position{1, 1};
    }
    static constexpr int centerIndex = 4;

    std::array<Entry, 9> entries; ///< The 3x3 cells in row-major order.
    QString caption;
    CellAppearance result;
    QString resultCaption;
    std::optional<Direction> arrowDirection; ///< The arrow's direction from the center entry.
    bool isResultHidden = false;
};

/// Explanation of one decision. All strings are plain text.
struct DecisionExplanation
{
    std::optional<NeighborhoodDiagram> diagram;
    QString introduction;
    QStringList neighborCounts; ///< The formatted neighbor counts, for example "#R=2".
    QList<RuleEvaluation> ruleEvaluations;
    QStringList notes;
    QString annotation; ///< The decision's comment in an annotated transcript.

    /// Returns the explanation as lines of plain text.
    QStringList formatLines() const;
};

/// Title and decisions that explain the state of one cell.
struct CellExplanation
{
    QString title;
    QList<DecisionExplanation> decisions;
    /// The title for the first decision alone. Empty unless the later decisions can be omitted.
    QString firstDecisionTitle;

    /// Returns the title followed by the lines of each decision.
    QStringList formatLines() const;
};

} // namespace meadow
