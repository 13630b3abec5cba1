#pragma once

#include "model/simulation/cell_overrides.h"
#include "model/simulation/initial_state.h"

#include <QMap>

#include <memory>

namespace meadow {

class RuleSet;
class SimulationState;

/// The fraction of a random grid's cells for each symbol.
using Densities = QMap<char, double>;

/// All inputs of a run. Equal configurations produce equal runs.
struct RunConfig
{
    std::shared_ptr<const RuleSet> rules;
    int size = 1;
    int cycleCount = 0;
    qint64 seed = 0;
    /// Null for a random initial state. Placements outside `size` or with unknown symbols are
    /// omitted.
    std::shared_ptr<const InitialState> initialState;
    /// The densities of a random initial state, if the rules support densities. An empty map
    /// selects the rules' defaults.
    Densities densities;
    /// Null if there are no manual edits.
    std::shared_ptr<const EditSchedule> edits;
    /// Null unless the run reproduces recorded grids.
    std::shared_ptr<const CellOverrides> overrides;

    /// Returns the state at cycle 0.
    std::shared_ptr<SimulationState> makeInitialState() const;

    /// Returns whether `other` differs at most in `cycleCount`.
    bool hasSameTrajectory(const RunConfig &other) const;

    /// Returns whether both runs are identical up to and including `cycle`.
    bool isEquivalentUpTo(const RunConfig &other, int cycle) const;

    /// Returns the file name stem for output that ends at `lastCycle`, for example "30_200_1".
    QString formatFileStem(int lastCycle) const;

    static qint64 generateSeed();
    /// Parses `text` as a seed. Throws UserError unless it is an integer in the range of Java's
    /// `long`.
    static qint64 parseSeed(const QString &text);

    bool operator==(const RunConfig &) const = default;
};

} // namespace meadow
