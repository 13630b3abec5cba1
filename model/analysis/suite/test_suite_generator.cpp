#include "model/analysis/suite/test_suite_generator.h"

#include "model/analysis/suite/mutants.h"
#include "model/core/parallel.h"

#include <QCryptographicHash>
#include <QtEndian>

#include <ranges>

namespace meadow {

namespace {

constexpr size_t maxSuiteRunCount = 8;
constexpr int maxCandidateSize = 40;
constexpr int longRunCycleCount = 40;
/// Age conditions need long runs. Rare neighborhoods occur mostly in the first cycles after random
/// initialization.
constexpr int longCandidateCount = 16;
constexpr int shortCandidateCount = 112;
constexpr int shortRunCycleCount = 8;
/// The first run reaches a two-digit cycle number, where header formatting errors are common.
constexpr int minFirstRunCycleCount = 12;
constexpr int minRunCycleCount = 3;
/// The weight of one mutation of an existing rule. Exceeds the total weight of all mutations that
/// add a predicate.
constexpr qint64 commonMutantWeight = 1'000'000;

/// Greedy set cover over the mutants. A run kills a mutant of a species' rules if it contains an
/// observation whose result the mutant changes.
class TestSuiteGenerator
{
public:
    TestSuiteGenerator(const std::shared_ptr<const AutomatonRuleSet> &rules, const QString &key,
                       const ProgressReporter &progress)
        : m_rules(rules)
        , m_progress(progress)
        , m_allObservations(*rules)
    {
        generateCandidates(key);
        groupMutants();
    }

    QList<RunParameters> generateSuite()
    {
        while (m_selectedRuns.size() < maxSuiteRunCount
               && (m_selectedRuns.empty() || !m_survivingGroups.empty()))
            selectBestCandidate();
        coverLoopMutants();

        QList<RunParameters> runs;
        for (const SelectedRun &selectedRun : m_selectedRuns)
            runs +=
                {m_candidates[selectedRun.candidateIndex].parameters.size, selectedRun.cycleCount,
                 m_candidates[selectedRun.candidateIndex].parameters.seed};
        return runs;
    }

private:
    struct Candidate
    {
        RunParameters parameters;
        std::shared_ptr<const AlignedTranscript> transcript;
        std::unique_ptr<const ObservationTable> observations;
        /// The entries of m_allObservations that this run contains, indexed by type index.
        std::vector<Bitset> coverage;
    };

    /// The mutants that change the same set of observations.
    struct MutantGroup
    {
        int typeIndex = 0;
        Bitset changedObservations;
        qint64 weight = 0;
    };

    struct SelectedRun
    {
        size_t candidateIndex = 0;
        int cycleCount = 0;
    };

