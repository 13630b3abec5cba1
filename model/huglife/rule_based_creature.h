#pragma once

#include "model/huglife/creature.h"
#include "model/huglife/creature_species.h"

namespace meadow {

/// A creature that evaluates an ordered list of rules. A subclass needs only a constructor.
class RuleBasedCreature : public Creature
{
public:
    explicit RuleBasedCreature(CreatureSpecies species, double energy = 1);

    const CellType &getCellType() const final { return m_species->cellType; }
    Rgb color() const final;

    Action chooseAction(const NeighborNames &neighbors, JavaRandom &random) final;
    void move() final;
    void stay(JavaRandom &random) final;
    void attack(const Creature &prey) final;
    std::unique_ptr<Creature> replicate() final;

    std::unique_ptr<Creature> clone() const final;
    const CreatureSpecies *getSpecies() const final { return m_species.get(); }

private:
    /// Applies the energy change of `action` and returns the gain before clamping.
    double updateEnergy(ActionType action, double preyEnergy = 0);

    std::shared_ptr<const CreatureSpecies> m_species;
    int m_red;
};

} // namespace meadow
