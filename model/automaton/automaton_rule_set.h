#pragma once

#include "model/automaton/automaton_options.h"
#include "model/automaton/neighbors.h"
#include "model/automaton/simd/compiled_rules.h"
#include "model/automaton/state_table.h"
#include "model/conditions/because_clause_table.h"
#include "model/simulation/rule_set.h"

namespace meadow {

/// The rule set of a cellular automaton: its species and its AutomatonOptions.
class AutomatonRuleSet final : public RuleSet
{
    Q_DECLARE_TR_FUNCTIONS(meadow::AutomatonRuleSet)

public:
    /// `prototypes` has one newborn per cell type, in the order that random initialization tests
    /// them. Their rules may reference only these types. Throws UserError if they need more than
    /// limits::maxStateCount states.
    AutomatonRuleSet(Metadata metadata, std::vector<RuleBasedLiving> prototypes,
                     AutomatonOptions options = {});

    const Species &getSpecies(int typeIndex) const { return m_prototypes[typeIndex].getSpecies(); }
    const RuleBasedLiving &getNewborn(char symbol) const
    {
        return m_prototypes.at(findTypeIndex(symbol));
    }
    const AutomatonOptions &getOptions() const { return m_options; }
    const StateTable &getStateTable() const { return m_stateTable; }
    const std::optional<CompiledRules> &getCompiledRules() const { return m_compiledRules; }

    CellState getNewbornState(int typeIndex) const
    {
        return m_stateTable.getState(typeIndex, getSpecies(typeIndex).birthAge);
    }
    /// Returns the index, within the species' rules, of the first rule that matches `state` and
    /// `neighbors`.
    int findMatchingRule(CellState state, const Neighbors &neighbors) const;
    CellState computeNextState(CellState state, const Neighbors &neighbors) const;

    /// Returns the rule's index in RuleSet::listRules().
    int getRuleId(int typeIndex, int ruleIndex) const
    {
        return m_firstRuleIds[typeIndex] + ruleIndex;
    }
    /// Returns a message such as "The fox starves."
    QString formatConclusion(int typeIndex, int ruleIndex) const;
    /// Appends a string such as "X->. because not(#X>5) but #R<1" to `text`.
    void appendShorthand(std::string &text, int typeIndex, int ruleIndex) const;

    CoordinateSystem getCoordinateSystem() const override { return CoordinateSystem::RowColumn; }
    QStringList getMetricNames() const override { return {tr("Population")}; }
    QList<RuleInfo> listRules() const override;
    QString describeAttribute(const QString &attributeText) const override
    {
        return tr("age %1").arg(attributeText);
    }
    QString getAttributeOptionText() const override { return tr("With ages"); }
    bool isEdge(Position position, int size) const override
    {
        return m_options.isEdge(position, size);
    }
    std::optional<AttributeRange> getAttributeRange(int typeIndex) const override;
    Engine getEngine() const override { return Engine::Automaton; }
    void acceptVisitor(Visitor &visitor) const override { visitor.visitRuleSet(*this); }

private:
    std::shared_ptr<SimulationState> makeState(const RunConfig &config) const override;
    std::vector<RuleBasedLiving> m_prototypes;
    AutomatonOptions m_options;
    StateTable m_stateTable;
    std::vector<int> m_firstRuleIds;
    std::vector<BecauseClauseTable>
        m_becauseClauses; ///< The because clauses of each species, indexed by type index.
    std::optional<CompiledRules> m_compiledRules;
};

} // namespace meadow
