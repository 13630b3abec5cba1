#pragma once

#include "model/automaton/living.h"
#include "model/automaton/species.h"

namespace meadow {

/// A Living that evaluates an ordered list of rules. A subclass needs only a constructor.
class RuleBasedLiving : public Living
{
public:
    /// Constructs an instance with the birth age of `species`.
    explicit RuleBasedLiving(Species species);

    std::unique_ptr<Living> next(const Neighbors &neighbors) const final;
    char toChar() const final { return m_species->cellType.symbol; }

    const Species &getSpecies() const { return *m_species; }
    RuleBasedLiving copyWithAge(int age) const;

private:
    std::shared_ptr<const Species> m_species;
    int m_age;
};

} // namespace meadow
