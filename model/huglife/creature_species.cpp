#include "model/huglife/creature_species.h"

#include "model/conditions/condition_formatter.h"
#include "model/core/string_utils.h"
#include "model/huglife/occupant.h"

#include <algorithm>

namespace meadow {

ActionSpec::ActionSpec(ActionType actionType, QString preyName)
    : type(actionType)
    , prey(std::move(preyName))
{
    if (type != ActionType::Attack)
        m_targetNameHash = hashName(EmptyOccupant().name());
    else if (!prey.isEmpty())
        m_targetNameHash = hashName(prey);
}

ActionSpec ActionSpec::toFirstTarget() const
{
    ActionSpec result = *this;
    result.selectsFirstTarget = true;
    return result;
}

QString ActionSpec::toString() const
{
    return getKeyword(type) + (selectsFirstTarget ? u" first"_s : QString())
           + (prey.isEmpty() ? QString() : u' ' + prey);
}

bool ActionSpec::isLegalTarget(NameHash neighbor) const
{
    if (m_targetNameHash)
        return neighbor == *m_targetNameHash;
    static const std::array nonCreatureHashes{hashName(EmptyOccupant().name()),
                                              hashName(Impassible().name())};
    return neighbor != nonCreatureHashes[0] && neighbor != nonCreatureHashes[1];
}

unsigned ActionSpec::computeLegalMask(const NeighborNames &neighbors) const
{
    unsigned mask = 0;
    for (size_t directionIndex = 0; directionIndex < neighbors.size(); ++directionIndex)
        mask |= isLegalTarget(neighbors.at(directionIndex)) ? 1U << directionIndex : 0;
    return mask;
}

CreatureRule::CreatureRule(Condition ruleCondition, ActionSpec ruleAction, QString ruleDescription)
    : condition(std::move(ruleCondition))
    , action(std::move(ruleAction))
    , description(std::move(ruleDescription))
{
}

CreatureRule::CreatureRule(const char *ruleCondition, ActionSpec ruleAction,
                           const char *ruleDescription)
    : CreatureRule(parseCondition(QString::fromUtf8(ruleCondition)), std::move(ruleAction),
                   QString::fromUtf8(ruleDescription))
{
}

RuleDecision CreatureSpecies::evaluateRules(const NeighborNames &neighbors, double energy,
                                            JavaRandom &random) const
{
    RuleDecision decision{findFirstMatchingRule(
        rules, {.neighbors = neighbors, .energy = energy, .random = &random})};
    const ActionSpec &ruleAction = rules[decision.ruleIndex].action;
    if (!isDirectional(ruleAction.type))
        return decision;
    for (const Direction direction : allDirections) {
        decision.legalDirections[decision.legalCount] = direction;
        decision.legalCount +=
            ruleAction.isLegalTarget(neighbors[static_cast<size_t>(direction)]) ? 1 : 0;
    }
    if (decision.legalCount > 0 && !ruleAction.selectsFirstTarget)
        decision.selectedIndex = random.nextInt(decision.legalCount);
    return decision;
}

} // namespace meadow
