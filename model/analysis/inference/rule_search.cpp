#include "model/analysis/inference/rule_search.h"

#include "model/analysis/inference/mutation_generator.h"
#include "model/analysis/inference/observation_bitsets.h"

#include <bit>
#include <unordered_set>

namespace meadow {

namespace {

/// The maximum number of observations that the search uses. The replay verifies the remaining
/// observations.
constexpr size_t maxObservationCount = 8192;
constexpr size_t beamWidth = 48;
constexpr size_t maxFirstBeamWidth = 400;
constexpr size_t maxSolutionCount = 24;
/// The cost of one mismatched observation, added to the mutation costs.
constexpr int mismatchCost = 6;

/// A beam search over mutations. Each level applies one more mutation.
class BeamSearch
{
public:
    BeamSearch(const AutomatonRuleSet &rules, int typeIndex,
               std::span<const Observation> observations, PredicateTable &predicates,
               std::pair<int, int> baseAges, SearchBudget &budget)
        : m_rules(rules)
        , m_typeIndex(typeIndex)
        , m_observations(observations)
        , m_predicates(predicates)
        , m_generator(rules, typeIndex, predicates)
        , m_bitsets(observations, rules, predicates, std::move(baseAges))
        , m_budget(budget)
    {
    }

    std::vector<MutatedSpeciesRules> searchMutations(SearchLimits limits)
    {
        std::vector<PostfixRuleList> beam{PostfixRuleList(m_rules, m_typeIndex, m_predicates)};
        PostfixRuleList best = beam.front();
        int bestScore = countSetBits(m_bitsets.computeMismatches(best)) * mismatchCost;
        if (bestScore == 0)
            return {best.toSpeciesRules(m_predicates)};

        m_maxCost = limits.maxCost;
        for (m_level = 1; m_level <= limits.maxMutationCount && !beam.empty(); ++m_level) {
            m_candidates.clear();
            for (m_parentIndex = 0; m_parentIndex < std::ssize(beam) && m_budget.remainingWork > 0;
                 ++m_parentIndex)
                expandRuleList(beam[m_parentIndex]);
            beam = selectNextBeam(beam);
            for (const PostfixRuleList &ruleList : beam) {
                if (const int score =
                        ruleList.cost
                        + countSetBits(m_bitsets.computeMismatches(ruleList)) * mismatchCost;
                    score < bestScore)
                    std::tie(best, bestScore) = std::pair(ruleList, score);
            }
        }
        return m_solutions.empty() ? std::vector{makePartialResult(best)} : collectSolutions();
    }

private:
    struct Candidate
    {
        Mutation mutation;
        int parentIndex = 0;
        int score = 0;
    };

    void expandRuleList(const PostfixRuleList &ruleList)
    {
        if (ruleList.cost + getMutationCost(MutationType::Boundary) > m_maxCost)
            return;
        m_budget.progress.reportProgress(0, 1);
        m_ruleList = &ruleList;
        const size_t ruleCount = ruleList.rules.size();
        std::vector<Bitset> conditions;
        conditions.reserve(ruleCount);
        for (const PostfixRuleList::Rule &rule : ruleList.rules)
            conditions.push_back(m_bitsets.evaluateExpression(rule.tokens));
        m_suffixMismatches.assign(ruleCount + 1, m_bitsets.getFullSet());
        for (size_t ruleIndex = ruleCount; ruleIndex-- > 0;)
            m_suffixMismatches[ruleIndex] = m_bitsets.computeMismatchesAfterPrepending(
                conditions[ruleIndex], ruleList.rules[ruleIndex].nextTypeIndex,
                m_suffixMismatches[ruleIndex + 1]);
        m_parentMismatchCount = countSetBits(m_suffixMismatches.front());

        m_undecidedSet = m_bitsets.getFullSet();
        for (int ruleIndex = 0; ruleIndex < std::ssize(conditions) && m_budget.remainingWork > 0;
             ++ruleIndex) {
            m_prefixMismatchCount = m_parentMismatchCount
                                    - countSetBits(combineBitsets(m_suffixMismatches[ruleIndex],
                                                                  m_undecidedSet, AndToken));
            tryMutations(ruleIndex, conditions[ruleIndex]);
            for (qsizetype wordIndex = 0; wordIndex < m_undecidedSet.size(); ++wordIndex)
                m_undecidedSet[wordIndex] &= ~conditions[ruleIndex][wordIndex];
        }
    }

