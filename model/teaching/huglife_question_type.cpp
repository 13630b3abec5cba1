#include "model/teaching/huglife_question_type.h"

#include "model/builtin/huglife_edition.h"
#include "model/conditions/comparison_phrases.h"
#include "model/conditions/condition_formatter.h"
#include "model/conditions/condition_wording.h"
#include "model/core/string_utils.h"
#include "model/huglife/energy_equation_formatter.h"
#include "model/huglife/rule_probability.h"
#include "model/huglife/tic_explainer.h"
#include "model/simulation/timeline.h"

#include <QMap>

namespace meadow {

namespace {

/// Energies are displayed with two decimals, so an answer may be computed from rounded values. The
/// tolerance is less than the smallest energy cost in the handout.
constexpr double answerEnergyTolerance = 0.0099;
constexpr double sampleEnergyStep = 0.1;

QString diagnoseWrongEnergy(const CreatureSpecies &species, double energyBefore,
                            double expectedEnergy, double answerEnergy)
{
    if (species.energyParameters.clampEnergy(answerEnergy) == expectedEnergy)
        return HugLifeQuestionType::tr(
                   "The action is right, but its energy stops at the limit of %1.")
            .arg(formatExactDecimal(expectedEnergy));
    if (expectedEnergy == energyBefore)
        return HugLifeQuestionType::tr("The action is right, but its energy stays %1.")
            .arg(formatEnergy(energyBefore));
    return HugLifeQuestionType::tr("The action is right, but its energy goes from %1 to %2.")
        .arg(formatEnergy(energyBefore), formatEnergy(expectedEnergy));
}

double getPreyEnergy(const Transition &transition, std::optional<Direction> direction)
{
    const Position position = transition.getCurrentTic()->position
                              + getDirectionOffset(direction.value_or(Direction::Top));
    return position.isInside(transition.getCurrentState().getSize())
               ? transition.getPreviousState()->getAttribute(position).value_or(0)
               : 0;
}

/// Returns the sentences that state the effect on the energy of each action that `species` can
/// take.
QString formatEnergyEffects(const CreatureSpecies &species)
{
    const auto usesAction = [&](ActionType action) {
        return std::ranges::any_of(
            species.rules, [=](const CreatureRule &rule) { return rule.action.type == action; });
    };
    const auto formatPercentage = [](double fraction) { return u"%1%"_s.arg(fraction * 100); };
    const EnergyParameters &parameters = species.energyParameters;
    QStringList sentences;
    for (const ActionType action : {ActionType::Move, ActionType::Stay}) {
        const double gain = parameters.computeGain(action, 0);
        if (!usesAction(action))
            continue;
        if (gain == 0)
            sentences += HugLifeQuestionType::tr("%1 costs no energy.").arg(getKeyword(action));
        else
            sentences += (gain > 0 ? HugLifeQuestionType::tr("%1 gains %2 energy.")
                                   : HugLifeQuestionType::tr("%1 costs %2 energy."))
                             .arg(getKeyword(action), formatExactDecimal(std::abs(gain)));
    }
    if (usesAction(ActionType::Attack))
        sentences += HugLifeQuestionType::tr("It gains %1 of its prey's energy.")
                         .arg(formatPercentage(parameters.preyFraction));
    if (usesAction(ActionType::Replicate))
        sentences += HugLifeQuestionType::tr("It gives its child %1 of its energy.")
                         .arg(formatPercentage(parameters.childFraction));
    if (parameters.minEnergy)
        sentences += HugLifeQuestionType::tr("Its energy is at least %1.")
                         .arg(formatExactDecimal(*parameters.minEnergy));
    if (parameters.maxEnergy)
        sentences += HugLifeQuestionType::tr("Its energy is at most %1.")
                         .arg(formatExactDecimal(*parameters.maxEnergy));
    if (std::ranges::any_of(species.rules, [](const CreatureRule &rule) {
            return rule.action.selectsFirstTarget;
        })) {
        QStringList directionNames;
        for (const Direction direction : allDirections)
            directionNames += getKeyword(direction);
        //: "first" is a keyword of the rules, as in MOVE first. %1 lists the directions.
        sentences += HugLifeQuestionType::tr("With \"first\", it tries %1 in that order.")
                         .arg(directionNames.join(u", "_s));
    }
    return sentences.join(u' ');
}

} // namespace

QuestionType::QuizLayout HugLifeQuestionType::getQuizLayout() const
{
    return {
        .titleFormat = tr("%1 at %2: what does it do, and what is its energy then?"),
        .instructions = tr(
            "Choose an action by its first letter, and a direction with the arrow keys. Then type the energy, and press Enter."),
        .actions = QList<ActionType>(allActionTypes.begin(), allActionTypes.end())};
}

QuestionType::WorksheetLayout HugLifeQuestionType::getWorksheetLayout() const
{
    WorksheetLayout layout{
        .instructions = tr(
            "It is the turn of the framed creature. Write an action that it may take, with its direction, and its energy afterwards. A number is an energy."),
        .answerLabels = {tr("action"), tr("direction"), tr("energy")},
        .visibleMask = 0b010'111'010};
    for (const int typeIndex : m_hugLifeRules.getLivingTypeIndices()) {
        layout.ruleActions += getKeyword(ActionType::Die);
        if (const CreatureSpecies *species = m_hugLifeRules.getSpecies(typeIndex)) {
            for (const CreatureRule &rule : species->rules)
                layout.ruleActions += rule.action.toString();
            layout.notesByTypeIndex[typeIndex] = formatEnergyEffects(*species);
        }
    }
    return layout;
}

QString HugLifeQuestionType::formatCalculation(const Question &question) const
{
    const Transition &transition = *question.transition;
    return TicExplainer(m_hugLifeRules, transition.getCurrentState().getSize(),
                        *transition.getCurrentTic())
        .formatEnergyNote();
}

QuestionType::SampleSpec HugLifeQuestionType::makeSampleSpec() const
{
    return {.rules = getRules(),
            .size = 3,
            .centerTypeCount = static_cast<int>(m_hugLifeRules.getLivingTypeIndices().size()),
            .neighborMask = 0b010'101'010,
            .tic = 1,
            .attributeStep = sampleEnergyStep};
}

double HugLifeQuestionType::generateAttribute(int typeIndex, const RuleSet::AttributeRange &range,
                                              JavaRandom &random) const
{
    const int rangeInTenths = random.nextInt(8) == 0 ? 100 : 22;
    const double energy =
        std::clamp((random.nextInt(rangeInTenths) - 1) / 10.0, range.minimum, range.maximum);
    return energy == 1 && mayReplicateAtEnergyOne(m_hugLifeRules, typeIndex)
               ? energy + sampleEnergyStep
               : energy;
}

std::optional<Question>
HugLifeQuestionType::makeQuestionFromRun(Timeline &timeline, RunCursor &cursor, bool /*isFullGrid*/,
                                         const ProgressReporter &progress) const
{
    const SimulationTime time = cursor.time;
    const bool isCycleComplete =
        time.cycle == 0 || timeline.computeTransition(time, progress)->isCycleComplete();
    const auto transition =
        timeline.computeTransition(isCycleComplete ? SimulationTime{time.cycle + 1, 1}
                                                   : SimulationTime{time.cycle, time.tic + 1},
                                   progress);
    cursor.time = transition->getTime();
    const Tic *tic = transition->getCurrentTic();
    return tic ? std::optional(Question{transition, {tic->position}}) : std::nullopt;
}

AnswerResult HugLifeQuestionType::checkAnswer(const Question &question, Position /*position*/,
                                              const Answer &answer) const
{
    const auto &prediction = std::get<ActionPrediction>(answer);
    const Transition &transition = *question.transition;
    const Tic &tic = *transition.getCurrentTic();
    const QList<ActionPrediction> legalActions = listLegalActions(transition);
    const auto matchingAction =
        std::ranges::find_if(legalActions, [&](const ActionPrediction &legalAction) {
            return legalAction.action == prediction.action
                   && legalAction.direction == prediction.direction;
        });
    if (matchingAction != legalActions.end()
        && (prediction.action == ActionType::Die
            || std::abs(matchingAction->energy - prediction.energy) <= answerEnergyTolerance))
        return {true, {tr("Right.")}};

    AnswerResult result{false, {tr("Not right: you said %1.").arg(prediction.formatText())}};
    const CreatureSpecies *species = m_hugLifeRules.getSpecies(tic.typeIndex);
    if (!species)
        return result;
    const NeighborNames neighbors = m_hugLifeRules.getNeighborNames(tic.neighborTypeIndices);
    const auto producesPredictedAction = [&](const CreatureRule &rule) {
        return rule.action.type == prediction.action
               && computeProbability(rule.condition,
                                     {.neighbors = neighbors, .energy = tic.energyBefore})
                      != 0;
    };
    if (matchingAction != legalActions.end())
        result.messages += diagnoseWrongEnergy(*species, tic.energyBefore, matchingAction->energy,
                                               prediction.energy);
    else if (std::ranges::count(legalActions, prediction.action, &ActionPrediction::action) > 0)
        result.messages += tr("The action is right, but it cannot go in that direction.");
    else if (const auto laterRule = std::ranges::find_if(species->rules, producesPredictedAction);
             laterRule != species->rules.end())
        result.messages +=
            laterRule->condition.isAlways()
                ? tr("That is its last rule, but here an earlier rule decides first.")
                : tr("It does that when %1, but here an earlier rule decides first.")
                      .arg(describeCondition(laterRule->condition, m_hugLifeRules.getCellTypes()));
    return result;
}

QStringList HugLifeQuestionType::formatCorrectAnswers(const Question &question,
                                                      Position position) const
{
    QStringList answers;
    for (const ActionPrediction &legalAction : listLegalActions(*question.transition))
        answers += legalAction.formatText();
    return answers.isEmpty() ? QuestionType::formatCorrectAnswers(question, position) : answers;
}

QString HugLifeQuestionType::describeAlternativeAnswers(const Question &question) const
{
    const QList<ActionPrediction> legalActions = listLegalActions(*question.transition);
    if (legalActions.size() < 2)
        return {};
    QMap<ActionType, QStringList> directionsByAction;
    for (const ActionPrediction &legalAction : legalActions) {
        QStringList &directions = directionsByAction[legalAction.action];
        if (legalAction.direction)
            directions += getKeyword(*legalAction.direction);
    }
    // The tic's explanation already lists the directions of the selected action.
    if (directionsByAction.size() == 1)
        return tr("Any direction that it can choose is right.");
    QStringList answers;
    for (const auto &[action, directions] : directionsByAction.asKeyValueRange())
        answers += directions.isEmpty()
                       ? QString(getKeyword(action))
                       : getKeyword(action) + u' ' + ComparisonPhrases::joinWithOr(directions);
    return tr("Any of these is right: %1.").arg(answers.join(u"; "_s));
}

QList<ActionPrediction> HugLifeQuestionType::listLegalActions(const Transition &transition) const
{
    const Tic &tic = *transition.getCurrentTic();
    const CreatureSpecies *species = m_hugLifeRules.getSpecies(tic.typeIndex);
    if (tic.isStarvation() || !species)
        return {{tic.action, tic.getDirection(), tic.energyAfter}};
    const NeighborNames neighbors = m_hugLifeRules.getNeighborNames(tic.neighborTypeIndices);
    std::vector<double> probabilities =
        computeRuleProbabilities(*species, neighbors, tic.energyBefore);
    if (tic.energyBefore == 1 && mayReplicateAtEnergyOne(m_hugLifeRules, tic.typeIndex))
        std::ranges::transform(
            probabilities, computeRuleProbabilities(*species, neighbors, std::nextafter(1.0, 2.0)),
            probabilities.begin(), std::plus());
    QList<ActionPrediction> actions;
    const auto addLegalAction = [&](ActionType action, std::optional<Direction> direction) {
        const double energyDelta = species->energyParameters.computeGain(
            action, tic.energyBefore, getPreyEnergy(transition, direction));
        if (std::ranges::none_of(actions, [&](const ActionPrediction &existing) {
                return existing.action == action && existing.direction == direction;
            }))
            actions += {action, direction,
                        species->energyParameters.clampEnergy(tic.energyBefore + energyDelta)};
    };
    for (size_t ruleIndex = 0; ruleIndex < probabilities.size(); ++ruleIndex) {
        const ActionSpec &actionSpec = species->rules[ruleIndex].action;
        if (probabilities[ruleIndex] == 0)
            continue;
        if (!isDirectional(actionSpec.type))
            addLegalAction(actionSpec.type, std::nullopt);
        bool canPickDirection = isDirectional(actionSpec.type);
        for (const Direction direction : allDirections) {
            if (canPickDirection
                && actionSpec.isLegalTarget(neighbors[static_cast<size_t>(direction)])) {
                addLegalAction(actionSpec.type, direction);
                canPickDirection = !actionSpec.selectsFirstTarget;
            }
        }
    }
    return actions;
}

} // namespace meadow
