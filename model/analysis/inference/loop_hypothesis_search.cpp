#include "model/analysis/inference/loop_hypothesis_search.h"

#include "model/analysis/inference/program_hypothesis.h"

#include <bit>
#include <cmath>
#include <unordered_set>

namespace meadow {

namespace {

constexpr size_t sampleSize = 3000;
constexpr qint64 maxSampledTransitionCount = 400'000;
constexpr size_t maxLoopHypothesisCount = 300;
constexpr int loopMutationCost = 11;
constexpr int ignoredSeedCost = 45;
/// Below this cell count, incorrect initialization options match by chance too often.
constexpr int minSignificantCellCount = 9;

int computeNeighborhoodCost(AutomatonOptions::NeighborhoodMask neighborhood,
                            AutomatonOptions::NeighborhoodMask reference)
{
    const AutomatonOptions::NeighborhoodMask centerMask =
        AutomatonOptions::NeighborhoodMask().set(NeighborhoodDiagram::centerIndex);
    const int centerCost =
        (neighborhood & centerMask) == (reference & centerMask) ? 0 : loopMutationCost;
    const AutomatonOptions::NeighborhoodMask outerMask = neighborhood & ~centerMask;
    const int differenceCount = static_cast<int>((outerMask ^ (reference & ~centerMask)).count());
    // Neighborhood masks for orthogonal neighbors only, diagonal neighbors only, all eight
    // neighbors, and loops with an off-by-one upper bound.
    const std::array<AutomatonOptions::NeighborhoodMask, 6> commonMasks{
        0b010'101'010, 0b101'000'101, 0b111'101'111, 0b000'001'011, 0b000'101'111, 0b011'001'011};
    if (differenceCount == 0)
        return centerCost;
    return centerCost + loopMutationCost
           + (std::ranges::count(commonMasks, outerMask) > 0 ? 2 : 3 * differenceCount);
}

class LoopHypothesisSearch
{
public:
    LoopHypothesisSearch(AlignedTranscripts runs, const AutomatonRuleSet &reference,
                         const ProgressReporter &progress)
        : m_runs(runs)
        , m_reference(reference)
        , m_referenceOptions(reference.getOptions())
        , m_progress(progress)
    {
    }

    std::vector<ScoredLoopHypothesis> searchHypotheses()
    {
        using enum AutomatonOptions::BoundaryMode;
        const bool isEdgeOccupied = hasOccupiedEdgeCell();
        for (const AutomatonOptions::BoundaryMode boundaryMode : {Empty, Live, Wrap}) {
            if (boundaryMode == Empty ? isEdgeOccupied
                                      : !isEdgeOccupied && m_referenceOptions.boundaryMode == Empty)
                continue;
            for (const std::optional<int> firstInPlaceCycle :
                 {std::optional<int>(), std::optional(1), std::optional(2)}) {
                LoopHypothesis loop{m_referenceOptions};
                loop.options.boundaryMode = boundaryMode;
                loop.options.firstInPlaceCycle =
                    firstInPlaceCycle == 1 && m_referenceOptions.firstInPlaceCycle > 2
                        ? m_referenceOptions.firstInPlaceCycle
                        : firstInPlaceCycle;
                tryNeighborhoods(loop);
                // With synchronous updates, transposition affects only the initial grid.
                loop.isTransposed = true;
                if (firstInPlaceCycle)
                    tryNeighborhoods(loop);
            }
        }
        if (m_consistentHypotheses.empty())
            return {m_bestFit.value_or(ScoredLoopHypothesis{{m_referenceOptions}})};
        std::ranges::sort(m_consistentHypotheses, {}, [](const ScoredLoopHypothesis &candidate) {
            const AutomatonOptions &options = candidate.loop.options;
            return std::tuple(candidate.getMinCost(), candidate.mismatchCount,
                              options.neighborhood.to_ulong(), options.boundaryMode,
                              options.firstInPlaceCycle, candidate.loop.isTransposed);
        });
        m_consistentHypotheses.resize(
            std::min(m_consistentHypotheses.size(), maxLoopHypothesisCount));
        return m_consistentHypotheses;
    }

private:
    bool hasOccupiedEdgeCell() const
    {
        const char emptySymbol =
            m_reference.getCellTypes().at(m_reference.getEmptyTypeIndex()).symbol;
        for (const auto &run : m_runs) {
            const int lastIndex = run->getSize() - 1;
            for (const ParsedGrid &grid : run->getGrids()) {
                for (int offset = 0; offset <= lastIndex; ++offset) {
                    const auto isOccupied = [&](Position position) {
                        return position.toIndex(lastIndex + 1) < grid.symbols.size()
                               && grid.symbols.at(position.toIndex(lastIndex + 1)) != emptySymbol;
                    };
                    if (isOccupied({0, offset}) || isOccupied({lastIndex, offset})
                        || isOccupied({offset, 0}) || isOccupied({offset, lastIndex}))
                        return true;
                }
            }
        }
        return false;
    }

