#pragma once

#include "model/teaching/question.h"

#include <bitset>

namespace meadow {

class Timeline;

/// The engine-specific part of quizzes and worksheets, for one rule set. Immutable, and therefore
/// thread-safe.
class QuestionType
{
    Q_DISABLE_COPY_MOVE(QuestionType)

public:
    /// Describes the random grids from which QuestionGenerator makes questions about the center
    /// cell.
    struct SampleSpec
    {
        std::shared_ptr<const RuleSet> rules; ///< The rules that step a sample.
        int size = 0;
        int centerTypeCount = 0;     ///< The exclusive upper bound of the center cell's type index.
        std::bitset<9> neighborMask; ///< One bit per cell of the 3x3 neighborhood, in row-major
                                     ///< order; set for cells to fill.
        int tic =
            SimulationTime::completeCycle; ///< The tic of cycle 1 that the question asks about.
        double attributeStep =
            1; ///< Attributes are multiples of this step, to simplify mental arithmetic.
    };

    /// The position in a run at which the search for the next question starts.
    struct RunCursor
    {
        SimulationTime time;
        int nextCellIndex = 0;
    };

    /// The content of the quiz's controls. An answer is one of `cellTypes`, or one of `actions`
    /// with a direction and an energy.
    struct QuizLayout
    {
        QString titleFormat; ///< %1 is the cell's description, and %2 its position.
        QString instructions;
        QList<CellType> cellTypes; ///< The selectable cell types, by type index.
        QList<ActionType> actions;
    };

    struct WorksheetLayout
    {
        QString instructions;
        QString
            gridInstructions; ///< The update instructions for a full grid; see hasFullGridMode().
        QStringList answerLabels;   ///< One label per answer line; empty if the answer is one cell.
        std::bitset<9> visibleMask; ///< The cells of the 3x3 neighborhood that are drawn.
        QString neighborhoodNote;   ///< States which cells the rules count.
        QStringList ruleActions; ///< The action of each rule in the handout's notation, by rule id.
        QMap<int, QString> notesByTypeIndex; ///< Notes that supplement each cell type's rules.
    };

    virtual ~QuestionType() = default;

    const std::shared_ptr<const RuleSet> &getRules() const { return m_rules; }
    virtual QuizLayout getQuizLayout() const = 0;
    virtual WorksheetLayout getWorksheetLayout() const = 0;
    /// Returns whether a complete cycle is predictable, so that a question can cover the full grid.
    virtual bool hasFullGridMode() const { return false; }

    /// Returns the specification of the sample grids. May compile a rule set, so it must not be
    /// called on the GUI thread.
    virtual SampleSpec makeSampleSpec() const = 0;
    /// Returns a random age or energy for the cell type `typeIndex`, whose valid range is `range`.
    virtual double generateAttribute(int typeIndex, const RuleSet::AttributeRange &range,
                                     JavaRandom &random) const = 0;
    /// Returns the first question of `timeline` after `cursor`, and advances `cursor`. Returns
    /// nullopt if the next cycle has no decision. `isFullGrid` requires hasFullGridMode().
    virtual std::optional<Question> makeQuestionFromRun(Timeline &timeline, RunCursor &cursor,
                                                        bool isFullGrid,
                                                        const ProgressReporter &progress) const = 0;

    /// Checks `answer` for `position`, one of the positions of `question`. Throws
    /// std::bad_variant_access if getQuizLayout() does not offer that kind of answer.
    virtual AnswerResult checkAnswer(const Question &question, Position position,
                                     const Answer &answer) const = 0;
    /// Returns the text of each correct answer for `position`. The default is the cell's next
    /// state, for example "R2 (rabbit)".
    virtual QStringList formatCorrectAnswers(const Question &question, Position position) const;

    /// Returns a sentence on the other correct answers to `question`, or an empty string if there
    /// is only one correct answer.
    virtual QString describeAlternativeAnswers(const Question & /*question*/) const { return {}; }

    /// Returns the arithmetic that follows the matching rule of `question`, or an empty string.
    virtual QString formatCalculation(const Question & /*question*/) const { return {}; }

    /// Returns whether a program for this engine can make the error of updating cells in place.
    virtual bool hasInPlaceUpdate() const { return false; }
    /// Returns the transition from `state` that a program with in-place updates computes. Returns
    /// null if hasInPlaceUpdate() is false or the rules already update in place.
    virtual std::shared_ptr<const Transition>
    computeInPlaceTransition(const SimulationState & /*state*/,
                             const ProgressReporter & /*progress*/) const
    {
        return nullptr;
    }

protected:
    /// `rules` must be owned by a std::shared_ptr.
    explicit QuestionType(const RuleSet &rules)
        : m_rules(rules.shared_from_this())
    {
    }

private:
    std::shared_ptr<const RuleSet> m_rules;
};

/// Returns the implementation for the engine of `rules`. It shares ownership of `rules`.
std::shared_ptr<const QuestionType> makeQuestionType(const RuleSet &rules);

} // namespace meadow
