#include "model/teaching/rule_overview.h"

#include "model/conditions/condition_formatter.h"
#include "model/conditions/condition_wording.h"
#include "model/core/string_utils.h"
#include "model/huglife/huglife_rule_set.h"

#include <QMap>

namespace meadow {

namespace {

/// Returns the effect on energy of each action that a rule of `species` can choose.
QString describeEnergyEffects(const CreatureSpecies &species)
{
    const EnergyParameters &parameters = species.energyParameters;
    QStringList effects;
    const auto addEffect = [&](ActionType actionType, bool changesEnergy, const QString &effect) {
        if (changesEnergy
            && std::ranges::any_of(species.rules, [actionType](const CreatureRule &rule) {
                   return rule.action.type == actionType;
               }))
            effects += effect;
    };
    const auto formatPercent = [](double fraction) { return QString::number(fraction * 100); };
    addEffect(ActionType::Move, parameters.moveDelta != 0,
              (parameters.moveDelta < 0 ? RuleOverview::tr("moving costs %1")
                                        : RuleOverview::tr("moving adds %1"))
                  .arg(formatExactDecimal(std::abs(parameters.moveDelta))));
    addEffect(ActionType::Stay, parameters.stayDelta != 0,
              (parameters.stayDelta < 0 ? RuleOverview::tr("staying costs %1")
                                        : RuleOverview::tr("staying adds %1"))
                  .arg(formatExactDecimal(std::abs(parameters.stayDelta))));
    addEffect(ActionType::Replicate, parameters.childFraction != 0,
              //: An item in a list of effects on energy.
              RuleOverview::tr("a child takes %1%").arg(formatPercent(parameters.childFraction)));
    addEffect(ActionType::Attack, parameters.preyFraction != 0,
              parameters.preyFraction == 1
                  ? RuleOverview::tr("eating adds the prey's energy")
                  : RuleOverview::tr("eating adds %1% of the prey's energy")
                        .arg(formatPercent(parameters.preyFraction)));
    if (parameters.minEnergy)
        effects +=
            RuleOverview::tr("the minimum is %1").arg(formatExactDecimal(*parameters.minEnergy));
    if (parameters.maxEnergy)
        effects +=
            RuleOverview::tr("the maximum is %1").arg(formatExactDecimal(*parameters.maxEnergy));
    //: Separates the clauses of a list.
    const QString separator = RuleOverview::tr("; ");
    return effects.isEmpty() ? QString()
                             : RuleOverview::tr("Energy: %1.").arg(effects.join(separator));
}

/// Collects, by type index, notes on the attribute changes that the rule list does not state.
class SectionNoteCollector final : public RuleSet::Visitor
{
public:
    void visitRuleSet(const AutomatonRuleSet & /*rules*/) override {}
    void visitRuleSet(const HugLifeRuleSet &rules) override
    {
        for (const int typeIndex : rules.getLivingTypeIndices()) {
            if (const CreatureSpecies *species = rules.getSpecies(typeIndex))
                notes.insert(typeIndex, describeEnergyEffects(*species));
        }
    }

    QMap<int, QString> notes;
};

} // namespace

RuleOverview RuleOverview::fromRules(const RuleSet &rules)
{
    SectionNoteCollector noteCollector;
    rules.acceptVisitor(noteCollector);
    const QList<RuleSet::RuleInfo> ruleInfos = rules.listRules();
    const QString alwaysShorthand = formatCondition({});
    RuleOverview overview{.title = rules.getDisplayTitle(),
                          .introduction = tr("The first rule that applies decides.")};
    for (int typeIndex = 0; typeIndex < rules.getCellTypes().size(); ++typeIndex) {
        Section section{.typeIndex = typeIndex,
                        .cellType = rules.getCellTypes().at(typeIndex),
                        .note = noteCollector.notes.value(typeIndex)};
        int omittedCount = 0;
        for (int ruleId = 0; ruleId < ruleInfos.size(); ++ruleId) {
            const RuleSet::RuleInfo &info = ruleInfos.at(ruleId);
            if (info.typeIndex != typeIndex)
                continue;
            if (section.rules.size() == maxRulesPerSection) {
                ++omittedCount;
                continue;
            }
            const QString fallbackPhrase =
                section.rules.isEmpty() ? tr("Always:") : tr("Otherwise:");
            //: %1 is a clause such as "there is no grass nearby". The rule's result follows.
            const QString phrase =
                info.condition == alwaysShorthand
                    ? fallbackPhrase
                    : tr("If %1:").arg(describeCondition(info.condition, rules.getCellTypes()));
            section.rules += {ruleId, info.condition, phrase, info.description};
        }
        if (omittedCount > 0)
            section.note =
                (tr("%Ln more rule(s) not shown.", nullptr, omittedCount) + u' ' + section.note)
                    .trimmed();
        if (!section.rules.isEmpty())
            overview.sections += section;
    }
    return overview;
}

QStringList RuleOverview::formatLines() const
{
    QStringList lines;
    for (const Section &section : sections) {
        lines += capitalizeText(section.cellType.getDisplayName());
        for (const Rule &rule : section.rules)
            lines += rule.conditionPhrase + u' ' + rule.description;
        if (!section.note.isEmpty())
            lines += section.note;
    }
    return lines;
}

} // namespace meadow
