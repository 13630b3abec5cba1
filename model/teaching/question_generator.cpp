#include "model/teaching/question_generator.h"

#include "model/core/user_error.h"

namespace meadow {

namespace {

constexpr int samplesPerRule = 500;
constexpr int maxQuestionSampleCount = 30'000;
constexpr qsizetype maxStoredSamplesPerRule = 200;
constexpr int maxBoundaryCaseAttempts = 16;

} // namespace

QuestionGenerator::QuestionGenerator(std::shared_ptr<const QuestionType> type, qint64 seed,
                                     const ProgressReporter &progress)
    : m_type(std::move(type))
    , m_sampleSpec(m_type->makeSampleSpec())
    , m_random(seed)
{
    const int sampleCount = static_cast<int>(std::min<qsizetype>(
        maxQuestionSampleCount, m_type->getRules()->listRules().size() * samplesPerRule));
    for (int sampleIndex = 0; sampleIndex < sampleCount; ++sampleIndex) {
        progress.reportProgress(sampleIndex, sampleCount);
        const Sample sample = makeRandomSample();
        const int ruleId = findRuleId(sample);
        if (ruleId >= 0 && m_samplesByRule.value(ruleId).size() < maxStoredSamplesPerRule)
            m_samplesByRule[ruleId] += sample;
    }
    if (m_samplesByRule.isEmpty())
        throw UserError(QCoreApplication::translate("meadow::QuestionGenerator",
                                                    "These rules give nothing to ask about."));
}

Placement QuestionGenerator::makeRandomPlacement(Position position, int typeIndex)
{
    Placement placement{position, m_type->getRules()->getCellTypes().at(typeIndex).symbol};
    if (const auto range = m_type->getRules()->getAttributeRange(typeIndex))
        placement.attribute = m_type->generateAttribute(typeIndex, *range, m_random);
    return placement;
}

QuestionGenerator::Sample QuestionGenerator::makeRandomSample()
{
    const int typeCount = static_cast<int>(m_type->getRules()->getCellTypes().size());
    const int size = m_sampleSpec.size;
    const Position center{size / 2, size / 2};
    Sample sample{{.size = size}, m_random.nextInt(1'000'000'000)};
    const int centerTypeIndex = m_random.nextInt(m_sampleSpec.centerTypeCount);
    sample.initialState.placements.push_back(makeRandomPlacement(center, centerTypeIndex));
    // Sampling from 5 candidate types makes uniform neighborhoods as frequent as mixed
    // neighborhoods.
    std::array<int, 5> candidateTypeIndices{};
    for (int &typeIndex : candidateTypeIndices)
        typeIndex = m_random.nextInt(typeCount);
    const int candidateCount = 2 + m_random.nextInt(4);
    for (int entryIndex = 0; entryIndex < 9; ++entryIndex) {
        if (m_sampleSpec.neighborMask[entryIndex])
            sample.initialState.placements.push_back(
                makeRandomPlacement(center + NeighborhoodDiagram::getOffset(entryIndex),
                                    candidateTypeIndices.at(m_random.nextInt(candidateCount))));
    }
    return sample;
}

std::optional<Question> QuestionGenerator::makeQuestion(const Sample &sample) const
{
    try {
        const RunConfig config{m_sampleSpec.rules, sample.initialState.size, 1, sample.seed,
                               std::make_shared<InitialState>(sample.initialState)};
        return Question{config.makeInitialState()->computeNextTransition(m_sampleSpec.tic),
                        {sample.initialState.placements.front().position}};
    } catch (const UserError &) {
        return std::nullopt; // A user-defined creature chose an illegal action.
    }
}

int QuestionGenerator::findRuleId(const Sample &sample) const
{
    const std::optional<Question> question = makeQuestion(sample);
    return question ? question->getRuleId(question->positions.first()) : -1;
}

bool QuestionGenerator::isBoundaryCase(const Sample &sample) const
{
    const int ruleId = findRuleId(sample);
    const Placement &centerPlacement = sample.initialState.placements.front();
    if (m_type->getRules()->getAttributeRange(
            m_type->getRules()->findTypeIndex(centerPlacement.symbol))) {
        for (const double step : {m_sampleSpec.attributeStep, -m_sampleSpec.attributeStep}) {
            Sample variant = sample;
            variant.initialState.placements.front().attribute =
                centerPlacement.attribute.value_or(0) + step;
            if (findRuleId(variant) != ruleId)
                return true;
        }
    }
    for (size_t neighborIndex = 1; neighborIndex < sample.initialState.placements.size();
         ++neighborIndex) {
        for (const CellType &cellType : m_type->getRules()->getCellTypes()) {
            Sample variant = sample;
            variant.initialState.placements[neighborIndex].symbol = cellType.symbol;
            if (findRuleId(variant) != ruleId)
                return true;
        }
    }
    return false;
}

Question QuestionGenerator::generateQuestion()
{
    if (m_remainingRuleIds.isEmpty())
        m_remainingRuleIds = m_samplesByRule.keys();
    const QList<Sample> &samples = m_samplesByRule[m_remainingRuleIds.takeAt(
        m_random.nextInt(static_cast<int>(m_remainingRuleIds.size())))];
    const auto pickSample = [&] {
        return samples.at(m_random.nextInt(static_cast<int>(samples.size())));
    };
    Sample sample = pickSample();
    for (int attempt = m_random.nextInt(5) == 0 ? 0 : maxBoundaryCaseAttempts;
         attempt > 0 && !isBoundaryCase(sample); --attempt)
        sample = pickSample();
    return makeQuestion(sample).value_or(Question());
}

Question QuestionGenerator::generateGridQuestion(int size)
{
    // Select the random grid in which the most distinct rules match.
    Question bestQuestion;
    qsizetype maxRuleCount = -1;
    for (int attempt = 0; attempt < 8; ++attempt) {
        const auto initialState = std::make_shared<InitialState>(InitialState{.size = size});
        for (int index = 0; index < size * size; ++index)
            initialState->placements.push_back(makeRandomPlacement(
                Position::fromIndex(index, size),
                m_random.nextInt(static_cast<int>(m_type->getRules()->getCellTypes().size()))));
        const Question question =
            makeFullGridQuestion(RunConfig{m_type->getRules(), size, 1, 0, initialState}
                                     .makeInitialState()
                                     ->computeNextTransition(SimulationTime::completeCycle));
        QSet<int> ruleIds;
        for (const Position position : question.positions)
            ruleIds += question.getRuleId(position);
        if (ruleIds.size() > maxRuleCount) {
            maxRuleCount = ruleIds.size();
            bestQuestion = question;
        }
    }
    return bestQuestion;
}

} // namespace meadow
