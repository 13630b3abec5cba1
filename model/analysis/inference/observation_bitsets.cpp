#include "model/analysis/inference/observation_bitsets.h"

#include <bit>
#include <numeric>
#include <ranges>

namespace meadow {

int countSetBits(const Bitset &bits)
{
    return std::transform_reduce(bits.begin(), bits.end(), 0, std::plus(),
                                 [](quint64 word) { return std::popcount(word); });
}

Bitset combineBitsets(Bitset left, const Bitset &right, int connective)
{
    for (qsizetype wordIndex = 0; wordIndex < left.size(); ++wordIndex)
        left[wordIndex] = connective == AndToken ? left[wordIndex] & right[wordIndex]
                                                 : left[wordIndex] | right[wordIndex];
    return left;
}

template <typename Predicate>
Bitset ObservationBitsets::selectObservations(Predicate predicate)
{
    Bitset bits(static_cast<qsizetype>(m_observations.size() + 63) / 64, 0);
    for (size_t index = 0; index < m_observations.size(); ++index) {
        if (predicate(m_observations[index]))
            setBit(bits, index);
    }
    m_workCount += std::ssize(m_observations);
    return bits;
}

ObservationBitsets::ObservationBitsets(std::span<const Observation> observations,
                                       const AutomatonRuleSet &rules,
                                       const PredicateTable &predicates,
                                       std::pair<int, int> baseAges)
    : m_observations(observations)
    , m_predicates(predicates)
    , m_baseAges(std::move(baseAges))
    , m_fullSet(selectObservations([](const Observation &) { return true; }))
{
    for (int nextTypeIndex = 0; nextTypeIndex < rules.getCellTypes().size(); ++nextTypeIndex)
        m_setsByNextType.push_back(
            selectObservations([nextTypeIndex](const Observation &observation) {
                return observation.nextTypeIndex == nextTypeIndex;
            }));
}

const Bitset &ObservationBitsets::evaluatePredicate(int predicateIndex)
{
    auto [entry, isNew] = m_setsByPredicate.try_emplace(predicateIndex);
    if (isNew)
        entry->second = selectObservations([&](const Observation &observation) {
            return m_predicates.evaluatePredicate(
                predicateIndex, observation.neighborCounts,
                observation.age
                    + (observation.isInitialOccupant ? m_baseAges.second : m_baseAges.first));
        });
    return entry->second;
}

Bitset ObservationBitsets::evaluateExpression(const PostfixExpression &tokens)
{
    QVarLengthArray<Bitset, 4> stack;
    for (const int token : tokens) {
        if (token >= 0) {
            stack.append(evaluatePredicate(token));
        } else if (token == NotToken) {
            std::ranges::transform(stack.back(), m_fullSet, stack.back().begin(), std::bit_xor());
        } else {
            stack[stack.size() - 2] = combineBitsets(stack[stack.size() - 2], stack.back(), token);
            stack.pop_back();
        }
    }
    return stack.isEmpty() ? m_fullSet : stack.back();
}

Bitset ObservationBitsets::computeMismatchesAfterPrepending(const Bitset &condition,
                                                            int nextTypeIndex,
                                                            Bitset suffixMismatches) const
{
    for (qsizetype wordIndex = 0; wordIndex < suffixMismatches.size(); ++wordIndex)
        suffixMismatches[wordIndex] =
            (condition[wordIndex] & ~m_setsByNextType[nextTypeIndex][wordIndex])
            | (~condition[wordIndex] & suffixMismatches[wordIndex]);
    return suffixMismatches;
}

Bitset ObservationBitsets::computeMismatches(const PostfixRuleList &ruleList)
{
    Bitset mismatches = m_fullSet;
    for (const PostfixRuleList::Rule &rule : std::views::reverse(ruleList.rules))
        mismatches = computeMismatchesAfterPrepending(evaluateExpression(rule.tokens),
                                                      rule.nextTypeIndex, mismatches);
    return mismatches;
}

} // namespace meadow
