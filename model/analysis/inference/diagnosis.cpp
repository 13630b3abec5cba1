#include "model/analysis/inference/diagnosis.h"

#include "model/analysis/inference/loop_hypothesis_search.h"
#include "model/analysis/inference/rule_search.h"

namespace meadow {

namespace {

constexpr int unlimitedCost = 1000;

/// Limits of one search pass. A pass searches either many loop hypotheses with few mutations, or
/// few loop hypotheses with many mutations.
struct SearchPass
{
    size_t maxLoopCount;
    int maxMutationCount;
    qint64 workBudget;
};
constexpr std::array searchPasses{SearchPass{300, 1, 25'000'000}, SearchPass{24, 2, 60'000'000},
                                  SearchPass{4, 6, 200'000'000}};
/// The cost of aggregating one cell transition, in SearchBudget work units.
constexpr qint64 workPerTransition = 20;

bool areAllGridsStatic(AlignedTranscripts runs)
{
    return std::ranges::all_of(runs, [](const auto &run) {
        return std::ranges::all_of(run->getGrids(), [&](const ParsedGrid &grid) {
            return run->getGrids().front().symbols.startsWith(grid.symbols);
        });
    });
}

class DiagnosisSearch
{
public:
    DiagnosisSearch(AlignedTranscripts runs, const AutomatonRuleSet &reference,
                    const ProgressReporter &progress)
        : m_runs(runs)
        , m_reference(reference)
        , m_predicates(reference)
        , m_budget{0, progress}
        , m_loopHypotheses(findLoopHypotheses(runs, reference, progress))
    {
    }

    Diagnosis searchDiagnosis()
    {
        for (const SearchPass &pass : searchPasses) {
            m_budget.remainingWork = pass.workBudget;
            for (size_t rank = 0; rank < std::min(pass.maxLoopCount, m_loopHypotheses.size())
                                  && m_budget.remainingWork > 0;
                 ++rank) {
                if (m_loopHypotheses[rank].getMinCost() <= getCostLimit())
                    tryLoopHypothesis(rank, pass.maxMutationCount);
            }
        }
        const ScoredLoopHypothesis &bestLoop = m_loopHypotheses.front();
        if (areAllGridsStatic(m_runs) && bestLoop.mismatchedSpeciesCount > 1) {
            ProgramHypothesis staticHypothesis = ProgramHypothesis::fromReference(m_reference);
            staticHypothesis.loop.options.initOptions = bestLoop.loop.options.initOptions;
            staticHypothesis.isStatic = true;
            return {staticHypothesis};
        }
        if (m_solutions.empty())
            return {findPartialDiagnosis()};

        const Solution &best = std::ranges::min_element(m_solutions, {}, [](const auto &entry) {
                                   return entry.second.hypothesis.cost;
                               })->second;
        Diagnosis diagnosis{best.hypothesis};
        for (size_t typeIndex = 0; typeIndex < best.tiedRulesByType.size(); ++typeIndex) {
            for (const MutatedSpeciesRules &tiedRules : best.tiedRulesByType[typeIndex])
                diagnosis.alternatives.emplace_back(best.hypothesis).speciesRules[typeIndex] =
                    tiedRules;
        }
        for (const auto &[rank, other] : m_solutions) {
            if (&other != &best && other.hypothesis.cost <= getCostLimit())
                diagnosis.alternatives.push_back(other.hypothesis);
        }
        return diagnosis;
    }

private:
    struct Solution
    {
        ProgramHypothesis hypothesis;
        std::vector<std::vector<MutatedSpeciesRules>>
            tiedRulesByType; ///< The tied rule hypotheses of each species, indexed by type index.
    };

    int getCostLimit() const { return m_bestCost + tieCostMargin; }

