#pragma once

#include "model/teaching/question_generator.h"

namespace meadow {

/// A square part of a grid, as text.
struct WorksheetGrid
{
    struct Cell
    {
        QString symbol; ///< Empty in a cell that the student fills in.
        QString attributeText;
        bool isShaded = false; ///< True for an edge cell or a wall.
        bool isVisible = true;
    };

    int size = 0;
    QList<Cell> cells; ///< In row-major order.
    std::optional<Position> framedPosition;
    std::optional<Direction> arrowDirection; ///< The direction of the arrow from `framedPosition`.
    std::optional<CoordinateSystem> rulerCoordinates; ///< nullopt for a grid without rulers.
};

/// The worked answer for one cell.
struct WorksheetSolution
{
    QString answer;
    QString tests;  ///< The neighbor counts, and the rules that do not hold.
    QString reason; ///< Why the matching rule holds, and its effect.
};

/// The content of one variant of a worksheet and its answer key. All strings are plain text.
struct Worksheet
{
    Q_DECLARE_TR_FUNCTIONS(meadow::Worksheet)

public:
    static constexpr int cellQuestionCount = 15;

    struct CellQuestion
    {
        WorksheetGrid neighborhood;
        WorksheetGrid
            solvedNeighborhood; ///< `neighborhood` with the arrow of the explained action.
        WorksheetGrid result;   ///< The resulting cell, as a 1x1 grid.
        WorksheetSolution solution;
    };

    struct GridQuestion
    {
        QString instructions;
        WorksheetGrid before;
        WorksheetGrid blank;
        WorksheetGrid after;
        QList<WorksheetSolution> solutions; ///< Each answer starts with the cell's coordinates.
    };

    struct Rule
    {
        QString conditionClause;
        QString effect;
        QString shorthand;
    };

    /// The rules of one cell type, in the order in which they are tested.
    struct RuleGroup
    {
        QString heading;
        QList<Rule> rules;
        QString note;
    };

    /// Builds a worksheet from the next questions of `generator`. `variantLabel` identifies the
    /// variant on the worksheet and on the answer key.
    Worksheet(QuestionGenerator &generator, QString variantLabel);

    QString title;
    QString label;
    QString instructions;
    QString symbolLegend;
    QString ruleIntroduction;
    QList<RuleGroup> ruleGroups;
    QStringList answerLabels; ///< One label per answer line; empty if the answer is one cell.
    QList<CellQuestion> cellQuestions;
    std::optional<GridQuestion> gridQuestion;
};

} // namespace meadow