    void tryMutations(int ruleIndex, const Bitset &condition)
    {
        // Try an inserted rule only if a mismatched observation that reaches the rule has the
        // rule's result type.
        const Bitset reachableMismatches =
            combineBitsets(m_suffixMismatches[ruleIndex], m_undecidedSet, AndToken);
        std::bitset<16> usefulNextTypes;
        for (int nextTypeIndex = 0; nextTypeIndex < m_rules.getCellTypes().size(); ++nextTypeIndex)
            usefulNextTypes[nextTypeIndex] =
                countSetBits(combineBitsets(reachableMismatches,
                                            m_bitsets.getResultSet(nextTypeIndex), AndToken))
                > 0;

        m_generator.forEachMutation(
            *m_ruleList, ruleIndex, m_maxCost - m_ruleList->cost, [&](const Mutation &mutation) {
                if (isWithinCostLimit(mutation)
                    && (mutation.type != Mutation::Type::Insert
                        || usefulNextTypes[mutation.nextTypeIndex]))
                    recordCandidate(mutation, countMismatchesAfterMutation(mutation, condition));
            });
        m_budget.remainingWork -= m_bitsets.takeWorkCount();
    }

    int countMismatchesAfterMutation(const Mutation &mutation, const Bitset &condition)
    {
        using enum Mutation::Type;
        const PostfixRuleList::Rule &rule = m_ruleList->rules[mutation.ruleIndex];
        const int suffixIndex = mutation.ruleIndex + 1;
        switch (mutation.type) {
        case SetNextType:
            return countMismatchesWithRule(condition, mutation.nextTypeIndex, suffixIndex);
        case Remove:
            return countMismatchesWithRule(m_bitsets.makeEmptySet(), 0, suffixIndex);
        case Insert:
            return countMismatchesWithRule(m_bitsets.evaluatePredicate(mutation.token),
                                           mutation.nextTypeIndex, mutation.ruleIndex);
        case Extend:
            return countMismatchesWithRule(
                combineBitsets(condition, m_bitsets.evaluatePredicate(mutation.token),
                               mutation.argument),
                rule.nextTypeIndex, suffixIndex);
        case Move:
            m_budget.remainingWork -= condition.size() * std::ssize(m_ruleList->rules) * 8;
            return countSetBits(m_bitsets.computeMismatches(m_ruleList->applyMutation(mutation)));
        case SetToken:
        case DropPredicate:
            break;
        }
        return countMismatchesWithRule(
            m_bitsets.evaluateExpression(PostfixRuleList::applyMutation(rule.tokens, mutation)),
            rule.nextTypeIndex, suffixIndex);
    }

    bool isWithinCostLimit(const Mutation &mutation) const
    {
        return m_ruleList->cost + mutation.cost <= m_maxCost;
    }

    /// Returns the mismatch count with the rule (`condition`, `nextTypeIndex`) applied to
    /// m_undecidedSet, followed by the rules from `suffixIndex` on.
    int countMismatchesWithRule(const Bitset &condition, int nextTypeIndex, int suffixIndex) const
    {
        int mismatchCount = m_prefixMismatchCount;
        const Bitset &suffixMismatches = m_suffixMismatches[suffixIndex];
        const Bitset &resultSet = m_bitsets.getResultSet(nextTypeIndex);
        for (qsizetype wordIndex = 0; wordIndex < suffixMismatches.size(); ++wordIndex)
            mismatchCount +=
                std::popcount(m_undecidedSet[wordIndex]
                              & ((condition[wordIndex] & ~resultSet[wordIndex])
                                 | (~condition[wordIndex] & suffixMismatches[wordIndex])));
        m_budget.remainingWork -= suffixMismatches.size() + 6;
        return mismatchCount;
    }

    void recordCandidate(const Mutation &mutation, int mismatchCount)
    {
        const int cost = m_ruleList->cost + mutation.cost;
        if (mismatchCount == 0) {
            m_maxCost = std::min(m_maxCost, cost + tieCostMargin);
            m_solutions.push_back(m_ruleList->applyMutation(mutation));
            return;
        }
        // Two mutations may reduce the mismatch count only in combination, so a common first
        // mutation is expanded even if it does not reduce the count.
        const bool isCommonFirstMutation =
            m_level == 1 && mutation.cost <= getMutationCost(MutationType::Action);
        if (mismatchCount < m_parentMismatchCount || isCommonFirstMutation)
            m_candidates.push_back(
                {mutation, m_parentIndex,
                 isCommonFirstMutation ? cost - 1000 : cost + mismatchCount * mismatchCost});
    }

    std::vector<PostfixRuleList> selectNextBeam(const std::vector<PostfixRuleList> &parents)
    {
        const auto makeSortKey = [](const Candidate &candidate) {
            const Mutation &mutation = candidate.mutation;
            return std::tuple(candidate.score, candidate.parentIndex, mutation.ruleIndex,
                              mutation.type, mutation.token, mutation.argument,
                              mutation.nextTypeIndex);
        };
        std::ranges::sort(m_candidates, {}, makeSortKey);
        std::vector<PostfixRuleList> beam;
        std::unordered_set<size_t> mismatchHashes;
        size_t improvingCount = 0;
        for (const Candidate &candidate : m_candidates) {
            if (improvingCount == beamWidth || m_budget.remainingWork <= 0)
                break;
            if (candidate.score < 0 && beam.size() >= maxFirstBeamWidth)
                continue;
            PostfixRuleList ruleList =
                parents[candidate.parentIndex].applyMutation(candidate.mutation);
            const Bitset mismatches = m_bitsets.computeMismatches(ruleList);
            m_budget.remainingWork -= mismatches.size() * std::ssize(ruleList.rules) * 8;
            if (mismatchHashes.insert(qHashRange(mismatches.begin(), mismatches.end())).second
                || candidate.score < 0) {
                beam.push_back(std::move(ruleList));
                improvingCount += candidate.score < 0 ? 0 : 1;
            }
        }
        return beam;
    }

