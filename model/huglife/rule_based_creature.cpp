#include "model/huglife/rule_based_creature.h"

#include <algorithm>

namespace meadow {

RuleBasedCreature::RuleBasedCreature(CreatureSpecies species, double energy)
    : m_species(std::make_shared<const CreatureSpecies>(std::move(species)))
    , m_red(static_cast<int>(m_species->cellType.color >> 16))
{
    setEnergy(energy);
}

Rgb RuleBasedCreature::color() const
{
    const Rgb baseColor = m_species->cellType.color;
    const std::array baseChannels{static_cast<Rgb>(m_red), baseColor >> 8 & 0xFF, baseColor & 0xFF};
    Rgb packedColor = 0;
    for (size_t channel = 0; channel < baseChannels.size(); ++channel) {
        const double slope = m_species->colorParameters.perEnergy[channel];
        const double level =
            slope == 0 ? baseChannels[channel] : slope * energy() + (baseChannels[channel] - slope);
        packedColor = packedColor << 8 | (level > 0 ? static_cast<Rgb>(std::min(level, 255.0)) : 0);
    }
    return packedColor;
}

Action RuleBasedCreature::chooseAction(const NeighborNames &neighbors, JavaRandom &random)
{
    const RuleDecision decision = m_species->evaluateRules(neighbors, energy(), random);
    Action action{m_species->rules[decision.ruleIndex].action.type};
    if (decision.legalCount > 0)
        action.target = decision.legalDirections[decision.selectedIndex];
    return action;
}

void RuleBasedCreature::move()
{
    updateEnergy(ActionType::Move);
}

void RuleBasedCreature::stay(JavaRandom &random)
{
    updateEnergy(ActionType::Stay);
    if (const int drift = m_species->colorParameters.redDrift; drift > 0)
        m_red = std::clamp(m_red + random.nextInt(2 * drift + 1) - drift, 0, 255);
}

void RuleBasedCreature::attack(const Creature &prey)
{
    updateEnergy(ActionType::Attack, prey.energy());
}

std::unique_ptr<Creature> RuleBasedCreature::replicate()
{
    std::unique_ptr<Creature> child = clone();
    child->setEnergy(-updateEnergy(ActionType::Replicate));
    return child;
}

std::unique_ptr<Creature> RuleBasedCreature::clone() const
{
    return std::make_unique<RuleBasedCreature>(*this);
}

double RuleBasedCreature::updateEnergy(ActionType action, double preyEnergy)
{
    const double gain = m_species->energyParameters.computeGain(action, energy(), preyEnergy);
    setEnergy(m_species->energyParameters.clampEnergy(energy() + gain));
    return gain;
}

} // namespace meadow
