#pragma once

#include "model/teaching/question_type.h"

#include <QWidget>

class QActionGroup;
class QLineEdit;

namespace meadow {

/// Input controls for a prediction: a cell type, or an action with a direction and an energy.
class AnswerBar : public QWidget
{
    Q_OBJECT

public:
    explicit AnswerBar(QWidget *parent = nullptr);

    /// Rebuilds the choices from `quizLayout`, with none selected.
    void populateChoices(const QuestionType::QuizLayout &quizLayout);
    /// Returns the entered prediction, or nullopt if no action is selected. Throws UserError if a
    /// required direction or energy is missing.
    std::optional<ActionPrediction> getActionPrediction() const;

signals:
    void cellTypeSelected(int typeIndex);

private:
    QAction *addChoice(QActionGroup *group, const QString &text,
                       const QList<QKeySequence> &shortcuts, int value);
    void addCellTypeChoices(const QList<CellType> &cellTypes);
    void addActionChoices(const QList<ActionType> &actionTypes);

    QWidget *m_choicesWidget = nullptr;
    QActionGroup *m_answerGroup = nullptr;
    QActionGroup *m_directionGroup = nullptr;
    QLineEdit *m_energyEdit = nullptr;
};

} // namespace meadow
