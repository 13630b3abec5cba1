#pragma once

#include "model/core/progress_reporter.h"
#include "model/simulation/simulation_state.h"

#include <functional>
#include <memory>
#include <optional>
#include <set>
#include <vector>

namespace meadow {

/// One change in a cycle: a row of the change table.
struct CellChange
{
    Position position;
    QString description;
    QString annotation;
};

/// One entry of a creature's history.
struct CreatureEvent
{
    SimulationTime time;
    QString text;
    QString attributeText; ///< The creature's energy after the event.
    bool isLast = false;
};

/// Selects the changes to list. The default filter matches all changes.
struct ChangeFilter
{
    int typeIndex = -1; ///< Matches changes that involve this cell type.
    int ruleId = -1;    ///< Matches changes that this rule decided.

    bool operator==(const ChangeFilter &) const = default;
};

/// The states before and after a cycle or tic, from which explanations are computed on demand.
/// Immutable, and therefore thread-safe.
class Transition
{
    Q_DECLARE_TR_FUNCTIONS(meadow::Transition)
    Q_DISABLE_COPY_MOVE(Transition)

public:
    using CommentSink = std::function<void(std::string_view)>;

    /// The input and result of the rules for one cell or one tic, ignoring manual edits.
    struct Decision
    {
        Position position; ///< The position of the cell, or of the acting creature before its tic.
        int typeIndex = 0;
        int nextTypeIndex = 0; ///< The cell type at `position` after the decision.
        /// The neighbor counts that the rules read, by type index. All counts are 0 for an edge
        /// cell.
        QList<int> neighborCounts;
    };

    virtual ~Transition() = default;

    const SimulationState &getCurrentState() const { return *m_currentState; }
    /// Returns the state before this transition; null in cycle 0.
    const SimulationState *getPreviousState() const { return m_previousState.get(); }
    const RuleSet &getRules() const { return m_currentState->getRules(); }
    std::shared_ptr<const SimulationState> getSharedCurrentState() const { return m_currentState; }

    virtual SimulationTime getTime() const { return {m_currentState->getCycle()}; }

    bool isCycleComplete() const { return m_isCycleComplete; }
    /// Returns the cycle's tics up to this time; empty for rules without tics.
    virtual std::span<const Tic> getTics() const { return {}; }
    /// Returns the last executed tic, or null if the transition is a complete cycle.
    const Tic *getCurrentTic() const
    {
        return getTime().tic == SimulationTime::completeCycle ? nullptr : &getTics().back();
    }
    /// Returns the events of a complete cycle for a creature that was alive in it.
    virtual QList<CreatureEvent> listCreatureEvents(const CreatureIdentity & /*identity*/) const
    {
        return {};
    }

    bool isEdited(Position position) const;
    /// Returns whether the content of the cell at `position` differs from the previous state.
    virtual bool isChanged(Position position) const = 0;
    CellExplanation explainCell(Position position) const;
    /// Explains the result of the rules at `position`, ignoring manual edits.
    virtual CellExplanation explainRuleResult(Position position) const = 0;
    /// Returns a key that is equal for cells whose explanations differ only in the coordinates, or
    /// nullopt if the explanation is unique to the cell.
    virtual std::optional<quint64> getExplanationKey(Position /*position*/) const
    {
        return std::nullopt;
    }
    /// Returns the cells of getPreviousState() on which the result at `position` depends.
    virtual QList<Position> listInputCells(Position position) const = 0;

    /// Returns ascending decision indices for describeChange().
    virtual std::vector<int> listChanges(ChangeFilter filter,
                                         const ProgressReporter &progress) const = 0;
    /// Returns the ascending indices of the decisions that create, remove or move a cell's
    /// occupant.
    virtual std::vector<int> listStructuralChanges(const ProgressReporter &progress) const
    {
        return listChanges({}, progress);
    }
    virtual CellChange describeChange(int decisionIndex) const = 0;
    /// Returns the number of decisions: one per cell, or one per executed tic. Decisions and
    /// changes share 0-based indices.
    virtual int getDecisionCount() const = 0;
    /// Requires 0 <= `decisionIndex` < getDecisionCount().
    virtual Decision getDecision(int decisionIndex) const = 0;
    /// Returns an index into RuleSet::listRules(), or -1 if no rule decides.
    virtual int getRuleId(int decisionIndex) const = 0;
    /// Returns the decision index of the latest change at `position`.
    virtual std::optional<int> findLatestChange(Position position) const = 0;

    /// Passes each comment of an annotated transcript to `sink`, without the `;;` prefix.
    void writeComments(const CommentSink &sink) const;

protected:
    Transition(std::shared_ptr<const SimulationState> previousState,
               std::shared_ptr<const SimulationState> currentState, bool isEndOfCycle = true);

    virtual void writeRuleComments(const CommentSink &sink) const = 0;

private:
    std::shared_ptr<const SimulationState> m_previousState;
    std::shared_ptr<const SimulationState> m_currentState;
    bool m_isCycleComplete;
    bool m_isCleared = false;
    std::set<int> m_editedIndices; ///< The indices of the manually edited cells.
};

} // namespace meadow
