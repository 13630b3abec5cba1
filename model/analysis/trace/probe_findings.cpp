#include "model/analysis/trace/probe_findings.h"

#include "model/analysis/criteria.h"
#include "model/analysis/trace/tic_example.h"
#include "model/analysis/trace/tic_violation.h"
#include "model/conditions/condition_formatter.h"
#include "model/core/string_utils.h"
#include "model/huglife/rule_probability.h"

#include <set>

namespace meadow {

namespace {

using ProbeFailure = ProbeDetails::Failure;

Finding makeCallFinding(const ProbeFailure &failure, const HugLifeRuleSet &rules, int typeIndex,
                        const QString &criterion)
{
    FindingId id{};
    FindingArguments arguments{{Argument::Method, failure.method},
                               {Argument::SourceLocation, failure.location}};
    switch (failure.type) {
    case ProbeFailure::Type::Exception:
        id = FindingId::MethodThrows;
        arguments.setValue(Argument::Message, failure.detail);
        break;
    case ProbeFailure::Type::NullResult:
        id = FindingId::MethodReturnsNull;
        break;
    case ProbeFailure::Type::WrongChildClass:
        id = FindingId::MethodReturnsWrongClass;
        arguments.setValue(Argument::ActualClassName, failure.detail);
        break;
    case ProbeFailure::Type::UnusableClass:
        id = FindingId::ClassUnusable;
        break;
    case ProbeFailure::Type::Timeout:
        id = FindingId::MethodTimeout;
        break;
    case ProbeFailure::Type::Exit:
        id = FindingId::MethodExits;
        break;
    }
    Finding finding = makeCreatureFinding(id, std::move(arguments), rules, typeIndex, criterion);
    if (id != FindingId::MethodReturnsWrongClass)
        finding.type = Finding::Type::Failure;
    return finding;
}

/// Returns a key from `criteria`, or a rule's condition.
QString findFailedCriterion(const ProbeFailure &failure, const TraceNameResolver &nameResolver,
                            const HugLifeRuleSet &rules, int typeIndex)
{
    if (failure.method != u"chooseAction") {
        static const QHash<QString, QString> aspects{{u"color"_s, criteria::color},
                                                     {u"name"_s, criteria::name},
                                                     {u"replicate"_s, criteria::children}};
        return aspects.value(failure.method, criteria::energy);
    }
    const CreatureSpecies &species = *rules.getSpecies(typeIndex);
    const std::vector<double> probabilities = computeRuleProbabilities(
        species, nameResolver.getNeighborNames(failure.inputs), failure.inputs.energyBefore);
    const auto firstPossible =
        std::ranges::find_if(probabilities, [](double probability) { return probability != 0; });
    return formatCondition(species.rules.at(firstPossible - probabilities.begin()).condition);
}

} // namespace

QList<Finding> listProbeFindings(const Trace &trace, const ProbeDetails &probe,
                                 const TraceNameResolver &nameResolver,
                                 const std::shared_ptr<const HugLifeRuleSet> &rules)
{
    QList<Finding> findings;
    for (const ProbeDetails::EnergyMismatch &mismatch : probe.mismatches) {
        if (const int typeIndex = nameResolver.resolveClass(mismatch.classNameIndex);
            typeIndex >= 0)
            findings += makeCreatureFinding(FindingId::ConstructorEnergyIgnored,
                                            {{Argument::Expected, mismatch.argument},
                                             {Argument::Actual, mismatch.actual},
                                             {Argument::Field, mismatch.fieldName}},
                                            *rules, typeIndex, criteria::energy);
    }
    std::map<std::tuple<int, QString, ProbeDetails::Failure::Type, QString>, qsizetype>
        findingIndices;
    for (const ProbeDetails::Failure &failure : probe.failures) {
        const int typeIndex = nameResolver.resolveClass(failure.inputs.classNameIndex);
        if (typeIndex < 0)
            continue;
        const QString criterion = findFailedCriterion(failure, nameResolver, *rules, typeIndex);
        const auto [entry, isNew] = findingIndices.try_emplace(
            {typeIndex, failure.method, failure.type, failure.location}, findings.size());
        if (isNew) {
            Finding &finding =
                findings.emplace_back(makeCallFinding(failure, *rules, typeIndex, criterion));
            finding.example = makeTicExample(trace, nameResolver, failure.inputs, rules, false);
            continue;
        }
        Finding &finding = findings[entry->second];
        ++finding.count;
        if (const QString key = criteria::makeKey(*rules, typeIndex, criterion);
            !finding.getCriteria().contains(key))
            finding.additionalCriteria += key;
    }
    return findings;
}

QString describeProbeCoverage(const Trace &trace)
{
    std::set<std::array<int, 4>> arrangements;
    std::set<float> energies;
    qint64 callCount = 0;
    for (const TraceRecord &record : trace.records) {
        callCount += record.callCount;
        if (record.hasChoice() && std::isfinite(record.energyBefore)) {
            arrangements.insert(record.neighbors);
            energies.insert(static_cast<float>(record.energyBefore));
        }
    }
    return QCoreApplication::translate(
               "meadow::ProbeFindings",
               "Meadow made %L1 calls to your creatures, with %L2 arrangements of neighbours and %L3 energies.")
        .arg(callCount)
        .arg(arrangements.size())
        .arg(energies.size());
}

} // namespace meadow
