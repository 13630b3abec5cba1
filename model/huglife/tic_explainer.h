#pragma once

#include "model/huglife/huglife_rule_set.h"
#include "model/simulation/transition.h"

namespace meadow {

/// Explains a recorded tic by evaluating the creature's rules again.
class TicExplainer
{
    Q_DECLARE_TR_FUNCTIONS(meadow::TicExplainer)

public:
    /// `rules` and `tic` must outlive this object.
    TicExplainer(const HugLifeRuleSet &rules, int size, const Tic &tic);

    /// Returns an index into RuleSet::listRules(); -1 if the creature has no rule list.
    int getRuleId() const
    {
        return m_decision ? m_rules.getRuleId(m_tic.typeIndex, m_decision->ruleIndex) : -1;
    }
    QString formatConclusion() const;
    /// Returns text such as "clorus ATTACK TOP because not(#empty<1) but #plip>0; energy
    /// 0.91+1=1.91".
    std::string formatShorthand() const;
    /// Returns formatShorthand() prefixed with the position.
    std::string formatComment() const;
    DecisionExplanation explainDecision(SimulationTime time) const;
    /// Returns text such as "Energy: 1.20 - 0.15 = 1.05."; empty if the creature dies.
    QString formatEnergyNote() const;

    /// Describes the tic for `creatureId`, which is the actor, its child or its prey.
    QString formatCreatureEvent(qint64 creatureId) const;

private:
    QString formatActorName() const;
    QString formatOtherName() const;
    QString formatCellPosition(Position position) const;
    const EnergyParameters *getEnergyParameters() const;
    NeighborhoodDiagram makeDiagram() const;
    QList<RuleEvaluation> evaluateRules() const;
    QString formatDirectionNote() const;
    QString formatOtherCreatureNote() const;
    QString formatColorNote() const;

    const HugLifeRuleSet &m_rules;
    int m_size;
    const Tic &m_tic;
    const CreatureSpecies *m_species;
    std::optional<RuleDecision> m_decision;
};

} // namespace meadow
