#pragma once

#include "model/huglife/huglife_state.h"
#include "model/huglife/tic_explainer.h"

namespace meadow {

/// A HugLife cycle, complete or up to one tic. A change's index is its tic index.
class HugLifeTransition final : public Transition
{
    Q_DECLARE_TR_FUNCTIONS(meadow::HugLifeTransition)

public:
    HugLifeTransition(std::shared_ptr<const SimulationState> previousState,
                      const std::shared_ptr<const HugLifeState> &currentState, SimulationTime time,
                      std::vector<Tic> tics);

    SimulationTime getTime() const override { return m_time; }
    std::span<const Tic> getTics() const override { return m_tics; }
    bool isChanged(Position position) const override;
    QList<Position> listInputCells(Position position) const override;
    std::vector<int> listChanges(ChangeFilter filter,
                                 const ProgressReporter &progress) const override;
    std::vector<int> listStructuralChanges(const ProgressReporter &progress) const override;
    CellChange describeChange(int ticIndex) const override;
    int getDecisionCount() const override { return static_cast<int>(m_tics.size()); }
    Decision getDecision(int ticIndex) const override;
    int getRuleId(int ticIndex) const override
    {
        return makeExplainer(m_tics[ticIndex]).getRuleId();
    }
    std::optional<int> findLatestChange(Position position) const override;
    QList<CreatureEvent> listCreatureEvents(const CreatureIdentity &identity) const override;

private:
    CellExplanation explainRuleResult(Position position) const override;
    void writeRuleComments(const CommentSink &sink) const override;

    TicExplainer makeExplainer(const Tic &tic) const
    {
        return {m_rules, getCurrentState().getSize(), tic};
    }
    /// Returns the indices of the tics at `position`, latest first.
    QList<int> listTicIndices(Position position) const;
    QString formatTitle(Position position, const Tic &latestTic) const;
    CellExplanation explainCellWithoutTics(Position position) const;

    const HugLifeRuleSet &m_rules;
    SimulationTime m_time;
    std::vector<Tic> m_tics;
    // The tics of each cell form a linked list, which avoids a search. -1 terminates a list.
    std::vector<int> m_latestTicByCell; ///< List head, by cell index.
    /// By tic index: the previous tic at its origin cell and at its target cell.
    std::vector<std::array<int, 2>> m_previousTicLinks;
};

} // namespace meadow