    void generateCandidates(const QString &key)
    {
        const QByteArray digest =
            QCryptographicHash::hash(key.toUtf8(), QCryptographicHash::Sha256);
        JavaRandom random(qFromBigEndian<qint64>(digest.constData()));
        for (int index = 0; index < longCandidateCount + shortCandidateCount; ++index) {
            const bool isLong = index < longCandidateCount;
            m_candidates.push_back(
                {{maxCandidateSize - random.nextInt(isLong ? 20 : 8),
                  isLong ? longRunCycleCount : shortRunCycleCount, 1 + random.nextInt(999'999)}});
        }
        parallelFor(static_cast<int>(m_candidates.size()), [this](int index) {
            Candidate &candidate = m_candidates[index];
            candidate.transcript = makeReferenceTranscript(m_rules, candidate.parameters);
            candidate.observations = std::make_unique<ObservationTable>(
                AlignedTranscripts(&candidate.transcript, 1), *m_rules,
                LoopHypothesis{m_rules->getOptions()}, ProgressReporter());
        });

        for (const Candidate &candidate : m_candidates)
            m_allObservations.mergeTable(*candidate.observations);
        for (Candidate &candidate : m_candidates)
            candidate.coverage = computeCoverage(candidate, longRunCycleCount);
    }

    std::vector<Bitset> computeCoverage(const Candidate &candidate, int lastCycle) const
    {
        std::vector<Bitset> coverageByType;
        for (int typeIndex = 0; typeIndex < m_rules->getCellTypes().size(); ++typeIndex) {
            Bitset &bits = coverageByType.emplace_back(
                (std::ssize(m_allObservations.getObservations(typeIndex)) + 63) / 64, 0);
            for (const Observation &observation :
                 candidate.observations->getObservations(typeIndex)) {
                if (observation.firstLocation.cycle <= lastCycle)
                    setBit(bits, m_allObservations.getIndex(typeIndex, observation));
            }
        }
        return coverageByType;
    }

    void groupMutants()
    {
        PredicateTable predicates(*m_rules);
        for (int typeIndex = 0; typeIndex < m_rules->getCellTypes().size(); ++typeIndex) {
            QHash<QByteArray, size_t> groupIndices;
            forEachSpeciesMutant(
                *m_rules, typeIndex, m_allObservations.getObservations(typeIndex), predicates,
                [&](const SpeciesMutant &mutant, const Bitset &changedObservations) {
                    if (countSetBits(changedObservations) == 0)
                        return;
                    const QByteArray bytes =
                        QByteArrayView(reinterpret_cast<const char *>(changedObservations.data()),
                                       changedObservations.size() * 8)
                            .toByteArray();
                    const size_t index = groupIndices.value(bytes, m_survivingGroups.size());
                    if (index == m_survivingGroups.size()) {
                        groupIndices.insert(bytes, index);
                        m_survivingGroups.push_back({typeIndex, changedObservations});
                    }
                    m_survivingGroups[index].weight =
                        std::max(m_survivingGroups[index].weight,
                                 mutant.addsPredicate() ? 1 : commonMutantWeight);
                },
                m_progress);
        }
    }

    static bool killsGroup(const std::vector<Bitset> &coverage, const MutantGroup &group)
    {
        const Bitset &bits = coverage[group.typeIndex];
        for (qsizetype wordIndex = 0; wordIndex < bits.size(); ++wordIndex) {
            if ((bits[wordIndex] & group.changedObservations[wordIndex]) != 0)
                return true;
        }
        return false;
    }

    qint64 computeGain(const std::vector<Bitset> &coverage) const
    {
        qint64 gain = 0;
        for (const MutantGroup &group : m_survivingGroups)
            gain += killsGroup(coverage, group) ? group.weight : 0;
        return gain;
    }

    void selectBestCandidate()
    {
        m_progress.reportProgress(std::ssize(m_selectedRuns), maxSuiteRunCount);
        std::vector<qint64> gains(m_selectedRuns.empty() ? longCandidateCount
                                                         : m_candidates.size());
        parallelFor(static_cast<int>(gains.size()),
                    [&](int index) { gains[index] = computeGain(m_candidates[index].coverage); });
        const size_t bestIndex = std::ranges::max_element(gains) - gains.begin();

        const Candidate &candidate = m_candidates[bestIndex];
        const auto cycleCounts =
            std::views::iota(m_selectedRuns.empty() ? minFirstRunCycleCount : minRunCycleCount,
                             candidate.parameters.cycleCount + 1);
        const int cycleCount = *std::ranges::partition_point(cycleCounts, [&](int length) {
            return computeGain(computeCoverage(candidate, length)) < gains[bestIndex];
        });
        m_selectedRuns.push_back({bestIndex, cycleCount});
        std::erase_if(m_survivingGroups, [&](const MutantGroup &group) {
            return killsGroup(candidate.coverage, group);
        });
    }

    /// Almost any run kills a loop mutant immediately. For each surviving loop mutant, extends a
    /// selected run or adds a run.
    void coverLoopMutants()
    {
        for (const ProgramHypothesis &mutant : listLoopMutants(*m_rules)) {
            m_progress.reportProgress(0, 1);
            const auto mutantRules = mutant.toRules(*m_rules);
            const auto extendToKillMutant = [&](SelectedRun &selectedRun) {
                const std::optional<int> cycle = findFirstDifferingCycle(
                    mutantRules, *m_candidates[selectedRun.candidateIndex].transcript);
                selectedRun.cycleCount = std::max(selectedRun.cycleCount, cycle.value_or(0));
                return cycle.has_value();
            };
            if (std::ranges::any_of(m_selectedRuns, extendToKillMutant))
                continue;
            for (SelectedRun selectedRun{0, minRunCycleCount};
                 selectedRun.candidateIndex < longCandidateCount
                 && m_selectedRuns.size() < maxSuiteRunCount;
                 ++selectedRun.candidateIndex) {
                if (extendToKillMutant(selectedRun)) {
                    m_selectedRuns.push_back(selectedRun);
                    break;
                }
            }
        }
    }

    std::shared_ptr<const AutomatonRuleSet> m_rules;
    const ProgressReporter &m_progress;
    std::vector<Candidate> m_candidates;
    ObservationTable m_allObservations;
    std::vector<MutantGroup> m_survivingGroups; ///< The groups that no selected run kills yet.
    std::vector<SelectedRun> m_selectedRuns;
};

} // namespace

QList<RunParameters> generateTestSuite(const std::shared_ptr<const AutomatonRuleSet> &rules,
                                       const QString &key, const ProgressReporter &progress)
{
    return TestSuiteGenerator(rules, key, progress).generateSuite();
}

} // namespace meadow
