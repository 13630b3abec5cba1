#pragma once

#include "model/conditions/because_clause_table.h"
#include "model/huglife/creature.h"
#include "model/huglife/creature_species.h"
#include "model/simulation/rule_set.h"

namespace meadow {

/// The rule set of a HugLife simulation. Its cell types are the creatures, then empty, then wall.
class HugLifeRuleSet final : public RuleSet
{
    Q_DECLARE_TR_FUNCTIONS(meadow::HugLifeRuleSet)

public:
    using Prototypes = std::vector<std::shared_ptr<const Creature>>;

    HugLifeRuleSet(Metadata metadata, Prototypes prototypes);

    const Creature &getPrototype(int typeIndex) const { return *m_prototypes[typeIndex]; }
    const CreatureSpecies *getSpecies(int typeIndex) const
    {
        return getPrototype(typeIndex).getSpecies();
    }
    int getWallTypeIndex() const { return getEmptyTypeIndex() + 1; }
    bool isCreature(int typeIndex) const { return typeIndex < getEmptyTypeIndex(); }
    NeighborNames getNeighborNames(std::array<quint8, 4> typeIndices) const
    {
        return {m_nameHashes[typeIndices[0]], m_nameHashes[typeIndices[1]],
                m_nameHashes[typeIndices[2]], m_nameHashes[typeIndices[3]]};
    }

    /// Pseudo-index of the built-in rule that a creature with energy below 0 dies on its turn.
    static constexpr int starvationRuleIndex = -1;
    const Condition &getStarvationCondition() const { return m_starvationCondition; }
    /// Returns the rule's index in RuleSet::listRules().
    int getRuleId(int typeIndex, int ruleIndex) const
    {
        return m_firstRuleIds[typeIndex] + 1 + ruleIndex;
    }
    /// Returns a message such as "The plip flees."
    QString formatConclusion(int typeIndex, int ruleIndex) const;
    QString formatConclusion(int typeIndex, ActionType action) const;
    /// Appends a clause such as " because not(#empty<1) but #plip>0" to `text`.
    void appendReason(std::string &text, int typeIndex, int ruleIndex) const
    {
        m_becauseClauses[typeIndex].appendClause(text, 1 + ruleIndex);
    }

    CoordinateSystem getCoordinateSystem() const override { return CoordinateSystem::XYUpward; }
    bool hasTics() const override { return true; }
    QStringList getMetricNames() const override { return {tr("Population"), tr("Mean energy")}; }
    QList<RuleInfo> listRules() const override;
    QString describeAttribute(const QString &attributeText) const override
    {
        return tr("energy %1").arg(attributeText);
    }
    QString getAttributeOptionText() const override { return tr("With energies"); }
    std::optional<AttributeRange> getAttributeRange(int typeIndex) const override;
    QString getClassName(int typeIndex) const override;
    Densities getDefaultDensities() const override;
    Engine getEngine() const override { return Engine::HugLife; }
    void acceptVisitor(Visitor &visitor) const override { visitor.visitRuleSet(*this); }

private:
    std::shared_ptr<SimulationState> makeState(const RunConfig &config) const override;

    Prototypes m_prototypes;
    std::vector<NameHash> m_nameHashes;
    Condition m_starvationCondition;
    std::vector<int> m_firstRuleIds;
    std::vector<BecauseClauseTable>
        m_becauseClauses; ///< Indexed by type index. In each table, the starvation rule is first.
};

} // namespace meadow