    std::vector<CellTransition> sampleTransitions(const LoopHypothesis &loop) const
    {
        std::vector<CellTransition> sample;
        std::unordered_set<size_t> sampledHashes;
        qint64 transitionCount = 0;
        forEachCellTransition(
            m_runs, m_reference, loop,
            [&](const CellTransition &transition) {
                if (sampledHashes
                        .insert(qHashMulti(qHashBits(transition.neighborhoodTypes.data(),
                                                     transition.neighborhoodTypes.size()),
                                           transition.age, transition.nextTypeIndex,
                                           transition.isInitialOccupant))
                        .second)
                    sample.push_back(transition);
                return sample.size() < sampleSize && ++transitionCount < maxSampledTransitionCount;
            },
            m_progress);
        return sample;
    }

    bool isConsistent(const std::vector<CellTransition> &sample,
                      AutomatonOptions::NeighborhoodMask neighborhood)
    {
        m_nextTypeByContext.clear();
        return std::ranges::all_of(sample, [&](const CellTransition &transition) {
            return m_nextTypeByContext
                       .try_emplace(transition.computeContextKey(neighborhood),
                                    transition.nextTypeIndex)
                       .first->second
                   == transition.nextTypeIndex;
        });
    }

    void tryNeighborhoods(LoopHypothesis loop)
    {
        const std::vector<CellTransition> sample = sampleTransitions(loop);
        const int loopCost =
            (loop.options.boundaryMode == m_referenceOptions.boundaryMode ? 0 : loopMutationCost)
            + (loop.isTransposed ? loopMutationCost + 1 : 0)
            + (loop.options.firstInPlaceCycle == m_referenceOptions.firstInPlaceCycle
                   ? 0
                   : loopMutationCost);
        const auto [initOptions, initCost] = findBestInitOptions(loop);
        loop.options.initOptions = initOptions;
        for (unsigned neighborhood = 1; neighborhood < 512; ++neighborhood) {
            m_progress.reportProgress(0, 1);
            loop.options.neighborhood = neighborhood;
            const int cost =
                loopCost + computeNeighborhoodCost(neighborhood, m_referenceOptions.neighborhood);
            if (isConsistent(sample, neighborhood) && cost <= 5 * loopMutationCost)
                m_consistentHypotheses.push_back(scoreHypothesis(loop, cost + initCost, sample));
            else if (m_consistentHypotheses.empty() && cost <= 2 * loopMutationCost)
                updateBestFit(scoreHypothesis(loop, cost + initCost, sample), cost,
                              std::ssize(sample));
        }
    }

    /// For an output that no rule set produces, a loop mutation is reported only if it halves the
    /// mismatch rate.
    void updateBestFit(const ScoredLoopHypothesis &candidate, int loopCost, qsizetype sampleCount)
    {
        const double score = (candidate.mismatchCount + 1.0) / static_cast<double>(sampleCount + 1)
                             * std::pow(2.0, loopCost / static_cast<double>(loopMutationCost));
        if (score < m_bestScore) {
            m_bestScore = score;
            m_bestFit = candidate;
        }
    }

    ScoredLoopHypothesis scoreHypothesis(const LoopHypothesis &loop, int cost,
                                         const std::vector<CellTransition> &sample)
    {
        ScoredLoopHypothesis result{loop, cost};
        std::bitset<16> mismatchedTypes;
        for (const CellTransition &transition : sample) {
            const auto [entry, isNew] = m_expectedTypeByContext.try_emplace(
                transition.computeContextKey(loop.options.neighborhood));
            if (isNew)
                entry->second = Observation::fromTransition(transition, loop.options.neighborhood)
                                    .evaluateRules(m_reference, transition.typeIndex)
                                    .second;
            if (entry->second != transition.nextTypeIndex) {
                mismatchedTypes.set(transition.typeIndex);
                ++result.mismatchCount;
            }
        }
        result.mismatchedSpeciesCount = static_cast<int>(mismatchedTypes.count());
        return result;
    }

