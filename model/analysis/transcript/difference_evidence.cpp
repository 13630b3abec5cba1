#include "model/analysis/transcript/difference_evidence.h"

#include "model/analysis/criteria.h"

namespace meadow {

namespace {

/// Returns whether the mutated condition of `difference` adds too many comparisons for the
/// `cellCount` cells that support it.
bool isOverfitted(const DiagnosisInput &input, const RuleDifference &difference,
                  const AutomatonRuleSet &rules, int cellCount)
{
    if (difference.typeIndex < 0 || difference.mutatedRuleIndex < 0)
        return false;
    const auto countComparisons = [&](const AutomatonRuleSet &ruleSet, int ruleIndex) {
        return ruleIndex < 0 ? 0
                             : std::ssize(ruleSet.getSpecies(difference.typeIndex)
                                              .rules.at(ruleIndex)
                                              .condition.listComparisons());
    };
    return cellCount <= 2
                            * (countComparisons(rules, difference.mutatedRuleIndex)
                               - countComparisons(*input.reference, difference.referenceRuleIndex));
}

QString getDifferenceCriterion(const DiagnosisInput &input, const RuleDifference &difference,
                               int ruleIndex)
{
    if (difference.typeIndex < 0)
        return difference.correctedLoop ? criteria::loop : criteria::start;
    return ruleIndex < 0
               ? QString()
               : criteria::makeKey(*input.reference,
                                   input.reference->listRules().at(input.reference->getRuleId(
                                       difference.typeIndex, ruleIndex)));
}

OccurrenceCounter countInitialErrors(const DiagnosisInput &input)
{
    OccurrenceCounter counter;
    for (const OccurrenceCounter &initialErrors : input.initialErrors) {
        if (initialErrors.firstLocation)
            counter.addOccurrences(*initialErrors.firstLocation, initialErrors.count);
    }
    return counter;
}

OccurrenceCounter countEdgeErrors(const DiagnosisInput &input)
{
    OccurrenceCounter counter;
    for (int fileIndex = 0; fileIndex < std::ssize(input.runs); ++fileIndex) {
        input.runs[fileIndex]->forEachRootError(
            [&](int cycle, Position position, char, const SimulationState *) {
                if (input.reference->isEdge(position, input.runs[fileIndex]->getSize()))
                    counter.addOccurrences({fileIndex, cycle, position}, 1);
            },
            input.progress);
    }
    return counter;
}

} // namespace

std::optional<Finding> makeDifferenceFinding(const DiagnosisInput &input,
                                             const RuleDifference &difference,
                                             const AutomatonRuleSet &rules,
                                             const ObservationTable &observations, bool isVerified)
{
    OccurrenceCounter counter;
    int attributedRuleIndex = difference.referenceRuleIndex;
    if (difference.correctedLoop) {
        const bool isStatic = difference.correctedLoop->options == rules.getOptions();
        ObservationTable(input.runs, *input.reference, *difference.correctedLoop, input.progress)
            .forEachMismatch(
                isStatic ? *input.reference : rules, [&](int, const Observation &observation) {
                    counter.addOccurrences(observation.firstLocation, observation.occurrenceCount);
                });
    } else if (difference.typeIndex < 0) {
        counter = countInitialErrors(input);
    } else {
        observations.forEachMismatch(*input.reference, [&](int typeIndex,
                                                           const Observation &observation) {
            if (typeIndex == difference.typeIndex
                && observation.evaluateRules(rules, typeIndex).second == observation.nextTypeIndex
                && difference.affectsObservation(observation, *input.reference, rules)) {
                counter.addOccurrences(observation.firstLocation, observation.occurrenceCount);
                // An inserted rule is attributed to the first reference rule that it overrides.
                if (attributedRuleIndex < 0)
                    attributedRuleIndex =
                        observation.evaluateRules(*input.reference, typeIndex).first;
            }
        });
    }
    // An occupied edge cell is an error that no rule causes.
    if (!counter.firstLocation && difference.correctedLoop)
        counter = countEdgeErrors(input);
    // Two reordered rules may never have matched the same observation.
    if (!counter.firstLocation && difference.category == RuleDifference::Category::Order)
        return std::nullopt;
    Finding finding = difference.finding;
    if (!isVerified && (difference.typeIndex >= 0 || difference.correctedLoop))
        finding.confidence = Finding::Confidence::Unverified;
    else if (isOverfitted(input, difference, rules, counter.count))
        finding.confidence = Finding::Confidence::Overfitted;
    finding.count = std::max(1, counter.count);
    finding.location = counter.firstLocation;
    if (counter.firstLocation)
        finding.fileName = input.runs[counter.firstLocation->fileIndex]->getTranscript().name;
    finding.criterion = getDifferenceCriterion(input, difference, attributedRuleIndex);
    return finding;
}

} // namespace meadow
