#pragma once

#include "model/analysis/finding.h"
#include "model/simulation/rule_set.h"

#include <functional>

namespace meadow {

/// One violation in one tic. Violations of one species with the same `key` are merged into one
/// finding.
struct TicViolation
{
    /// EnergyDelta and each later key is the base of a range, to which the action or rule index is
    /// added.
    enum Key {
        EnergyChangedInChoice = 0,
        AboveMaxEnergy = 1,
        BelowMinEnergy = 2,
        ClampedAtZero = 3,
        ChildIsParent = 4,
        Color = 5,
        Name = 6,
        ChildClass = 7,
        NanEnergy = 8,
        EnergyDelta = 100,
        Target = 110,
        Choice = 1000
    };

    /// Returns the finding for species `typeIndex`, with no evidence.
    Finding toFinding(const RuleSet &rules, int typeIndex) const;

    int key = 0;
    FindingId id{};
    /// The affected criterion: a key from `criteria`, or a rule's condition.
    QString criterion;
    /// Creates the finding's arguments. Called only for the first violation with this `key`. May be
    /// null.
    std::function<FindingArguments()> makeArguments;
};

/// Returns a finding with `arguments` and the species and class of `typeIndex`. `criterion` is a
/// key from `criteria`, or a rule's condition.
Finding makeCreatureFinding(FindingId id, FindingArguments arguments, const RuleSet &rules,
                            int typeIndex, const QString &criterion);

} // namespace meadow