    const ObservationTable &getObservations(size_t rank)
    {
        const auto [entry, isNew] = m_observations.try_emplace(
            rank, m_runs, m_reference, m_loopHypotheses[rank].loop, m_budget.progress);
        m_budget.remainingWork -=
            isNew ? std::min(entry->second.getTransitionCount() * workPerTransition,
                             m_budget.remainingWork / 2)
                  : 0;
        return entry->second;
    }

    void tryLoopHypothesis(size_t rank, int maxMutationCount)
    {
        const ObservationTable &observations = getObservations(rank);
        if (!observations.isConsistent())
            return;
        std::bitset<16> mismatchedTypes;
        observations.forEachMismatch(m_reference, [&](int typeIndex, const Observation &) {
            mismatchedTypes.set(typeIndex);
        });

        Solution solution{
            {.loop = m_loopHypotheses[rank].loop, .cost = m_loopHypotheses[rank].cost}};
        for (int typeIndex = 0; typeIndex < m_reference.getCellTypes().size(); ++typeIndex) {
            const int minRemainingCost =
                static_cast<int>((mismatchedTypes >> (typeIndex + 1)).count())
                * getMutationCost(MutationType::Boundary);
            const int maxCost =
                getCostLimit() - solution.hypothesis.cost - minRemainingCost + tieCostMargin;
            std::vector<MutatedSpeciesRules> candidates =
                searchRules(m_reference, typeIndex, observations.getObservations(typeIndex),
                            m_predicates, {maxMutationCount, maxCost}, m_budget);
            if (candidates.front().mismatchCount > 0)
                return;
            solution.hypothesis.cost += candidates.front().cost;
            solution.hypothesis.speciesRules.push_back(candidates.front());
            candidates.erase(candidates.begin());
            solution.tiedRulesByType.push_back(std::move(candidates));
        }
        m_bestCost = std::min(m_bestCost, solution.hypothesis.cost);
        if (const auto it = m_solutions.find(rank);
            it == m_solutions.end() || solution.hypothesis.cost < it->second.hypothesis.cost)
            m_solutions[rank] = std::move(solution);
    }

    ProgramHypothesis findPartialDiagnosis()
    {
        ProgramHypothesis partial = ProgramHypothesis::fromReference(m_reference);
        partial.loop = m_loopHypotheses.front().loop;
        const ObservationTable &observations = getObservations(0);
        std::vector<qint64> mismatchCounts(partial.speciesRules.size());
        observations.forEachMismatch(m_reference,
                                     [&](int typeIndex, const Observation &observation) {
                                         mismatchCounts[typeIndex] += observation.occurrenceCount;
                                     });
        for (int typeIndex = 0; typeIndex < std::ssize(mismatchCounts); ++typeIndex) {
            m_budget.remainingWork = searchPasses.back().workBudget / std::ssize(mismatchCounts);
            const MutatedSpeciesRules bestRules =
                searchRules(m_reference, typeIndex, observations.getObservations(typeIndex),
                            m_predicates, {4, unlimitedCost}, m_budget)
                    .front();
            // Some mutation always fits a few mismatches by chance. Accept `bestRules` only if it
            // removes at least 75% of the mismatches.
            if (qint64{bestRules.mismatchCount} * 4 <= mismatchCounts[typeIndex])
                partial.speciesRules[typeIndex] = bestRules;
        }
        return partial;
    }

    AlignedTranscripts m_runs;
    const AutomatonRuleSet &m_reference;
    PredicateTable m_predicates;
    SearchBudget m_budget;
    std::vector<ScoredLoopHypothesis> m_loopHypotheses;
    /// Keyed by the loop hypothesis's rank, like m_solutions.
    std::map<size_t, ObservationTable> m_observations;
    std::map<size_t, Solution> m_solutions;
    int m_bestCost = unlimitedCost;
};

} // namespace

Diagnosis diagnoseTranscripts(AlignedTranscripts runs, const AutomatonRuleSet &reference,
                              const ProgressReporter &progress)
{
    return DiagnosisSearch(runs, reference, progress).searchDiagnosis();
}

} // namespace meadow
