#include "model/automaton/builtin_species.h"

#include "model/core/string_utils.h"

namespace meadow {

// Formatted manually to keep the rule tables aligned.
// clang-format off

Fox::Fox()
    : RuleBasedLiving({
        .cellType = {QStringLiteral(QT_TRANSLATE_NOOP("RuleText", "fox")),
                 QStringLiteral(QT_TRANSLATE_NOOP("RuleText", "foxes")), 'X', 0xD55E00, u"fox"_s},
        .initialFraction = 0.1,
        .rules = {
            {"#X>5",    RuleAction::makeBecome('.'), QT_TRANSLATE_NOOP("RuleText", "The fox is crowded out.")},
            {"#R<1",    RuleAction::makeBecome('.'), QT_TRANSLATE_NOOP("RuleText", "The fox starves.")},
            {"age>=5",  RuleAction::makeBecome('.'), QT_TRANSLATE_NOOP("RuleText", "The fox dies of old age.")},
            {"else",    RuleAction::makeAge()},
        }})
{}

Rabbit::Rabbit()
    : RuleBasedLiving({
        .cellType = {QStringLiteral(QT_TRANSLATE_NOOP("RuleText", "rabbit")),
                 QStringLiteral(QT_TRANSLATE_NOOP("RuleText", "rabbits")), 'R', 0x6C9BE0, u"rabbit"_s},
        .initialFraction = 0.2,
        .rules = {
            {"#G<1",    RuleAction::makeBecome('.'), QT_TRANSLATE_NOOP("RuleText", "The rabbit starves.")},
            {"#X>=#R",  RuleAction::makeBecome('.'), QT_TRANSLATE_NOOP("RuleText", "The rabbit is eaten, or dies alone.")},
            {"age>=3",  RuleAction::makeBecome('.'), QT_TRANSLATE_NOOP("RuleText", "The rabbit dies of old age.")},
            {"else",    RuleAction::makeAge()},
        }})
{}

Grass::Grass()
    : RuleBasedLiving({
        .cellType = {QStringLiteral(QT_TRANSLATE_NOOP("RuleText", "grass")), {}, 'G', 0x009E73, u"grass"_s},
        .initialFraction = 0.3,
        .rules = {
            {"#G>2*#R", RuleAction::makeBecome('R'), QT_TRANSLATE_NOOP("RuleText", "A new rabbit replaces the grass.")},
            {"#G>#R",   RuleAction::makeStay()},
            {"else",    RuleAction::makeBecome('.'), QT_TRANSLATE_NOOP("RuleText", "The grass dies out.")},
        }})
{}

Empty::Empty()
    : RuleBasedLiving({
        .cellType = {.name = u"empty"_s, .symbol = '.', .category = CellType::Category::Empty},
        .rules = {
            {"#R>2",    RuleAction::makeBecome('X'), QT_TRANSLATE_NOOP("RuleText", "A fox is born.")},
            {"#G>4",    RuleAction::makeBecome('R'), QT_TRANSLATE_NOOP("RuleText", "A rabbit is born.")},
            {"#G>0",    RuleAction::makeBecome('G'), QT_TRANSLATE_NOOP("RuleText", "New grass grows.")},
            {"else",    RuleAction::makeStay()},
        }})
{}

// clang-format on

std::shared_ptr<const AutomatonRuleSet> makeFoxesRules()
{
    return std::make_shared<const AutomatonRuleSet>(
        RuleSet::Metadata{
            u"foxes"_s, QStringLiteral(QT_TRANSLATE_NOOP("RuleText", "Foxes, rabbits and grass"))},
        std::vector<RuleBasedLiving>{Fox(), Rabbit(), Grass(), Empty()});
}

} // namespace meadow
