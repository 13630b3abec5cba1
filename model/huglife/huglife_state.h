#pragma once

#include "model/huglife/huglife_rule_set.h"
#include "model/huglife/turn_queue.h"
#include "model/simulation/simulation_state.h"

namespace meadow {

/// The state of a HugLife simulation: the grid, the turn queue and the random generator.
class HugLifeState final : public SimulationState
{
    Q_DECLARE_TR_FUNCTIONS(meadow::HugLifeState)

public:
    HugLifeState(const HugLifeRuleSet &rules, const RunConfig &config);
    HugLifeState(const HugLifeState &) = default;

    /// Returns a shared pointer that deletes a large `state` off the GUI thread, because freeing a
    /// million creatures is slow.
    static std::shared_ptr<HugLifeState> makeShared(std::unique_ptr<HugLifeState> state);

    const HugLifeRuleSet &getHugLifeRules() const { return m_hugLifeRules; }
    const Occupant &getOccupant(Position position) const;

    CellValue getCell(Position position) const override;
    int getTypeIndex(Position position) const override
    {
        return m_typeIndices[getCellIndex(position)];
    }
    std::optional<double> getAttribute(Position position) const override;
    QString formatAttribute(Position position) const override;
    int getMaxAttributeWidth() const override;
    void copySymbols(int row, std::span<char> symbols) const override;
    PopulationStats computePopulationStats() const override;
    std::optional<QueueSnapshot> getQueueSnapshot(int maxCount) const override;
    std::optional<CreatureIdentity> findCreature(Position position) const override;
    std::optional<Position> findCreaturePosition(qint64 creatureId) const override;
    std::shared_ptr<SimulationState> cloneState() const override;
    qsizetype estimateByteSize() const override;
    std::shared_ptr<const Transition> makeInitialTransition() const override;
    std::shared_ptr<const Transition> computeNextTransition(int tic) const override;

private:
    StepResult advanceCycles(int maxCycleCount) override;
    void setCell(Position position, int typeIndex, std::optional<double> attribute) override;
    void clearGrid() override;

    std::shared_ptr<HugLifeState> makeCopy() const
    {
        return makeShared(std::make_unique<HugLifeState>(*this));
    }
    void populateRandomly(const Densities &densities, qint64 seed);
    /// Executes the next creature's turn. Throws UserError on an illegal action, after which this
    /// state is invalid. The returned Tic is complete only if `isRecorded` is true.
    Tic executeTic(bool isRecorded);
    Position resolveTarget(const QueueEntry &actor, const Action &action) const;
    void applyAction(QueueEntry &actor, Tic &tic);
    [[noreturn]] void throwIllegalAction(const QueueEntry &actor, ActionType action,
                                         const QString &messageTemplate,
                                         const QString &target = {}) const;
    StepResult endCycle();
    void insertCreature(QueueEntry entry);

    /// The grid is padded with one wall cell on each side, so neighbor lookups need no bounds
    /// check.
    int getCellIndex(Position position) const
    {
        return (position + Position{1, 1}).toIndex(getSize() + 2);
    }

    const QueueEntry *findEntry(Position position) const;

    const HugLifeRuleSet &m_hugLifeRules;
    std::vector<quint8> m_typeIndices;
    /// Queue handles by cell index; valid only for cells that contain a creature.
    std::vector<TurnQueue::Handle> m_handles;
    TurnQueue m_queue;
    JavaRandom m_random;
    qint64 m_lastCreatureId = 0;
    bool m_hasCycleChanged = false;
};

} // namespace meadow
