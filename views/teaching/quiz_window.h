#pragma once

#include "model/session/quiz_session.h"
#include "views/teaching/presentation_window.h"

class QComboBox;

namespace meadow {

class AnswerBar;
class BarChartList;
class RuleOverviewView;

/// Hides the next state, accepts a prediction, and then shows the correct answer with its
/// explanation. A side panel shows the rules or the score.
class QuizWindow : public PresentationWindow
{
    Q_OBJECT

public:
    explicit QuizWindow(QWidget *parent = nullptr);

    QuizSession &getQuiz() const { return *m_quiz; }
    void setSymbolMode(bool isSymbolMode) override;

protected:
    void selectCell(Position position) override { m_quiz->selectCell(position); }

private:
    void setUpSidePanel();
    void resetAnswerControls();
    void advanceQuiz();
    void updateQuestion();
    GridLayers makeNextStateLayers() const;
    void updateScores();
    void updateRuleOverview();

    QuizSession *m_quiz;
    QComboBox *m_modeComboBox;
    QLabel *m_totalScoreLabel;
    BarChartList *m_scoreChart;
    RuleOverviewView *m_ruleOverview;
    AnswerBar *m_answerBar;
    QAction *m_scoreAction = nullptr;
    QAction *m_advanceAction = nullptr;
};

} // namespace meadow
