#include "model/huglife/huglife_rule_set.h"

#include "model/conditions/condition_formatter.h"
#include "model/core/limits.h"
#include "model/core/string_utils.h"
#include "model/huglife/huglife_state.h"

namespace meadow {

namespace {

QList<CellType> listCellTypes(const HugLifeRuleSet::Prototypes &prototypes)
{
    QList<CellType> cellTypes;
    for (const auto &prototype : prototypes)
        cellTypes += prototype->getCellType();
    return cellTypes << EmptyOccupant().getCellType() << Impassible().getCellType();
}

std::span<const CreatureRule> getSpeciesRules(const CreatureSpecies *species)
{
    return species ? species->rules : std::span<const CreatureRule>();
}

} // namespace

HugLifeRuleSet::HugLifeRuleSet(Metadata metadata, Prototypes prototypes)
    : RuleSet(std::move(metadata), listCellTypes(prototypes))
    , m_prototypes(std::move(prototypes))
    , m_starvationCondition(parseCondition(u"energy<0"_s))
{
    for (const CellType &cellType : getCellTypes())
        m_nameHashes.push_back(hashName(cellType.name));
    int ruleCount = 0;
    for (const int typeIndex : getLivingTypeIndices()) {
        m_firstRuleIds.push_back(std::exchange(
            ruleCount,
            ruleCount + 1 + static_cast<int>(getSpeciesRules(getSpecies(typeIndex)).size())));
        BecauseClauseTable &clauses = m_becauseClauses.emplace_back();
        clauses.addRule(m_starvationCondition, false);
        for (const CreatureRule &rule : getSpeciesRules(getSpecies(typeIndex)))
            clauses.addRule(rule.condition);
    }
}

QString HugLifeRuleSet::formatConclusion(int typeIndex, int ruleIndex) const
{
    if (ruleIndex == starvationRuleIndex)
        return tr("The %1 starves.").arg(getCellTypes().at(typeIndex).getDisplayName());
    const CreatureRule &rule = getSpeciesRules(getSpecies(typeIndex))[ruleIndex];
    return rule.description.isEmpty() ? formatConclusion(typeIndex, rule.action.type)
                                      : translateRuleText(rule.description);
}

QString HugLifeRuleSet::formatConclusion(int typeIndex, ActionType action) const
{
    const std::array messages{tr("The %1 moves."), tr("The %1 replicates."), tr("The %1 attacks."),
                              tr("The %1 stays."), tr("The %1 dies.")};
    return messages.at(static_cast<size_t>(action))
        .arg(getCellTypes().at(typeIndex).getDisplayName());
}

QList<RuleSet::RuleInfo> HugLifeRuleSet::listRules() const
{
    QList<RuleInfo> ruleInfos;
    for (const int typeIndex : getLivingTypeIndices()) {
        ruleInfos += RuleInfo{typeIndex, formatCondition(m_starvationCondition),
                              formatConclusion(typeIndex, starvationRuleIndex)};
        int ruleIndex = 0;
        for (const CreatureRule &rule : getSpeciesRules(getSpecies(typeIndex)))
            ruleInfos += RuleInfo{typeIndex, formatCondition(rule.condition),
                                  formatConclusion(typeIndex, ruleIndex++)};
    }
    return ruleInfos;
}

std::optional<RuleSet::AttributeRange> HugLifeRuleSet::getAttributeRange(int typeIndex) const
{
    if (!isCreature(typeIndex))
        return std::nullopt;
    static constexpr EnergyParameters unbounded;
    const EnergyParameters &bounds =
        getSpecies(typeIndex) ? getSpecies(typeIndex)->energyParameters : unbounded;
    return AttributeRange{tr("Energy"), bounds.minEnergy.value_or(-limits::maxAttributeValue),
                          bounds.maxEnergy.value_or(limits::maxAttributeValue),
                          bounds.clampEnergy(getPrototype(typeIndex).energy()), false};
}

QString HugLifeRuleSet::getClassName(int typeIndex) const
{
    return getSpecies(typeIndex) && !getSpecies(typeIndex)->className.isEmpty()
               ? getSpecies(typeIndex)->className
               : RuleSet::getClassName(typeIndex);
}

Densities HugLifeRuleSet::getDefaultDensities() const
{
    Densities densities{{Impassible().getCellType().symbol, 0}};
    for (const int typeIndex : getLivingTypeIndices())
        densities.insert(getCellTypes().at(typeIndex).symbol,
                         getSpecies(typeIndex) ? getSpecies(typeIndex)->initialFraction : 0);
    return densities;
}

std::shared_ptr<SimulationState> HugLifeRuleSet::makeState(const RunConfig &config) const
{
    return HugLifeState::makeShared(std::make_unique<HugLifeState>(*this, config));
}

} // namespace meadow
