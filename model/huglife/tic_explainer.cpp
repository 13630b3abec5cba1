#include "model/huglife/tic_explainer.h"

#include "model/conditions/rule_explainer.h"
#include "model/core/string_utils.h"
#include "model/huglife/energy_equation_formatter.h"

namespace meadow {

TicExplainer::TicExplainer(const HugLifeRuleSet &rules, int size, const Tic &tic)
    : m_rules(rules)
    , m_size(size)
    , m_tic(tic)
    , m_species(rules.getSpecies(tic.typeIndex))
{
    JavaRandom random = tic.random;
    if (tic.isStarvation())
        m_decision = RuleDecision{HugLifeRuleSet::starvationRuleIndex};
    else if (m_species)
        m_decision = m_species->evaluateRules(rules.getNeighborNames(tic.neighborTypeIndices),
                                              tic.energyBefore, random);
}

QString TicExplainer::formatActorName() const
{
    return m_rules.formatCreatureName(m_tic.typeIndex, m_tic.actorId);
}

QString TicExplainer::formatOtherName() const
{
    return m_rules.formatCreatureName(m_tic.otherTypeIndex, m_tic.otherId);
}

QString TicExplainer::formatCellPosition(Position position) const
{
    return formatPosition(position, m_size, m_rules.getCoordinateSystem());
}

const EnergyParameters *TicExplainer::getEnergyParameters() const
{
    return m_species ? &m_species->energyParameters : nullptr;
}

QString TicExplainer::formatConclusion() const
{
    return m_decision ? m_rules.formatConclusion(m_tic.typeIndex, m_decision->ruleIndex)
                      : m_rules.formatConclusion(m_tic.typeIndex, m_tic.action);
}

std::string TicExplainer::formatShorthand() const
{
    std::string text = m_rules.getCellTypes().at(m_tic.typeIndex).name.toStdString() + ' '
                       + getKeyword(m_tic.action).data();
    if (const std::optional<Direction> direction = m_tic.getDirection())
        (text += ' ') += getKeyword(*direction).data();
    else if (isDirectional(m_tic.action))
        appendPosition(text += ' ', m_tic.target, m_size, m_rules.getCoordinateSystem());
    if (m_decision)
        m_rules.appendReason(text, m_tic.typeIndex, m_decision->ruleIndex);
    return text + "; energy "
           + EnergyEquationFormatter(m_tic, getEnergyParameters()).formatCompact();
}

std::string TicExplainer::formatComment() const
{
    std::string text = "at ";
    appendPosition(text, m_tic.position, m_size, m_rules.getCoordinateSystem());
    return text + ' ' + formatShorthand();
}

DecisionExplanation TicExplainer::explainDecision(SimulationTime time) const
{
    DecisionExplanation explanation{
        .diagram = makeDiagram(),
        .introduction = tr("Tic %L1: it is the turn of %2 at %3.")
                            .arg(time.tic)
                            .arg(formatActorName(), formatCellPosition(m_tic.position)),
        .ruleEvaluations = evaluateRules(),
        .annotation = QString::fromStdString(formatComment())};
    for (int typeIndex = 0; typeIndex < m_rules.getCellTypes().size(); ++typeIndex) {
        const auto count = std::ranges::count(m_tic.neighborTypeIndices, typeIndex);
        if (count > 0 || typeIndex == m_rules.getEmptyTypeIndex())
            explanation.neighborCounts +=
                u'#' + m_rules.getCellTypes().at(typeIndex).name + u'=' + QString::number(count);
    }
    if (!m_decision)
        explanation.notes += formatConclusion();
    explanation.notes << formatDirectionNote() << formatOtherCreatureNote() << formatEnergyNote()
                      << formatColorNote();
    explanation.notes.removeAll(QString());
    return explanation;
}

NeighborhoodDiagram TicExplainer::makeDiagram() const
{
    NeighborhoodDiagram diagram{.caption = tr("It saw"),
                                .resultCaption = tr("After"),
                                .arrowDirection = m_tic.getDirection()};
    diagram.entries[NeighborhoodDiagram::centerIndex].appearance =
        CellAppearance{{m_tic.typeIndex, m_tic.colorBefore}, formatEnergy(m_tic.energyBefore)};
    for (const Direction direction : allDirections) {
        const int typeIndex = m_tic.neighborTypeIndices[static_cast<size_t>(direction)];
        diagram.entries.at((getDirectionOffset(direction) + Position{1, 1}).toIndex(3)) = {
            CellAppearance{{typeIndex, m_rules.getCellTypes().at(typeIndex).color}}, true};
    }
    diagram.result =
        m_tic.action == ActionType::Die
            ? CellAppearance{{m_rules.getEmptyTypeIndex()}}
            : CellAppearance{{m_tic.typeIndex, m_tic.colorAfter}, formatEnergy(m_tic.energyAfter)};
    return diagram;
}

QList<RuleEvaluation> TicExplainer::evaluateRules() const
{
    JavaRandom random = m_tic.random;
    const NeighborNames neighbors = m_rules.getNeighborNames(m_tic.neighborTypeIndices);
    RuleExplainer explainer(
        m_rules.getCellTypes(),
        {.neighbors = neighbors, .energy = m_tic.energyBefore, .random = &random});
    if (m_tic.isStarvation())
        return {explainer.evaluateRule(m_rules.getStarvationCondition(),
                                       getKeyword(ActionType::Die), formatConclusion())};

    QList<RuleEvaluation> evaluations;
    for (int ruleIndex = 0; m_species && ruleIndex < std::ssize(m_species->rules); ++ruleIndex) {
        const CreatureRule &rule = m_species->rules[ruleIndex];
        evaluations += explainer.evaluateRule(rule.condition, getKeyword(rule.action.type),
                                              m_rules.formatConclusion(m_tic.typeIndex, ruleIndex));
    }
    return evaluations;
}

QString TicExplainer::formatDirectionNote() const
{
    if (!m_decision || m_decision->legalCount == 0)
        return {};
    QStringList directionNames;
    for (const Direction direction :
         std::span(m_decision->legalDirections).first(m_decision->legalCount))
        directionNames += getKeyword(direction);
    const bool selectsFirstTarget =
        m_species->rules[m_decision->ruleIndex].action.selectsFirstTarget;
    if (directionNames.size() == 1)
        return (selectsFirstTarget ? tr("Its only choice is %1, which it takes with no draw.")
                                   : tr("It can only choose %1, but still calls nextInt(1)."))
            .arg(directionNames.first());
    const QString directionList = ComparisonPhrases::joinWithOr(directionNames);
    if (selectsFirstTarget)
        return tr("It can choose %1, and takes the first with no draw.").arg(directionList);
    return tr("It can choose %1. The draw nextInt(%2) gives %3, which picks %4.")
        .arg(directionList, QString::number(directionNames.size()),
             QString::number(m_decision->selectedIndex),
             directionNames.at(m_decision->selectedIndex));
}

QString TicExplainer::formatOtherCreatureNote() const
{
    if (!m_tic.hasOther())
        return {};
    const QString messageTemplate = m_tic.action == ActionType::Attack
                                        ? tr("It eats %1 at %2, whose energy was %3.")
                                        : tr("Its child is %1 at %2, with energy %3.");
    return messageTemplate.arg(formatOtherName(), formatCellPosition(m_tic.target),
                               formatEnergy(m_tic.otherEnergy));
}

QString TicExplainer::formatEnergyNote() const
{
    const EnergyEquationFormatter equation(m_tic, getEnergyParameters());
    if (m_tic.action == ActionType::Die)
        return {};
    if (equation.isUnchanged())
        return tr("Its energy stays %1.").arg(equation.formatSpaced());
    if (const std::optional<double> bound = equation.getBound())
        return tr("Energy: %1, which is held to the limit of %2.")
            .arg(equation.formatSpaced(), formatExactDecimal(*bound));
    if (m_tic.energyAfter < 0)
        return tr("Energy: %1. That is below 0, so it will starve at its next turn.")
            .arg(equation.formatSpaced());
    return tr("Energy: %1.").arg(equation.formatSpaced());
}

QString TicExplainer::formatColorNote() const
{
    if (!m_species || m_species->colorParameters.redDrift == 0 || m_tic.action != ActionType::Stay)
        return {};
    return tr("Its colour drifts: red goes from %2 to %3, a random step of at most %1.")
        .arg(m_species->colorParameters.redDrift)
        .arg(m_tic.colorBefore >> 16)
        .arg(m_tic.colorAfter >> 16);
}

QString TicExplainer::formatCreatureEvent(qint64 creatureId) const
{
    const QString target = formatCellPosition(m_tic.target);
    if (creatureId != m_tic.actorId) {
        return (m_tic.action == ActionType::Attack ? tr("It was eaten at %1 by %2.")
                                                   : tr("It was born at %1 to %2."))
            .arg(target, formatActorName());
    }
    switch (m_tic.action) {
    case ActionType::Move:
        return tr("It moved to %1.").arg(target);
    case ActionType::Replicate:
        return tr("It gave birth to %1 at %2.").arg(formatOtherName(), target);
    case ActionType::Attack:
        return tr("It ate %1 at %2.").arg(formatOtherName(), target);
    case ActionType::Stay:
        return tr("It stayed at %1.").arg(target);
    case ActionType::Die:
        break;
    }
    return (m_tic.isStarvation() ? tr("It starved at %1.") : tr("It died at %1.")).arg(target);
}

} // namespace meadow
