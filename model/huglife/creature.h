#pragma once

#include "model/huglife/action.h"
#include "model/huglife/occupant.h"

#include <memory>

namespace meadow {

struct CreatureSpecies;

/// The handout's abstract Creature class. HugLifeState updates the position; the action callbacks
/// modify only the creature.
class Creature : public Occupant
{
public:
    double energy() const { return m_energy; }
    void setEnergy(double energy) { m_energy = energy; }

    /// Must use only `random` for random numbers, so that runs are reproducible.
    virtual Action chooseAction(const NeighborNames &neighbors, JavaRandom &random) = 0;
    virtual void move() = 0;
    virtual void stay(JavaRandom &random) = 0;
    virtual void attack(const Creature &prey) = 0;
    virtual std::unique_ptr<Creature> replicate() = 0;

    /// Returns an exact copy, for the timeline.
    virtual std::unique_ptr<Creature> clone() const = 0;
    /// Returns the species definition. If null, the creature still runs, but its actions have no
    /// explanation.
    virtual const CreatureSpecies *getSpecies() const { return nullptr; }

private:
    double m_energy = 1;
};

} // namespace meadow