    std::vector<MutatedSpeciesRules> collectSolutions()
    {
        std::vector<MutatedSpeciesRules> results;
        const int minCost = std::ranges::min_element(m_solutions, {}, &PostfixRuleList::cost)->cost;
        for (int cost = minCost; cost <= m_maxCost; ++cost) {
            for (const PostfixRuleList &ruleList : m_solutions) {
                if (ruleList.cost == cost && results.size() < maxSolutionCount)
                    results.push_back(ruleList.toSpeciesRules(m_predicates));
            }
        }
        return results;
    }

    MutatedSpeciesRules makePartialResult(const PostfixRuleList &ruleList)
    {
        MutatedSpeciesRules speciesRules = ruleList.toSpeciesRules(m_predicates);
        const Bitset mismatches = m_bitsets.computeMismatches(ruleList);
        for (size_t index = 0; index < m_observations.size(); ++index)
            speciesRules.mismatchCount +=
                testBit(mismatches, index) ? m_observations[index].occurrenceCount : 0;
        return speciesRules;
    }

    const AutomatonRuleSet &m_rules;
    int m_typeIndex;
    std::span<const Observation> m_observations;
    PredicateTable &m_predicates;
    MutationGenerator m_generator;
    ObservationBitsets m_bitsets;
    SearchBudget &m_budget;

    std::vector<PostfixRuleList> m_solutions;
    std::vector<Candidate> m_candidates;
    int m_maxCost = 0;
    int m_level = 0;

    // State of the rule list that is being expanded.
    const PostfixRuleList *m_ruleList = nullptr;
    int m_parentIndex = 0;
    int m_parentMismatchCount = 0;
    /// The mismatches of each suffix of the rule list, indexed by the suffix's first rule index.
    std::vector<Bitset> m_suffixMismatches;
    /// The observations that match no rule before the current rule.
    Bitset m_undecidedSet;
    int m_prefixMismatchCount = 0;
};

} // namespace

std::vector<MutatedSpeciesRules> searchRules(const AutomatonRuleSet &rules, int typeIndex,
                                             const std::vector<Observation> &observations,
                                             PredicateTable &predicates, SearchLimits limits,
                                             SearchBudget &budget)
{
    std::vector<Observation> sample = observations;
    if (sample.size() > maxObservationCount) {
        // Keep at most maxObservationCount / 2 observations that the reference mispredicts.
        const auto matchingRange =
            std::ranges::partition(sample, [&](const Observation &observation) {
                return observation.evaluateRules(rules, typeIndex).second
                       != observation.nextTypeIndex;
            });
        sample.erase(std::min(matchingRange.begin(), sample.begin() + maxObservationCount / 2),
                     matchingRange.begin());
        sample.resize(std::min(sample.size(), maxObservationCount));
    }

    const Species &species = rules.getSpecies(typeIndex);
    std::vector<MutatedSpeciesRules> best;
    for (const auto &[birthAgeOffset, initialAgeOffset] :
         {std::pair(0, 0), ageOffsetMutations[0], ageOffsetMutations[1]}) {
        const int offsetCost =
            birthAgeOffset + initialAgeOffset == 0 ? 0 : getMutationCost(MutationType::Species);
        const bool isSolved = !best.empty() && best.front().mismatchCount == 0;
        const int maxCost =
            (isSolved ? std::min(limits.maxCost, best.front().cost - 1) : limits.maxCost)
            - offsetCost;
        if (offsetCost > 0 && (!species.isAnimal() || maxCost < 0))
            break;
        std::vector<MutatedSpeciesRules> results =
            BeamSearch(
                rules, typeIndex, sample, predicates,
                {species.birthAge + birthAgeOffset, species.getInitialAge() + initialAgeOffset},
                budget)
                .searchMutations({limits.maxMutationCount - (offsetCost > 0 ? 1 : 0), maxCost});
        for (MutatedSpeciesRules &speciesRules : results) {
            speciesRules.birthAgeOffset = birthAgeOffset;
            speciesRules.initialAgeOffset = initialAgeOffset;
            speciesRules.cost += offsetCost;
        }
        if (best.empty() || results.front().mismatchCount == 0)
            best = std::move(results);
    }
    return best;
}

} // namespace meadow
