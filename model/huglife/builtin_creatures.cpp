#include "model/huglife/builtin_creatures.h"

#include "model/core/string_utils.h"

namespace meadow {

// Formatted manually to keep the rule tables aligned.
// clang-format off

Plip::Plip(double energy)
    : RuleBasedCreature({
        .cellType = {u"plip"_s, QStringLiteral(QT_TRANSLATE_NOOP("RuleText", "plips")), 'p', 0x639F4C, u"plip"_s},
        .initialFraction = 0.2,
        .rules = {
            {"#empty<1",                 ActionType::Stay, QT_TRANSLATE_NOOP("RuleText", "The plip has no room, and stays.")},
            {"energy>1",                 ActionType::Replicate},
            {"#clorus>0 and random<0.5", ActionType::Move, QT_TRANSLATE_NOOP("RuleText", "The plip flees.")},
            {"else",                     ActionType::Stay},
        },
        .energyParameters = {.moveDelta = -0.15, .stayDelta = 0.2, .preyFraction = 0, .maxEnergy = 2},
        .colorParameters = {.perEnergy = {0, 96, 0}}}, energy)
{}

Clorus::Clorus(double energy)
    : RuleBasedCreature({
        .cellType = {u"clorus"_s, QStringLiteral(QT_TRANSLATE_NOOP("RuleText", "cloruses")), 'c', 0x2200E7, u"clorus"_s},
        .initialFraction = 0.03,
        .rules = {
            {"#empty<1", ActionType::Stay, QT_TRANSLATE_NOOP("RuleText", "The clorus has no room, and stays.")},
            {"#plip>0",  {ActionType::Attack, u"plip"_s}},
            {"energy>1", ActionType::Replicate},
            {"else",     ActionType::Move},
        },
        .energyParameters = {.moveDelta = -0.03, .stayDelta = -0.01}}, energy)
{}

SampleCreature::SampleCreature(double energy)
    : RuleBasedCreature({
        .cellType = {u"samplecreature"_s, QStringLiteral(QT_TRANSLATE_NOOP("RuleText", "sample creatures")), 's', 0x9B3D4C, u"square"_s},
        .className = u"SampleCreature"_s,
        .rules = {
            {"#empty==1",               ActionSpec(ActionType::Move).toFirstTarget()},
            {"#empty>1 and random<0.2", ActionType::Move},
            {"else",                    ActionType::Stay},
        },
        .energyParameters = {.preyFraction = 0},
        .colorParameters = {.redDrift = 5}}, energy)
{}

// clang-format on

std::shared_ptr<const HugLifeRuleSet> makeHugLifeRules()
{
    return std::make_shared<const HugLifeRuleSet>(
        RuleSet::Metadata{u"huglife"_s, u"HugLife"_s},
        HugLifeRuleSet::Prototypes{std::make_shared<Plip>(), std::make_shared<Clorus>(),
                                   std::make_shared<SampleCreature>()});
}

} // namespace meadow
