#pragma once

#include "model/huglife/creature_species.h"

namespace meadow {

/// Formats `energy` with two decimals for a cell label. A negative value always keeps its minus
/// sign.
QString formatEnergy(double energy);

/// Formats the energy change of a tic as an equation whose printed numbers are consistent.
class EnergyEquationFormatter
{
public:
    /// If `energyParameters` is null, the gain is the difference between the energies after and
    /// before `tic`.
    EnergyEquationFormatter(const Tic &tic, const EnergyParameters *energyParameters);

    /// Returns text such as "1.20 - 0.15 = 1.05". Uses "≈" instead of "=" if the operands are
    /// rounded.
    QString formatSpaced() const;
    /// Returns text such as "0.91+1=1.91", for a transcript.
    std::string formatCompact() const;

    /// Returns the bound that the result was clamped to, if any.
    std::optional<double> getBound() const { return m_bound; }
    bool isUnchanged() const { return m_gain == 0 && !m_bound; }

private:
    std::string formatEquation(bool isSpaced) const;

    double m_energyBefore;
    double m_gain;
    std::optional<double> m_bound;
};

} // namespace meadow