    std::pair<AutomatonOptions::InitOptions, int> findBestInitOptions(const LoopHypothesis &loop)
    {
        const std::pair key(loop.options.boundaryMode == AutomatonOptions::BoundaryMode::Empty,
                            loop.isTransposed);
        if (const auto it = m_initOptionsCache.find(key); it != m_initOptionsCache.end())
            return it->second;

        std::pair best(m_referenceOptions.initOptions, std::numeric_limits<int>::max());
        for (unsigned mutationMask = 0; mutationMask < (key.first ? 16U : 32U) && best.second > 0;
             ++mutationMask) {
            const auto applyMutationBit = [mutationMask](bool referenceValue, int bit) {
                return referenceValue != ((mutationMask >> bit & 1) != 0);
            };
            ProgramHypothesis hypothesis = ProgramHypothesis::fromReference(m_reference);
            hypothesis.loop = loop;
            const AutomatonOptions::InitOptions &referenceInit = m_referenceOptions.initOptions;
            const bool areReferenceEdgesEmpty =
                referenceInit.hasEmptyEdges
                || m_referenceOptions.boundaryMode == AutomatonOptions::BoundaryMode::Empty;
            hypothesis.loop.options.initOptions = {
                applyMutationBit(referenceInit.isColumnMajor, 0),
                applyMutationBit(referenceInit.samplesEdges, 1),
                applyMutationBit(referenceInit.samplesPerThreshold, 2),
                applyMutationBit(referenceInit.usesNextFloat, 3),
                !key.first && applyMutationBit(areReferenceEdgesEmpty, 4)};
            const int cost =
                std::popcount(mutationMask & 15) * loopMutationCost + (mutationMask >= 16 ? 1 : 0);
            if (cost >= best.second)
                continue;
            const auto [mismatchedStartCount, matchedCellCount] = computeInitFit(hypothesis);
            if (const int totalCost = cost + mismatchedStartCount * ignoredSeedCost;
                totalCost < best.second
                && (mutationMask == 0 || matchedCellCount >= minSignificantCellCount))
                best = {hypothesis.loop.options.initOptions, totalCost};
        }
        return m_initOptionsCache[key] = best;
    }

    /// Returns the number of initial grids that `hypothesis` does not reproduce, and the number of
    /// randomly initialized cells in the reproduced grids.
    std::pair<int, int> computeInitFit(const ProgramHypothesis &hypothesis) const
    {
        const auto rules = hypothesis.toRules(m_reference);
        std::pair fit(0, 0);
        for (const auto &run : m_runs) {
            m_progress.reportProgress(0, 1);
            if (!run->hasSeededStart())
                continue;
            if (run->countFirstGridDifferences(*run->makeConfig(rules, true).makeInitialState(),
                                               hypothesis.loop.isTransposed)
                > 0)
                ++fit.first;
            else
                fit.second = std::min(fit.second + (run->getSize() - 2) * (run->getSize() - 2),
                                      minSignificantCellCount);
        }
        return fit;
    }

    AlignedTranscripts m_runs;
    const AutomatonRuleSet &m_reference;
    const AutomatonOptions &m_referenceOptions;
    const ProgressReporter &m_progress;
    std::vector<ScoredLoopHypothesis> m_consistentHypotheses;
    std::optional<ScoredLoopHypothesis> m_bestFit;
    double m_bestScore = HUGE_VAL;
    std::unordered_map<quint64, quint8> m_nextTypeByContext;
    std::unordered_map<quint64, int> m_expectedTypeByContext;
    std::map<std::pair<bool, bool>, std::pair<AutomatonOptions::InitOptions, int>>
        m_initOptionsCache;
};

} // namespace

int ScoredLoopHypothesis::getMinCost() const
{
    return cost + mismatchedSpeciesCount * getMutationCost(MutationType::Boundary);
}

std::vector<ScoredLoopHypothesis> findLoopHypotheses(AlignedTranscripts runs,
                                                     const AutomatonRuleSet &reference,
                                                     const ProgressReporter &progress)
{
    return LoopHypothesisSearch(runs, reference, progress).searchHypotheses();
}

} // namespace meadow
