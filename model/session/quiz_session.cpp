#include "model/session/quiz_session.h"

#include "model/core/string_utils.h"

namespace meadow {

namespace {

constexpr int generatedGridSize = 5;

} // namespace

Question QuizSession::GeneratorState::generateQuestion(Mode mode, const ProgressReporter &progress)
{
    const bool isFullGrid = mode == Mode::FullGrid && questionType->hasFullGridMode();
    const bool usesRun =
        isFullGrid ? timeline->getConfig().size <= maxGridSize : mode != Mode::EveryRule;
    if (const std::optional<Question> question =
            usesRun ? questionType->makeQuestionFromRun(*timeline, cursor, isFullGrid, progress)
                    : std::nullopt)
        return *question;
    QuestionGenerator &activeGenerator =
        generator ? *generator
                  : generator.emplace(questionType, RunConfig::generateSeed(), progress);
    return isFullGrid ? activeGenerator.generateGridQuestion(generatedGridSize)
                      : activeGenerator.generateQuestion();
}

QuizSession::QuizSession(QObject *parent)
    : QObject(parent)
{
    connect(&m_generateTask, &BackgroundTask::failed, this, &QuizSession::failed);
}

void QuizSession::openRun(std::shared_ptr<Timeline> timeline, SimulationTime time,
                          Position position)
{
    const RunConfig &config = timeline->getConfig();
    if (!m_generatorState.timeline
        || m_generatorState.timeline->getConfig().rules != config.rules) {
        m_generatorState.questionType = makeQuestionType(*config.rules);
        m_generatorState.generator.reset();
        m_scores = QList<Score>(config.rules->listRules().size());
        m_question = {};
        m_lastRevealed = {};
    }
    m_generatorState.cursor = {time, position.toIndex(config.size)};
    m_generatorState.timeline = std::move(timeline);
    showNextQuestion();
}

void QuizSession::setMode(Mode mode)
{
    m_mode = mode;
    if (m_generatorState.timeline)
        showNextQuestion();
}

void QuizSession::showNextQuestion()
{
    m_generateTask.startTask(
        [initialGeneratorState = m_generatorState,
         mode = m_mode](const ProgressReporter &progress) {
            GeneratorState generatorState = initialGeneratorState;
            const Question question = generatorState.generateQuestion(mode, progress);
            return std::pair(generatorState, question);
        },
        [this](const std::pair<GeneratorState, Question> &result) {
            if (m_isRevealed)
                m_lastRevealed = {m_question, m_answerResults};
            std::tie(m_generatorState, m_question) = result;
            m_selectedPosition = m_question.positions.first();
            m_predictedTypeIndices.clear();
            m_predictedAction.reset();
            m_answerResults.clear();
            m_isRevealed = false;
            emit questionChanged();
            emit changed();
        });
}

void QuizSession::showPreviousQuestion()
{
    if (m_isRevealed || !m_lastRevealed.first.transition)
        return;
    std::tie(m_question, m_answerResults) = m_lastRevealed;
    m_predictedTypeIndices.clear();
    m_isRevealed = true;
    selectCell(m_question.positions.first());
}

void QuizSession::selectCell(Position position)
{
    if (m_question.positions.contains(position)) {
        m_selectedPosition = position;
        emit changed();
    }
}

void QuizSession::setPrediction(int typeIndex)
{
    if (m_isRevealed || !m_question.transition)
        return;
    m_predictedTypeIndices.insert(
        m_selectedPosition.toIndex(m_question.transition->getCurrentState().getSize()), typeIndex);
    selectCell(m_question.positions.value(m_question.positions.indexOf(m_selectedPosition) + 1,
                                          m_selectedPosition));
}

void QuizSession::setPrediction(const ActionPrediction &prediction)
{
    m_predictedAction = prediction;
}

std::shared_ptr<const SimulationState> QuizSession::makePredictedState() const
{
    const SimulationState &previousState = *m_question.transition->getPreviousState();
    const std::shared_ptr<SimulationState> predictedState = previousState.cloneState();
    for (const auto &[index, typeIndex] : m_predictedTypeIndices.asKeyValueRange()) {
        const Position position = Position::fromIndex(index, previousState.getSize());
        predictedState->overwriteCell(
            position, typeIndex,
            previousState.getCell(position).typeIndex == typeIndex
                ? std::optional(previousState.getAttribute(position).value_or(0) + 1)
                : std::nullopt);
    }
    return predictedState;
}

void QuizSession::revealAnswer()
{
    if (!m_question.transition || std::exchange(m_isRevealed, true))
        return;
    const QuestionType &type = getQuestionType();
    const int size = m_question.transition->getCurrentState().getSize();
    if (m_predictedAction)
        m_answerResults.insert(
            m_selectedPosition.toIndex(size),
            type.checkAnswer(m_question, m_selectedPosition, *m_predictedAction));
    for (const auto &[index, typeIndex] : m_predictedTypeIndices.asKeyValueRange())
        m_answerResults.insert(index, type.checkAnswer(m_question, Position::fromIndex(index, size),
                                                       CellPrediction{typeIndex}));
    for (const auto &[index, result] : m_answerResults.asKeyValueRange()) {
        if (const int ruleId = m_question.getRuleId(Position::fromIndex(index, size));
            ruleId >= 0) {
            ++m_scores[ruleId].questionCount;
            m_scores[ruleId].correctCount += result.isCorrect ? 1 : 0;
        }
    }
    const auto firstIncorrect = std::ranges::find(m_answerResults, false, &AnswerResult::isCorrect);
    selectCell(firstIncorrect == m_answerResults.end()
                   ? m_selectedPosition
                   : Position::fromIndex(firstIncorrect.key(), size));
}

std::optional<AnswerResult> QuizSession::findAnswerResult(Position position) const
{
    const auto it =
        m_answerResults.find(position.toIndex(m_question.transition->getCurrentState().getSize()));
    return it == m_answerResults.end() ? std::nullopt : std::optional(*it);
}

QStringList QuizSession::formatFeedback() const
{
    const Transition &transition = *m_question.transition;
    if (const QString alternatives = getQuestionType().describeAlternativeAnswers(m_question);
        !alternatives.isEmpty())
        return {alternatives};
    if (m_question.positions.size() == 1 || m_answerResults.isEmpty())
        return {};
    const auto correctCount = std::ranges::count(m_answerResults, true, &AnswerResult::isCorrect);
    QStringList messages{
        tr("You have %1 of %Ln square(s) right.", nullptr, static_cast<int>(m_answerResults.size()))
            .arg(correctCount)};
    const auto inPlaceTransition =
        correctCount < m_answerResults.size() && m_predictedTypeIndices.size() > 2
            ? getQuestionType().computeInPlaceTransition(*transition.getPreviousState(), {})
            : nullptr;
    const auto matchesInPlaceResult = [&](int index) {
        return inPlaceTransition->getCurrentState()
                   .getCell(Position::fromIndex(index, transition.getCurrentState().getSize()))
                   .typeIndex
               == m_predictedTypeIndices.value(index);
    };
    if (inPlaceTransition
        && std::ranges::all_of(m_predictedTypeIndices.keys(), matchesInPlaceResult))
        messages += tr(
            "You may have updated the cells in place, one after another. Each cell should look at the old grid only.");
    return messages;
}

} // namespace meadow
