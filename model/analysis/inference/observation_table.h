#pragma once

#include "model/analysis/inference/aligned_transcript.h"

#include <array>
#include <span>
#include <unordered_map>

namespace meadow {

using AlignedTranscripts = std::span<const std::shared_ptr<const AlignedTranscript>>;

/// Hypothesis about the student's update loop: neighborhood mask, boundary mode, update order and
/// transposition.
struct LoopHypothesis
{
    AutomatonOptions options;
    bool isTransposed = false; ///< True if rows and columns are swapped in the output.

    bool operator==(const LoopHypothesis &) const = default;
};

/// One transition of one cell in the student's output, with the inputs that a given LoopHypothesis
/// implies.
struct CellTransition
{
    static constexpr quint8 outsideTypeIndex = 15;

    /// Type indices in row-major order; `outsideTypeIndex` outside the grid.
    std::array<quint8, 9> neighborhoodTypes{};
    quint8 typeIndex = 0;
    /// The occupant's age in cycles before the transition.
    quint8 age = 0;
    bool isInitialOccupant = false; ///< True if the occupant has been in the cell since cycle 0.
    quint8 nextTypeIndex = 0;
    CellLocation location;

    /// Returns the neighbor counts, packed in four bits per type index.
    quint64 packNeighborCounts(AutomatonOptions::NeighborhoodMask neighborhood) const;
    /// Returns a key that is equal for transitions whose inputs no rule can distinguish.
    quint64 computeContextKey(AutomatonOptions::NeighborhoodMask neighborhood) const;
};

/// Calls `visitor` for each cell that `loop` updates, until `visitor` returns false.
void forEachCellTransition(AlignedTranscripts runs, const AutomatonRuleSet &rules,
                           const LoopHypothesis &loop,
                           const std::function<bool(const CellTransition &)> &visitor,
                           const ProgressReporter &progress);

/// All transitions of one species with the same inputs and the same result.
struct Observation
{
    std::array<quint8, 9> neighborCounts{}; ///< Neighbor counts, indexed by type index.
    int age = 0;
    bool isInitialOccupant = false;
    int nextTypeIndex = 0;
    int occurrenceCount = 0;
    CellLocation firstLocation;

    static Observation fromTransition(const CellTransition &transition,
                                      AutomatonOptions::NeighborhoodMask neighborhood);

    /// Returns a key that is equal for observations with the same inputs and the same result.
    quint64 computeKey(int typeIndex) const;
    Neighbors makeNeighbors(const AutomatonRuleSet &rules) const;
    int computeAge(const Species &species) const
    {
        return age + (isInitialOccupant ? species.getInitialAge() : species.birthAge);
    }
    bool satisfiesRule(const AutomatonRuleSet &rules, int typeIndex, int ruleIndex) const;
    /// Returns the index of the first matching rule and the type index that it produces.
    std::pair<int, int> evaluateRules(const AutomatonRuleSet &rules, int typeIndex) const;
};

/// The student's cell transitions, grouped by inputs and result.
class ObservationTable
{
public:
    explicit ObservationTable(const AutomatonRuleSet &rules);
    ObservationTable(AlignedTranscripts runs, const AutomatonRuleSet &rules,
                     const LoopHypothesis &loop, const ProgressReporter &progress);

    /// Returns the new observation if `transition` is the first with its inputs and result;
    /// otherwise null.
    const Observation *addTransition(const CellTransition &transition,
                                     AutomatonOptions::NeighborhoodMask neighborhood);

    /// Adds the observations of `otherTable` that this table does not contain.
    void mergeTable(const ObservationTable &otherTable);
    /// Returns the index in getObservations(`typeIndex`) of the entry with the key of
    /// `observation`. The entry must exist.
    int getIndex(int typeIndex, const Observation &observation) const
    {
        return m_indices.at(observation.computeKey(typeIndex));
    }

    const std::vector<Observation> &getObservations(int typeIndex) const
    {
        return m_observationsByType[typeIndex];
    }
    /// Returns whether all transitions with equal inputs had the same result, which holds under any
    /// rule set.
    bool isConsistent() const { return m_isConsistent; }
    qint64 getTransitionCount() const { return m_transitionCount; }

    /// Calls `visitor` for each observation that `rules` mispredicts.
    void
    forEachMismatch(const AutomatonRuleSet &rules,
                    const std::function<void(int typeIndex, const Observation &)> &visitor) const;

private:
    std::vector<std::vector<Observation>> m_observationsByType;
    std::unordered_map<quint64, int> m_indices;
    /// A direct-mapped cache of the most recently used entries of m_indices.
    static constexpr int cacheIndexBitCount = 12;
    std::vector<std::pair<quint64, int>> m_indexCache{1 << cacheIndexBitCount, {~quint64{0}, 0}};
    std::unordered_map<quint64, quint8> m_nextTypeByContext;
    qint64 m_transitionCount = 0;
    bool m_isConsistent = true;
};

/// Returns the rules that no transition selected, formatted as "fox: #X>5".
QStringList listUnexercisedRules(AlignedTranscripts runs, const AutomatonRuleSet &rules,
                                 const ProgressReporter &progress);

} // namespace meadow
