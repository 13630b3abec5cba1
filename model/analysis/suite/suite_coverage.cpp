#include "model/analysis/suite/suite_coverage.h"

#include "model/analysis/inference/rule_diff.h"
#include "model/analysis/suite/mutants.h"
#include "model/core/parallel.h"
#include "model/core/string_utils.h"

#include <set>

namespace meadow {

namespace {

constexpr size_t maxContextCount = 60'000;
/// The highest age that inserted age predicates test, even if the rules use only lower ages.
constexpr int maxInsertedPredicateAge = 12;

/// Appends to `observations` every distribution of `remainingCount` neighbors over the types from
/// `typeIndex` on.
void addNeighborhoods(const AutomatonRuleSet &rules, Observation partialObservation, int typeIndex,
                      int remainingCount, std::vector<Observation> &observations)
{
    const bool isLastType = typeIndex == rules.getCellTypes().size() - 1;
    const bool allowsFewerNeighbors =
        rules.getOptions().boundaryMode == AutomatonOptions::BoundaryMode::Live;
    for (int count = isLastType && !allowsFewerNeighbors ? remainingCount : 0;
         count <= remainingCount; ++count) {
        partialObservation.neighborCounts[typeIndex] = static_cast<quint8>(count);
        if (isLastType)
            observations.push_back(partialObservation);
        else
            addNeighborhoods(rules, partialObservation, typeIndex + 1, remainingCount - count,
                             observations);
    }
}

/// Returns each neighborhood at each reachable age of the species, with the next type that `rules`
/// produce. Above maxContextCount, each age uses a strided subset of the neighborhoods.
std::vector<Observation> enumerateContexts(const AutomatonRuleSet &rules, int typeIndex)
{
    std::vector<Observation> neighborhoods;
    addNeighborhoods(rules, {}, 0, static_cast<int>(rules.getOptions().neighborhood.count()),
                     neighborhoods);
    if (rules.getOptions().neighborhood[NeighborhoodDiagram::centerIndex])
        std::erase_if(neighborhoods, [typeIndex](const Observation &neighborhood) {
            return neighborhood.neighborCounts[typeIndex] == 0;
        });

    const int ageSpan = rules.getStateTable().getStateRange(typeIndex).span;
    const int maxAge =
        typeIndex == rules.getEmptyTypeIndex() ? 0 : std::max(ageSpan, maxInsertedPredicateAge);
    const size_t stride = 1 + neighborhoods.size() * (maxAge + 1) / maxContextCount;
    std::vector<Observation> observations;
    for (const bool isOriginal : {false, true}) {
        bool canSurvive = !isOriginal || ageSpan > 0;
        for (int age = 0; age <= maxAge && std::exchange(canSurvive, false); ++age) {
            for (size_t index = age % stride; index < neighborhoods.size(); index += stride) {
                Observation &observation = observations.emplace_back(neighborhoods[index]);
                observation.age = age;
                observation.isInitialOccupant = isOriginal;
                observation.nextTypeIndex = observation.evaluateRules(rules, typeIndex).second;
                canSurvive = canSurvive || observation.nextTypeIndex == typeIndex;
            }
        }
    }
    return observations;
}

ProgramHypothesis makeMutantHypothesis(const AutomatonRuleSet &rules, int typeIndex,
                                       const SpeciesMutant &mutant, PredicateTable &predicateTable)
{
    ProgramHypothesis hypothesis = ProgramHypothesis::fromReference(rules);
    MutatedSpeciesRules &mutatedRules = hypothesis.speciesRules[typeIndex];
    if (mutant.mutation)
        mutatedRules = PostfixRuleList(rules, typeIndex, predicateTable)
                           .applyMutation(*mutant.mutation)
                           .toSpeciesRules(predicateTable);
    std::tie(mutatedRules.birthAgeOffset, mutatedRules.initialAgeOffset) = mutant.ageOffsets;
    return hypothesis;
}

QList<Finding> listSurvivingMutants(const AutomatonRuleSet &rules, int typeIndex,
                                    const std::vector<Observation> &observed,
                                    const ProgressReporter &progress)
{
    // The observed contexts come first, followed by all possible contexts.
    std::vector<Observation> contexts = observed;
    std::ranges::copy(enumerateContexts(rules, typeIndex), std::back_inserter(contexts));

    PredicateTable predicateTable(rules);
    QList<Finding> findings;
    QStringList insertedPredicates;
    forEachSpeciesMutant(
        rules, typeIndex, contexts, predicateTable,
        [&](const SpeciesMutant &mutant, const Bitset &changedBits) {
            const auto *firstNonzeroWord =
                std::ranges::find_if(changedBits, [](quint64 bits) { return bits != 0; });
            if (firstNonzeroWord == changedBits.end()
                || (firstNonzeroWord - changedBits.begin()) * 64
                           + std::countr_zero(*firstNonzeroWord)
                       < std::ssize(observed))
                return;
            if (mutant.mutation && mutant.addsPredicate())
                insertedPredicates += predicateTable.getText(mutant.mutation->token);
            else
                findings += listDifferenceFindings(
                    makeMutantHypothesis(rules, typeIndex, mutant, predicateTable), rules);
        },
        progress);

    insertedPredicates.removeDuplicates();
    insertedPredicates.sort();
    if (!insertedPredicates.isEmpty())
        findings += {FindingId::PredicatesUndetected,
                     {{Argument::Species, rules.getCellTypes().at(typeIndex).name},
                      {Argument::Actual, insertedPredicates}}};
    return findings;
}

} // namespace

CoverageGaps findCoverageGaps(const std::shared_ptr<const AutomatonRuleSet> &rules,
                              const QList<RunParameters> &runs, const ProgressReporter &progress)
{
    std::vector<std::shared_ptr<const AlignedTranscript>> outputs;
    for (const RunParameters &run : runs)
        outputs.push_back(makeReferenceTranscript(rules, run));
    const ObservationTable observationTable(outputs, *rules, {rules->getOptions()}, progress);

    CoverageGaps gaps{listUnexercisedRules(outputs, *rules, progress)};
    for (const ProgramHypothesis &mutant : listLoopMutants(*rules)) {
        const auto mutantRules = mutant.toRules(*rules);
        if (std::ranges::none_of(outputs, [&](const auto &output) {
                return findFirstDifferingCycle(mutantRules, *output).has_value();
            }))
            gaps.survivingMutants += listDifferenceFindings(mutant, *rules);
    }
    std::vector<QList<Finding>> findingsByType(rules->getCellTypes().size());
    parallelFor(static_cast<int>(findingsByType.size()), [&](int typeIndex) {
        findingsByType[typeIndex] = listSurvivingMutants(
            *rules, typeIndex, observationTable.getObservations(typeIndex), {});
    });
    for (const QList<Finding> &findings : findingsByType)
        gaps.survivingMutants += findings;
    std::set<FindingGroup> listedGroups;
    QList<Finding> distinctMutants;
    for (const Finding &mutant : std::as_const(gaps.survivingMutants)) {
        if (listedGroups.insert(mutant.getGroup()).second)
            distinctMutants += mutant;
    }
    gaps.survivingMutants = distinctMutants;
    return gaps;
}

} // namespace meadow
