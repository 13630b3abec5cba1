#pragma once

#include "model/core/background_task.h"
#include "model/simulation/timeline.h"
#include "model/teaching/question_generator.h"

namespace meadow {

/// Hides the next state, accepts a prediction, and keeps a score per rule.
class QuizSession : public QObject
{
    Q_OBJECT

public:
    enum class Mode { EveryRule, CurrentRun, FullGrid };

    struct Score
    {
        int correctCount = 0;
        int questionCount = 0;
    };

    /// The maximum size of a user's grid for a full-grid question.
    static constexpr int maxGridSize = 8;

    explicit QuizSession(QObject *parent = nullptr);

    /// Sets `timeline` as the run for questions, which start after `time`, at `position`. Resets
    /// the scores if the rules changed.
    void openRun(std::shared_ptr<Timeline> timeline, SimulationTime time, Position position);
    void setMode(Mode mode);
    void showNextQuestion();
    /// Shows the last revealed question again, to undo an accidental advance.
    void showPreviousQuestion();

    /// Returns the current question, whose transition is null until the first question is
    /// generated.
    const Question &getQuestion() const { return m_question; }
    /// Requires a prior call of openRun().
    const QuestionType &getQuestionType() const { return *m_generatorState.questionType; }
    bool isRevealed() const { return m_isRevealed; }
    Position getSelectedPosition() const { return m_selectedPosition; }
    void selectCell(Position position);

    /// Sets the prediction for the selected cell, and selects the question's next cell.
    void setPrediction(int typeIndex);
    void setPrediction(const ActionPrediction &prediction);
    /// Returns the previous state with the predictions applied.
    std::shared_ptr<const SimulationState> makePredictedState() const;
    bool hasPrediction(Position position) const
    {
        return m_predictedTypeIndices.contains(
            position.toIndex(m_question.transition->getCurrentState().getSize()));
    }
    /// Reveals the answer. Cells without a prediction are not scored, so that a class can answer
    /// orally.
    void revealAnswer();
    /// Returns the result for `position`, or nullopt if the cell has no prediction. Valid after
    /// revealAnswer().
    std::optional<AnswerResult> findAnswerResult(Position position) const;
    /// Returns feedback on the complete question. Valid after revealAnswer().
    QStringList formatFeedback() const;

    /// Returns the scores, indexed by rule id; see RuleSet::listRules().
    const QList<Score> &getScores() const { return m_scores; }

signals:
    void questionChanged();
    void changed();
    void failed(const QString &message);

private:
    /// The state needed to generate the next question, copied to the worker thread.
    struct GeneratorState
    {
        Question generateQuestion(Mode mode, const ProgressReporter &progress);

        std::shared_ptr<Timeline> timeline;
        std::shared_ptr<const QuestionType> questionType;
        QuestionType::RunCursor cursor;
        std::optional<QuestionGenerator> generator;
    };

    GeneratorState m_generatorState;
    Mode m_mode = Mode::EveryRule;
    Question m_question;
    Position m_selectedPosition;
    QMap<int, int> m_predictedTypeIndices; ///< Maps each cell index to its predicted type index.
    std::optional<ActionPrediction> m_predictedAction;
    QMap<int, AnswerResult> m_answerResults;
    bool m_isRevealed = false;
    std::pair<Question, QMap<int, AnswerResult>> m_lastRevealed;
    QList<Score> m_scores;
    BackgroundTask m_generateTask{this};
};

} // namespace meadow
