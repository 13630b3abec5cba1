#pragma once

#include "model/analysis/inference/observation_table.h"
#include "model/analysis/inference/postfix_rule_list.h"

namespace meadow {

/// A set of observations, with one bit per observation.
using Bitset = SmallVector<quint64, 16>;

int countSetBits(const Bitset &bits);
/// Returns the intersection if `connective` is AndToken, or the union if it is OrToken.
Bitset combineBitsets(Bitset left, const Bitset &right, int connective);
inline bool testBit(const Bitset &bits, size_t index)
{
    return (bits[static_cast<qsizetype>(index / 64)] >> index % 64 & 1) != 0;
}
inline void setBit(Bitset &bits, size_t index)
{
    bits[static_cast<qsizetype>(index / 64)] |= quint64{1} << index % 64;
}

/// Represents conditions as bitsets over one species' observations, so that evaluating a rule takes
/// a few operations per 64 observations.
class ObservationBitsets
{
public:
    /// `baseAges` is (birth age, initial age). `observations` must outlive this object.
    ObservationBitsets(std::span<const Observation> observations, const AutomatonRuleSet &rules,
                       const PredicateTable &predicates, std::pair<int, int> baseAges);

    const Bitset &getFullSet() const { return m_fullSet; }
    Bitset makeEmptySet() const { return Bitset(m_fullSet.size(), 0); }
    const Bitset &getResultSet(int typeIndex) const { return m_setsByNextType[typeIndex]; }
    const Bitset &evaluatePredicate(int predicateIndex);
    Bitset evaluateExpression(const PostfixExpression &tokens);

    /// Returns the mismatches of a rule list after prepending the rule (`condition`,
    /// `nextTypeIndex`) to rules whose mismatches are `suffixMismatches`.
    Bitset computeMismatchesAfterPrepending(const Bitset &condition, int nextTypeIndex,
                                            Bitset suffixMismatches) const;
    Bitset computeMismatches(const PostfixRuleList &ruleList);

    /// Returns the number of observations evaluated individually since the last call.
    qint64 takeWorkCount() { return std::exchange(m_workCount, 0); }

private:
    template <typename Predicate>
    Bitset selectObservations(Predicate predicate);

    std::span<const Observation> m_observations;
    const PredicateTable &m_predicates;
    std::pair<int, int> m_baseAges;
    qint64 m_workCount = 0;
    Bitset m_fullSet;
    std::vector<Bitset> m_setsByNextType;
    std::unordered_map<int, Bitset> m_setsByPredicate;
};

} // namespace meadow
