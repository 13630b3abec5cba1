#include "model/analysis/transcript/unexplained_mismatches.h"

#include "model/analysis/occurrence_counter.h"
#include "model/core/string_utils.h"

#include <QSet>

namespace meadow {

namespace {

constexpr qsizetype maxUnexplainedFindingCount = 8;

QList<Finding> listSpeciesMismatches(int typeIndex, const std::vector<Observation> &observations,
                                     const AutomatonRuleSet &diagnosedRules,
                                     const AutomatonRuleSet &reference)
{
    QSet<NameHash> countedNames;
    for (const TransitionRule &rule : reference.getSpecies(typeIndex).rules) {
        for (const Term *term : rule.condition.listTerms())
            countedNames += term->nameHash;
    }

    struct Group
    {
        OccurrenceCounter occurrences;
        int expectedTypeIndex = 0;
    };
    QMap<QString, int> totals;
    QMap<std::pair<QString, int>, Group> groups;
    for (const Observation &observation : observations) {
        QStringList inputTexts;
        for (int neighborTypeIndex = 0; neighborTypeIndex < reference.getCellTypes().size();
             ++neighborTypeIndex) {
            if (const CellType &cellType = reference.getCellTypes().at(neighborTypeIndex);
                countedNames.contains(hashName(cellType.symbol)))
                inputTexts += u"#%1=%2"_s.arg(cellType.getSymbolString())
                                  .arg(observation.neighborCounts[neighborTypeIndex]);
        }
        if (reference.getSpecies(typeIndex).isAnimal())
            inputTexts += u"age=%1"_s.arg(observation.age);
        const QString contextText = inputTexts.join(u", "_s);
        totals[contextText] += observation.occurrenceCount;
        const int expectedTypeIndex = observation.evaluateRules(reference, typeIndex).second;
        if (expectedTypeIndex == observation.nextTypeIndex
            || observation.evaluateRules(diagnosedRules, typeIndex).second
                   == observation.nextTypeIndex)
            continue;
        Group &group = groups[{contextText, observation.nextTypeIndex}];
        group.occurrences.addOccurrences(observation.firstLocation, observation.occurrenceCount);
        group.expectedTypeIndex = expectedTypeIndex;
    }

    QList<Finding> findings;
    for (const auto &[key, group] : groups.asKeyValueRange()) {
        const auto &[contextText, nextTypeIndex] = key;
        const QList<CellType> &cellTypes = reference.getCellTypes();
        findings += {.id = FindingId::TransitionUnexplained,
                     .arguments = {{Argument::Species, cellTypes.at(typeIndex).name},
                                   {Argument::Neighbors, contextText},
                                   {Argument::Expected, cellTypes.at(group.expectedTypeIndex).name},
                                   {Argument::Actual, cellTypes.at(nextTypeIndex).name},
                                   {Argument::Count, group.occurrences.count},
                                   {Argument::Total, totals.value(contextText)}},
                     .type = Finding::Type::Unexplained,
                     .count = group.occurrences.count,
                     .location = group.occurrences.firstLocation};
    }
    return findings;
}

} // namespace

QList<Finding> findUnexplainedMismatches(const ObservationTable &observations,
                                         const AutomatonRuleSet &diagnosedRules,
                                         const AutomatonRuleSet &reference)
{
    QList<Finding> findings;
    for (int typeIndex = 0; typeIndex < reference.getCellTypes().size(); ++typeIndex)
        findings += listSpeciesMismatches(typeIndex, observations.getObservations(typeIndex),
                                          diagnosedRules, reference);
    std::ranges::sort(findings, {}, [](const Finding &finding) {
        return std::pair(-finding.count, finding.location);
    });
    return findings.mid(0, maxUnexplainedFindingCount);
}

} // namespace meadow
