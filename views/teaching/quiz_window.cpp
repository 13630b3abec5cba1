#include "views/teaching/quiz_window.h"

#include "model/core/string_utils.h"
#include "model/core/user_error.h"
#include "views/common/action_factory.h"
#include "views/common/message_bar.h"
#include "views/common/widget_factory.h"
#include "views/controls/bar_chart_list.h"
#include "views/teaching/answer_bar.h"
#include "views/teaching/rule_overview_view.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QListView>

#include <ranges>

namespace meadow {

namespace {

/// The visible cells per side for a single-cell question. At this zoom, the cells are large enough
/// for age and energy labels.
constexpr int singleCellSpan = 5;
constexpr int instructionsStretch = 4;
constexpr int answerStretch = 10;

/// Returns whether `state` shows each living cell that `diagram` counts, next to `position`. The
/// result is false if the neighborhood wraps around an edge, or if the rules update in place.
bool isDiagramRedundant(const NeighborhoodDiagram &diagram, const SimulationState &state,
                        Position position)
{
    return std::ranges::all_of(std::views::iota(0, 9), [&](int entryIndex) {
        const NeighborhoodDiagram::Entry &entry = diagram.entries.at(entryIndex);
        if (!entry.appearance || !entry.isCounted)
            return true;
        const int typeIndex = entry.appearance->value.typeIndex;
        const Position neighbor = position + NeighborhoodDiagram::getOffset(entryIndex);
        return neighbor.isInside(state.getSize())
                   ? state.getTypeIndex(neighbor) == typeIndex
                   : !state.getRules().getCellTypes().at(typeIndex).isLiving();
    });
}

} // namespace

QuizWindow::QuizWindow(QWidget *parent)
    : PresentationWindow(parent)
    , m_quiz(new QuizSession(this))
    , m_modeComboBox(new QComboBox)
    , m_totalScoreLabel(makePlainLabel())
    , m_scoreChart(new BarChartList)
    , m_ruleOverview(new RuleOverviewView)
    , m_answerBar(new AnswerBar)
{
    setWindowTitle(tr("Predict"));
    m_modeComboBox->setObjectName("mode");
    m_modeComboBox->setAccessibleName(tr("What to predict"));
    m_modeComboBox->addItems({tr("One square, every rule in turn"), tr("One square of this run"),
                              tr("A whole small grid")});
    m_modeComboBox->setToolTip(QKeySequence(Qt::Key_F2).toString(QKeySequence::NativeText));
    m_totalScoreLabel->setObjectName("total");
    getHeaderLayout().addWidget(m_modeComboBox);
    getHeaderLayout().addStretch();
    getHeaderLayout().addWidget(m_totalScoreLabel);
    setUpSidePanel();
    getControlsLayout().addWidget(m_answerBar);
    m_advanceAction = addControl({}, {Qt::Key_Return, Qt::Key_Enter, Qt::Key_PageDown},
                                 [this] { advanceQuiz(); });
    addAction(tr("Back"), Qt::Key_PageUp, m_quiz, &QuizSession::showPreviousQuestion);
    addAction(tr("Other Questions"), Qt::Key_F2, this, [this] {
        const bool hasFullGridMode =
            m_quiz->getQuestion().transition && m_quiz->getQuestionType().hasFullGridMode();
        m_modeComboBox->setCurrentIndex((m_modeComboBox->currentIndex() + 1)
                                        % (m_modeComboBox->count() - (hasFullGridMode ? 0 : 1)));
    });

    connect(m_modeComboBox, &QComboBox::currentIndexChanged, this,
            [this](int modeIndex) { m_quiz->setMode(static_cast<QuizSession::Mode>(modeIndex)); });
    connect(m_answerBar, &AnswerBar::cellTypeSelected, m_quiz,
            qOverload<int>(&QuizSession::setPrediction));
    connect(m_quiz, &QuizSession::questionChanged, this, &QuizWindow::resetAnswerControls);
    connect(m_quiz, &QuizSession::changed, this, &QuizWindow::updateQuestion);
    connect(m_quiz, &QuizSession::failed, &getMessageBar(), &MessageBar::showWarning);
}

void QuizWindow::setSymbolMode(bool isSymbolMode)
{
    PresentationWindow::setSymbolMode(isSymbolMode);
    m_ruleOverview->setSymbolMode(isSymbolMode);
}

void QuizWindow::setUpSidePanel()
{
    m_scoreChart->setAccessibleName(tr("Score for each rule"));
    auto *panelGroup = new QActionGroup(this);
    panelGroup->setExclusionPolicy(QActionGroup::ExclusionPolicy::ExclusiveOptional);
    const auto addPanelAction = [&](QWidget *panel, const QString &text, Qt::Key key) {
        addSidePanel(panel);
        panel->hide();
        panel->setFocusPolicy(Qt::TabFocus);
        QAction *action = panelGroup->addAction(makeAction(this, text, {key}));
        action->setCheckable(true);
        addAction(action);
        getHeaderLayout().addWidget(makeRaisedButton(action));
        connect(action, &QAction::toggled, panel, &QWidget::setVisible);
        return action;
    };
    addPanelAction(m_ruleOverview, tr("Rules"), Qt::Key_F8)->setChecked(true);
    m_scoreAction = addPanelAction(m_scoreChart, tr("Score"), Qt::Key_F9);
}

void QuizWindow::resetAnswerControls()
{
    const QuestionType &type = m_quiz->getQuestionType();
    constexpr int fullGridModeIndex = static_cast<int>(QuizSession::Mode::FullGrid);
    if (auto *modeListView = qobject_cast<QListView *>(m_modeComboBox->view()))
        modeListView->setRowHidden(fullGridModeIndex, !type.hasFullGridMode());
    if (!type.hasFullGridMode() && m_modeComboBox->currentIndex() == fullGridModeIndex)
        m_modeComboBox->setCurrentIndex(0);
    m_answerBar->populateChoices(type.getQuizLayout());
    setFocus();
}

void QuizWindow::advanceQuiz()
{
    if (m_quiz->isRevealed()) {
        m_quiz->showNextQuestion();
        return;
    }
    try {
        if (const std::optional<ActionPrediction> prediction = m_answerBar->getActionPrediction())
            m_quiz->setPrediction(*prediction);
        m_quiz->revealAnswer();
        setFocus();
    } catch (const UserError &error) {
        getMessageBar().showWarning(error.getMessage());
    }
}

GridLayers QuizWindow::makeNextStateLayers() const
{
    const std::shared_ptr<const Transition> transition = m_quiz->getQuestion().transition;
    const QList<Position> questionPositions = m_quiz->getQuestion().positions;
    const Tic *tic = transition->getCurrentTic();
    GridLayers layers{.state = transition->getSharedCurrentState(),
                      .caption = tr("Next"),
                      .selectedPosition = m_quiz->getSelectedPosition()};
    if (m_quiz->isRevealed()) {
        QList<Position> incorrectPositions = questionPositions;
        incorrectPositions.removeIf([this](Position position) {
            return m_quiz->findAnswerResult(position).value_or(AnswerResult{true}).isCorrect;
        });
        layers.getHighlight = [incorrectPositions](Position position) {
            return incorrectPositions.contains(position) ? GridLayers::Highlight::Mismatch
                                                         : GridLayers::Highlight::None;
        };
        layers.hasMismatchHighlights = true;
        if (tic) {
            layers.arrow = tic->getSourceAndTarget();
            return layers;
        }
    } else {
        layers.state = m_quiz->makePredictedState();
    }
    QList<Position> visiblePositions = questionPositions;
    visiblePositions.removeIf([this](Position position) {
        return !m_quiz->isRevealed() && !m_quiz->hasPrediction(position);
    });
    layers.getCellState = [visiblePositions, state = layers.state](Position position) {
        return visiblePositions.contains(position) ? state.get() : nullptr;
    };
    return layers;
}

void QuizWindow::updateQuestion()
{
    const std::shared_ptr<const Transition> transition = m_quiz->getQuestion().transition;
    const Position position = m_quiz->getSelectedPosition();
    getMessageBar().hide();
    setGridLayers({{.state = {transition, transition->getPreviousState()},
                    .caption = tr("Now"),
                    .outlinedPositions = transition->listInputCells(position),
                    .selectedPosition = position},
                   makeNextStateLayers()},
                  position,
                  m_quiz->getQuestion().positions.size() == 1 ? singleCellSpan
                                                              : QuizSession::maxGridSize);
    m_answerBar->setEnabled(!m_quiz->isRevealed());
    m_advanceAction->setText(m_quiz->isRevealed() ? tr("Next Question") : tr("Reveal"));
    updateScores();
    updateRuleOverview();

    DecisionExplanation explanation = transition->explainRuleResult(position).decisions.value(0);
    const QString cellDescription = transition->getRules().describeCell(
        transition->getPreviousState()->getAppearance(position));
    const QuestionType::QuizLayout quizLayout = m_quiz->getQuestionType().getQuizLayout();
    QString title = quizLayout.titleFormat.arg(
        cellDescription, transition->getCurrentState().formatCellPosition(position));
    if (m_quiz->isRevealed()) {
        const AnswerResult answerResult =
            m_quiz->findAnswerResult(position).value_or(AnswerResult());
        title = answerResult.messages.isEmpty()
                    ? transition->explainRuleResult(position).title
                    : (answerResult.isCorrect ? u"✓ "_s : u"✗ "_s) + answerResult.messages.first();
        explanation.introduction =
            (answerResult.messages.mid(1) + m_quiz->formatFeedback()).join(u' ');
    } else {
        explanation = {.diagram = explanation.diagram, .introduction = quizLayout.instructions};
        if (explanation.diagram) {
            explanation.diagram->isResultHidden = true;
            explanation.diagram->arrowDirection.reset();
        }
    }
    if (explanation.diagram
        && isDiagramRedundant(*explanation.diagram, *transition->getPreviousState(), position))
        explanation.diagram.reset();
    setExplanationPlacement(Qt::Vertical, m_quiz->isRevealed() || explanation.diagram
                                              ? answerStretch
                                              : instructionsStretch);
    setExplanation(title, {explanation}, transition->getRules().getCellTypes());
}

void QuizWindow::updateRuleOverview()
{
    const Question &question = m_quiz->getQuestion();
    const Position position = m_quiz->getSelectedPosition();
    m_ruleOverview->setRules(*m_quiz->getQuestionType().getRules());
    m_ruleOverview->setHighlight(question.transition->getPreviousState()->getTypeIndex(position),
                                 m_quiz->isRevealed() ? question.getRuleId(position) : -1);
}

void QuizWindow::updateScores()
{
    const QList<RuleSet::RuleInfo> ruleInfos =
        m_quiz->getQuestion().transition->getRules().listRules();
    const QList<QuizSession::Score> &scores = m_quiz->getScores();
    QuizSession::Score total;
    QList<BarChartList::Bar> bars;
    for (int ruleId = 0; ruleId < scores.size(); ++ruleId) {
        const auto [correctCount, questionCount] = scores.at(ruleId);
        total = {total.correctCount + correctCount, total.questionCount + questionCount};
        if (questionCount > 0)
            bars += {ruleInfos.at(ruleId).formatLabel(),
                     correctCount / static_cast<double>(questionCount),
                     tr("%1 of %2").arg(correctCount).arg(questionCount)};
    }
    std::ranges::sort(
        bars, {}, [](const BarChartList::Bar &bar) { return std::pair(bar.fraction, bar.text); });
    m_scoreChart->setBars(bars);

    m_totalScoreLabel->setText(
        total.questionCount > 0
            ? tr("%1 of %2 right").arg(total.correctCount).arg(total.questionCount)
            : QString());
    if (bars.isEmpty() && m_scoreAction->isChecked())
        m_scoreAction->trigger();
    m_scoreAction->setEnabled(!bars.isEmpty());
}

} // namespace meadow
