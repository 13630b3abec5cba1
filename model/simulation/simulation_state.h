#pragma once

#include "model/simulation/rule_set.h"
#include "model/simulation/simulation_time.h"
#include "model/simulation/tic.h"

#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace meadow {

class Transition;

/// One value per metric and living type, in metric-major order. A float represents every count
/// exactly, since a grid has at most 2^24 cells.
using PopulationStats = std::vector<float>;

/// The creatures that act next, for rules with tics.
struct QueueSnapshot
{
    QList<Position> positions; ///< The positions of the first queue entries.
    /// Number of creatures that have yet to act in the current cycle, or in the next one at a cycle
    /// boundary.
    int remainingTicCount = 0;
};

/// The state of a run at one cycle, which can be stepped. Base class of both engines' states.
class SimulationState : public std::enable_shared_from_this<SimulationState>
{
public:
    virtual ~SimulationState() = default;
    SimulationState &operator=(const SimulationState &) = delete;

    const RuleSet &getRules() const { return *m_rules; }
    int getSize() const { return m_size; }
    /// Returns the last completed cycle.
    int getCycle() const { return m_cycle; }
    /// Returns the first cycle of the steady state, or nullopt until a step has changed nothing.
    std::optional<int> getSteadyStateCycle() const { return m_steadyStateCycle; }

    void stepCycle() { stepToCycle(m_cycle + 1); }
    /// Steps to `cycle`. Steady-state cycles are skipped without computation.
    void stepToCycle(int cycle);

    virtual CellValue getCell(Position position) const = 0;
    /// Returns the type index at `position`. Faster than getCell(), which may look up a creature's
    /// color.
    virtual int getTypeIndex(Position position) const = 0;
    /// Returns the age or energy, or nullopt if the cell has neither.
    virtual std::optional<double> getAttribute(Position position) const = 0;
    /// Returns the age or energy as displayed.
    virtual QString formatAttribute(Position position) const = 0;
    /// Returns the maximum length of a formatAttribute() result.
    virtual int getMaxAttributeWidth() const = 0;
    /// Returns whether `position` is part of a border that is always empty.
    bool isEdge(Position position) const { return getRules().isEdge(position, getSize()); }
    /// Writes transcript row `row` to `symbols`, which has getSize() characters.
    virtual void copySymbols(int row, std::span<char> symbols) const = 0;
    virtual PopulationStats computePopulationStats() const = 0;

    // The queue and creature queries apply only to rules with tics, whose creatures have
    // identities.
    /// Returns a snapshot of the turn queue, which may be empty, or nullopt if the state has no
    /// turn queue.
    virtual std::optional<QueueSnapshot> getQueueSnapshot(int /*maxCount*/) const
    {
        return std::nullopt;
    }
    virtual std::optional<CreatureIdentity> findCreature(Position /*position*/) const
    {
        return std::nullopt;
    }
    virtual std::optional<Position> findCreaturePosition(qint64 /*number*/) const
    {
        return std::nullopt;
    }

    CellAppearance getAppearance(Position position) const
    {
        return {getCell(position), formatAttribute(position)};
    }
    QString formatCellPosition(Position position) const
    {
        return formatPosition(position, m_size, m_rules->getCoordinateSystem());
    }
    /// Returns this state as the initial state of another run.
    InitialState toInitialState() const;

    /// Sets the cell at `position`, even if it is an edge cell.
    void overwriteCell(Position position, int typeIndex, std::optional<double> attribute);
    bool hasEdits() const { return m_edits != nullptr; }
    /// Returns the manual edit of `cycle`, with positions remapped to this grid's size.
    std::optional<GridEdit> findEdit(int cycle) const;
    /// Replaces the edit schedule. `edits` must equal the previous schedule up to the current
    /// cycle.
    void setEdits(std::shared_ptr<const EditSchedule> edits) { m_edits = std::move(edits); }

    virtual std::shared_ptr<SimulationState> cloneState() const = 0;
    /// Returns the approximate memory use of a clone.
    virtual qsizetype estimateByteSize() const = 0;

    /// Returns the transition of cycle 0. The state must be at cycle 0, and must not be stepped
    /// afterwards, since the transition shares it.
    virtual std::shared_ptr<const Transition> makeInitialTransition() const = 0;
    /// Returns the transition of the next cycle, complete or up to `tic`.
    virtual std::shared_ptr<const Transition> computeNextTransition(int tic) const = 0;

protected:
    explicit SimulationState(const RunConfig &config);
    SimulationState(const SimulationState &) = default;

    struct StepResult
    {
        int cycleCount = 1;
        int changedCycleCount =
            1; ///< If less than `cycleCount`, the remaining cycles were in a steady state.
    };

    /// Computes from 1 to `maxCycleCount` further cycles.
    virtual StepResult advanceCycles(int maxCycleCount) = 0;
    /// Makes the newly computed state the current cycle.
    void commitStep(StepResult result);

    virtual void setCell(Position position, int typeIndex, std::optional<double> attribute) = 0;
    virtual void clearGrid() = 0;

    /// Returns whether an edit or an override replaces cells that the rules compute for `cycle`.
    bool isOverwritten(int cycle) const;
    /// Removes the edits and overrides, so that only the rules determine later cycles.
    void removeEditsAndOverrides();

private:
    friend struct RunConfig;

    void applyPlacements(const std::vector<Placement> &placements, int sourceSize);
    void applyEditAndOverrides();

    std::shared_ptr<const RuleSet> m_rules;
    std::shared_ptr<const EditSchedule> m_edits;
    std::shared_ptr<const CellOverrides> m_overrides;
    int m_size;
    int m_cycle = 0;
    std::optional<int> m_steadyStateCycle;
};

} // namespace meadow
