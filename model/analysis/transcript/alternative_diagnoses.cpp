#include "model/analysis/transcript/alternative_diagnoses.h"

#include "model/analysis/inference/counterexample.h"
#include "model/analysis/inference/rule_diff.h"

namespace meadow {

namespace {

constexpr qsizetype maxAlternativeCount = 4;
constexpr int distinguishingSeedCount = 60;

} // namespace

std::vector<ProgramHypothesis>
listDistinctAlternatives(const Diagnosis &diagnosis,
                         const std::shared_ptr<const AutomatonRuleSet> &bestRules,
                         const AutomatonRuleSet &reference)
{
    std::vector<ProgramHypothesis> alternatives;
    std::vector<std::shared_ptr<const AutomatonRuleSet>> distinctRuleSets{bestRules};
    for (const ProgramHypothesis &alternative : diagnosis.alternatives) {
        try {
            const auto rules = alternative.toRules(reference);
            if (std::ssize(alternatives) < 2 * maxAlternativeCount
                && std::ranges::none_of(distinctRuleSets, [&](const auto &other) {
                       return areEquivalent(*other, *rules);
                   })) {
                distinctRuleSets.push_back(rules);
                alternatives.push_back(alternative);
            }
        } catch (const StateLimitError &) {
            continue;
        }
    }
    return alternatives;
}

QList<AlternativeDiagnosis>
describeAlternatives(const ProgramHypothesis &best,
                     const std::shared_ptr<const AutomatonRuleSet> &bestRules,
                     const std::vector<ProgramHypothesis> &alternatives,
                     const AutomatonRuleSet &reference, const ProgressReporter &progress)
{
    const QList<Finding> bestDifferences = listDifferenceFindings(best, reference);
    QList<AlternativeDiagnosis> diagnoses;
    for (const ProgramHypothesis &alternative : alternatives) {
        QList<Finding> differences = listDifferenceFindings(alternative, reference);
        differences.removeIf([&](const Finding &difference) {
            return std::ranges::count(bestDifferences, difference.getGroup(), &Finding::getGroup)
                   > 0;
        });
        if (differences.isEmpty() || diagnoses.size() == maxAlternativeCount)
            continue;
        const bool isComparable = alternative.loop.isTransposed == best.loop.isTransposed;
        diagnoses +=
            {differences, isComparable
                              ? findMinimalCounterexample(bestRules, alternative.toRules(reference),
                                                          distinguishingSeedCount, progress)
                              : std::nullopt};
    }
    return diagnoses;
}

bool isExplainedByLateStart(const ObservationTable &observations, const AutomatonRuleSet &reference)
{
    bool isExplained = true;
    observations.forEachMismatch(reference, [&](int typeIndex, Observation agedObservation) {
        ++agedObservation.age;
        isExplained = isExplained && agedObservation.isInitialOccupant
                      && agedObservation.evaluateRules(reference, typeIndex).second
                             == agedObservation.nextTypeIndex;
    });
    return isExplained;
}

} // namespace meadow
