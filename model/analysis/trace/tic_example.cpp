#include "model/analysis/trace/tic_example.h"

#include "model/conditions/condition_formatter.h"
#include "model/conditions/rule_explainer.h"
#include "model/core/limits.h"
#include "model/core/string_utils.h"
#include "model/formats/huglife_world_format.h"
#include "model/huglife/energy_equation_formatter.h"
#include "model/huglife/rule_probability.h"

#include <cmath>

namespace meadow {

namespace {

class TicExampleMessages
{
    Q_DECLARE_TR_FUNCTIONS(meadow::TicExampleMessages)
};

/// Returns the evaluation of each rule of species `typeIndex`. A rule with a random condition is
/// shown as true only if its action is `chosenAction`.
QList<RuleEvaluation> explainCreatureRules(const HugLifeRuleSet &rules, int typeIndex,
                                           const NeighborNames &neighbors, double energy,
                                           std::optional<ActionType> chosenAction)
{
    using enum RuleEvaluation::Status;
    JavaRandom unusedRandom;
    const EvaluationContext context{
        .neighbors = neighbors, .energy = energy, .random = &unusedRandom};
    RuleExplainer explainer(rules.getCellTypes(), context);
    QList<RuleEvaluation> evaluations;
    bool isDecided = false;
    bool followsRandomRule = false;
    for (const CreatureRule &rule : rules.getSpecies(typeIndex)->rules) {
        const QString action = getKeyword(rule.action.type);
        if (isDecided) {
            evaluations += {NotReached, formatCondition(rule.condition), action};
            continue;
        }
        const QString conclusion =
            rules.formatConclusion(typeIndex, static_cast<int>(evaluations.size()));
        const double probability = computeProbability(rule.condition, context);
        const bool isChosen = rule.action.type == chosenAction;
        if (probability == 0 || probability == 1) {
            evaluations += explainer.evaluateRule(rule.condition, action, conclusion);
            isDecided = probability == 1;
            if (isDecided && followsRandomRule && !isChosen)
                evaluations.last().status = Probabilistic;
            continue;
        }
        const QString evidence =
            std::isnan(probability)
                ? TicExampleMessages::tr("This is up to chance.")
                : TicExampleMessages::tr("This holds %L1% of the time.").arg(probability * 100);
        evaluations += {isChosen ? True : Probabilistic, formatCondition(rule.condition), action,
                        evidence, conclusion};
        isDecided = isChosen;
        followsRandomRule = true;
    }
    return evaluations;
}

/// Returns the expected effect of a callback that the harness called without chooseAction().
RuleEvaluation explainCallback(const EnergyParameters &energyParameters, const TraceRecord &record)
{
    Tic tic{.energyBefore = record.energyBefore,
            .otherEnergy = record.otherEnergy.value_or(0),
            .action = record.action};
    tic.energyAfterChoice = tic.energyBefore;
    const double gain = energyParameters.computeGain(tic.action, tic.energyBefore, tic.otherEnergy);
    tic.energyAfter = energyParameters.clampEnergy(tic.energyBefore + gain);
    const EnergyEquationFormatter equation(tic, &energyParameters);
    QString description =
        TicExampleMessages::tr("Its energy should become %1.").arg(equation.formatSpaced());
    if (equation.isUnchanged())
        description =
            TicExampleMessages::tr("Its energy should stay %1.").arg(equation.formatSpaced());
    else if (const std::optional<double> bound = equation.getBound())
        description =
            TicExampleMessages::tr("Its energy should become %1, held to the limit of %2.")
                .arg(equation.formatSpaced(), formatExactDecimal(*bound));
    return {RuleEvaluation::Status::True,
            getKeyword(tic.action),
            QString(getKeyword(tic.action)).toLower() + u"()"_s,
            {},
            description};
}

QString formatTitle(const TraceRecord &tic, const QString &className)
{
    const QString action =
        getKeyword(tic.action)
        + (tic.direction ? u' ' + QString(getKeyword(*tic.direction)) : QString());
    if (tic.scope == TraceRecord::Scope::Construction)
        return TicExampleMessages::tr("A new %1").arg(className);
    if (tic.scope == TraceRecord::Scope::Callback)
        return TicExampleMessages::tr("Your %1 carried out %2").arg(className, action);
    if (tic.lineNumber == 0)
        return TicExampleMessages::tr("Your %1 chose %2").arg(className, action);
    return TicExampleMessages::tr("Line %1: in cycle %2, your %3 at (%4,%5) chose %6")
        .arg(QString::number(tic.lineNumber), QString::number(tic.cycle), className,
             QString::number(tic.x), QString::number(tic.y), action);
}

QStringList describeEnergies(const TraceRecord &tic, bool hasResult)
{
    const auto formatEnergyValue = [](double energy) { return QString::number(energy, 'g', 8); };
    if (!hasResult || (!tic.hasCallback() && tic.energyAfterChoice == tic.energyBefore))
        return {
            TicExampleMessages::tr("Its energy was %1.").arg(formatEnergyValue(tic.energyBefore))};
    if (!tic.hasCallback())
        return {TicExampleMessages::tr("Its energy was %1 before choosing, and %2 after choosing.")
                    .arg(formatEnergyValue(tic.energyBefore),
                         formatEnergyValue(tic.energyAfterChoice))};
    QStringList messages{
        tic.hasChoice()
            ? TicExampleMessages::tr(
                  "Its energy was %1 before choosing, %2 after choosing, and %3 after acting.")
                  .arg(formatEnergyValue(tic.energyBefore),
                       formatEnergyValue(tic.energyAfterChoice), formatEnergyValue(tic.energyAfter))
            : TicExampleMessages::tr("Its energy was %1 before acting, and %2 after acting.")
                  .arg(formatEnergyValue(tic.energyBefore), formatEnergyValue(tic.energyAfter))};
    if (tic.otherEnergy)
        messages += (tic.action == ActionType::Attack ? TicExampleMessages::tr("Its prey had %1.")
                                                      : TicExampleMessages::tr("Its child got %1."))
                        .arg(formatEnergyValue(*tic.otherEnergy));
    return messages;
}

} // namespace

TicExample makeTicExample(const Trace &trace, const TraceNameResolver &nameResolver,
                          const TraceRecord &tic,
                          const std::shared_ptr<const HugLifeRuleSet> &rules, bool hasResult)
{
    const int typeIndex = nameResolver.resolveClass(tic.classNameIndex);
    const int x = std::min(tic.x, limits::maxGridSize - 1);
    const int y = std::min(tic.y, limits::maxGridSize - 1);
    const int size = std::min(std::max({labWorldSize, x + 2 - (x == labWorldSize - 1 ? 1 : 0),
                                        y + 2 - (y == labWorldSize - 1 ? 1 : 0)}),
                              limits::maxGridSize);
    TicExample example{.position = fromCoordinates(x, y, size, rules->getCoordinateSystem())};
    const auto initialState = std::make_shared<InitialState>(InitialState{trace.name, size});
    initialState->placements.push_back({example.position,
                                        rules->getCellTypes().at(typeIndex).symbol,
                                        std::isfinite(tic.energyBefore) ? tic.energyBefore : 0});

    QStringList names;
    for (const Direction direction : allDirections) {
        const int nameIndex = tic.neighbors[static_cast<size_t>(direction)];
        names += truncateForMessage(trace.stringTable.at(nameIndex));
        // A neighbor with an unknown name blocks its cell, so it is shown as a wall.
        const int neighborTypeIndex = nameResolver.resolveName(nameIndex) < 0
                                          ? rules->getWallTypeIndex()
                                          : nameResolver.resolveName(nameIndex);
        initialState->placements.push_back({example.position + getDirectionOffset(direction),
                                            rules->getCellTypes().at(neighborTypeIndex).symbol});
    }
    example.config = {rules, size, 0, 0, initialState};
    if (tic.direction)
        example.target = example.position + getDirectionOffset(*tic.direction);

    example.title = hasResult ? formatTitle(tic, rules->getClassName(typeIndex))
                              : TicExampleMessages::tr("Your %1 when the call failed")
                                    .arg(rules->getClassName(typeIndex));
    const QString neighborsText =
        TicExampleMessages::tr(
            "It saw \"%1\" at the top, \"%2\" at the bottom, \"%3\" on the left and \"%4\" on the right.")
            .arg(names[0], names[1], names[2], names[3]);
    DecisionExplanation &explanation = example.explanation;
    explanation.notes = describeEnergies(tic, hasResult);
    if (tic.scope == TraceRecord::Scope::Callback) {
        explanation.introduction = TicExampleMessages::tr(
            "Meadow called this method directly, so the creature made no choice.");
        explanation.ruleEvaluations = {
            explainCallback(rules->getSpecies(typeIndex)->energyParameters, tic)};
    } else if (tic.hasChoice()) {
        explanation.introduction = neighborsText + u' ' + TicExampleMessages::tr("The rules say:");
        explanation.ruleEvaluations = explainCreatureRules(
            *rules, typeIndex, nameResolver.getNeighborNames(tic), tic.energyBefore,
            hasResult ? std::optional(tic.action) : std::nullopt);
    }
    if (tic.scope != TraceRecord::Scope::Construction)
        example.summary = neighborsText + u' ';
    example.summary += explanation.notes.join(u' ');
    return example;
}

} // namespace meadow
