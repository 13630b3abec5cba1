#pragma once

#include "model/automaton/automaton_state.h"
#include "model/simulation/transition.h"

namespace meadow {

/// One cycle of an automaton. A change's index is its cell index.
class AutomatonTransition final : public Transition
{
    Q_DECLARE_TR_FUNCTIONS(meadow::AutomatonTransition)

public:
    /// `uneditedState` is the new state before manual edits are applied.
    AutomatonTransition(const std::shared_ptr<const AutomatonState> &previousState,
                        std::shared_ptr<const AutomatonState> uneditedState,
                        std::shared_ptr<const SimulationState> currentState);

    bool isChanged(Position position) const override;

    std::optional<quint64> getExplanationKey(Position position) const override;
    QList<Position> listInputCells(Position position) const override;
    std::vector<int> listChanges(ChangeFilter filter,
                                 const ProgressReporter &progress) const override;
    CellChange describeChange(int cellIndex) const override;
    int getDecisionCount() const override
    {
        return m_oldState ? m_newState.getSize() * m_newState.getSize() : 0;
    }
    Decision getDecision(int cellIndex) const override;
    int getRuleId(int cellIndex) const override;
    std::optional<int> findLatestChange(Position position) const override;

private:
    CellExplanation explainRuleResult(Position position) const override;
    void writeRuleComments(const CommentSink &sink) const override;

    struct RuleMatch
    {
        int typeIndex = 0;
        int ruleIndex = 0;

        bool operator==(const RuleMatch &) const = default;
    };

    /// Returns the grid from which the cell at `position` read `neighbor`: the new grid if updates
    /// are in place and `neighbor` was updated first, otherwise the old grid.
    const AutomatonState &getSourceGrid(Position position, Position neighbor) const;
    Neighbors getNeighbors(Position position) const;
    RuleMatch findRuleMatch(Position position) const;
    RuleAction getRuleAction(RuleMatch match) const;
    bool matchesFilter(Position position, ChangeFilter filter) const;

    /// Sets `text` to an annotation for `positions`, such as "at (1,1), (1,4) and (2,2) R ages
    /// ...". Never translated.
    void formatComment(std::string &text, std::span<const Position> positions,
                       RuleMatch match) const;
    QString formatTitle(Position position) const;
    NeighborhoodDiagram makeDiagram(Position position) const;
    DecisionExplanation explainStep(Position position) const;

    const AutomatonRuleSet &m_rules;
    const AutomatonState *m_oldState;
    std::shared_ptr<const AutomatonState> m_uneditedState;
    const AutomatonState &m_newState;
    bool m_isInPlace;
    /// True if some rule replaces a species with a newborn of the same species.
    bool m_hasSelfReplacement;
};

} // namespace meadow
