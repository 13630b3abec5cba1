#include "tests/support/sample_findings.h"

#include "model/builtin/builtin_registry.h"
#include "model/core/string_utils.h"

namespace meadow::test {

namespace {

/// Sets the entries of `arguments` whose type or value is specific to `id`.
void setSpecificArguments(FindingId id, FindingArguments &arguments)
{
    using enum FindingId;
    using enum Argument;
    struct Sample
    {
        QList<FindingId> ids;
        std::map<Argument, FindingArguments::Value> values;
    };
    const auto makeConditionSample = [](FindingId sampleId, const QString &species,
                                        const QString &outcome, const QString &actual,
                                        const QString &expected) {
        return Sample{
            {sampleId},
            {{Species, species}, {Outcome, outcome}, {Actual, actual}, {Expected, expected}}};
    };
    const QList<Sample> samples{
        {{LifespanMissing}, {{Rule, u"age>=3"_s}}},
        {{LifespanTooShort}, {{Actual, 1}}},
        {{LifespanAdded}, {{Species, u"grass"_s}}},
        makeConditionSample(ConditionBoundary, "rabbit", "empty", "#X>#R", "#X>=#R"),
        makeConditionSample(ConditionThreshold, "empty", "fox", "#R>1", "#R>2"),
        makeConditionSample(ConditionConnective, "rabbit", "empty", "#X>0 or #X>=#R",
                            "#X>0 and #X>=#R"),
        makeConditionSample(ConditionReversed, "grass", "grass", "#G<#R", "#G>#R"),
        makeConditionSample(ConditionFactor, "grass", "rabbit", "#G>3*#R", "#G>2*#R"),
        makeConditionSample(ConditionSpecies, "fox", "empty", "#G<1", "#R<1"),
        makeConditionSample(ConditionOperandMissing, "rabbit", "empty", "#X>=#R",
                            "#X>0 and #X>=#R"),
        makeConditionSample(ConditionOperandAdded, "empty", "grass", "#G>0 and #R<2", "#G>0"),
        makeConditionSample(ConditionOperator, "empty", "rabbit", "#G==4", "#G>4"),
        makeConditionSample(ConditionReplaced, "fox", "empty", "#X+#R>5", "#X>5"),
        {{OutcomeWrong, TransitionUnexplained},
         {{Actual, u"fox"_s}, {Expected, u"empty"_s}, {Neighbors, u"#X=1, #R=2, #G=0, age=1"_s}}},
        {{DefaultOutcomeWrong},
         {{Species, u"empty"_s}, {Rule, u"else"_s}, {Actual, u"grass"_s}, {Expected, u"empty"_s}}},
        {{RuleOrder},
         {{Species, u"empty"_s},
          {Rule, u"#G>4"_s},
          {Outcome, u"rabbit"_s},
          {PreemptedRule, u"#R>2"_s},
          {PreemptedOutcome, u"fox"_s}}},
        {{RuleAdded}, {{Rule, u"#R>4"_s}}},
        {{PredicatesUndetected}, {{Actual, QStringList{"#X>6", "#R>7"}}}},
        {{StartRandomMethod}, {{Actual, u"nextFloat()"_s}, {Expected, u"nextDouble()"_s}}},
        {{NeighborsOmitted, NeighborsAdded}, {{Neighbors, QList<qint64>{0, 8}}}},
        {{LastGridWrong}, {{Actual, u"fox"_s}, {Expected, u"grass"_s}}},
        {{NameWrong}, {{Actual, u"Plip"_s}, {Expected, u"plip"_s}}},
        {{EnergyChangedInChoice, EnergyDelta, ReplicationEnergy, DefaultEnergyWrong,
          ConstructorEnergyIgnored},
         {{Actual, 1.25}, {Expected, 1.35}}},
        {{EnergyAboveMax}, {{Actual, 2.2}, {Expected, 2.0}}},
        {{EnergyBelowMin}, {{Actual, -0.05}, {Expected, 0.0}}},
        {{EnergyClampedAtZero}, {{Expected, -0.05}}},
        {{ColorWrong, ColorEnergyTruncated},
         {{Actual, QList<qint64>{99, 159, 76}}, {Expected, QList<qint64>{99, 207, 76}}}},
        {{ActionWrong},
         {{Rule, u"energy>1"_s}, {Actual, u"STAY"_s}, {Expected, QStringList{"REPLICATE"}}}},
        {{DefaultActionWrong},
         {{ClassName, u"Clorus"_s},
          {Energy, 1.0},
          {Rule, u"else"_s},
          {PreemptedRule, u"energy>1"_s},
          {Actual, u"REPLICATE"_s},
          {Expected, QStringList{"MOVE"}}}},
        {{EnclosedActionWrong},
         {{Rule, u"#empty<1"_s}, {Actual, u"MOVE"_s}, {Expected, QStringList{"STAY"}}}},
        {{TargetWrong, TargetNotAdjacent}, {{Actual, u"clorus"_s}}},
        {{ProbabilityWrong, ProbabilityByCount, ProbabilityByNeighbors, ProbabilityByPositions,
          ProbabilityByEnergy},
         {{Actual, 0.1}, {Expected, 0.5}, {Count, 20}, {Total, 200}}},
        {{ProbabilityByCount}, {{Neighbors, u"clorus"_s}}},
        {{DirectionsBiased}, {{Actual, QList<qint64>{200, 0}}}}};
    for (const Sample &sample : samples) {
        if (!sample.ids.contains(id))
            continue;
        for (const auto &[name, value] : sample.values)
            arguments.setValue(name, value);
    }
}

} // namespace

std::pair<Finding, std::shared_ptr<const RuleSet>> makeSampleFinding(FindingId id)
{
    using enum Argument;
    const bool isAboutCreature = id >= FindingId::NameWrong && id <= FindingId::HarnessAborted;
    FindingArguments arguments{{Species, isAboutCreature ? u"plip"_s : u"rabbit"_s},
                               {ClassName, u"Plip"_s},
                               {Rule, isAboutCreature ? u"#clorus>0 and random<0.5"_s : u"#G<1"_s},
                               {Expected, 3},
                               {Actual, 4},
                               {Outcome, u"empty"_s},
                               {Count, 2},
                               {Total, 5},
                               {Cycle, 6},
                               {FirstCycle, 1},
                               {Row, 2},
                               {Column, 3},
                               {Run, u"3 3 7"_s},
                               {Seed, 7},
                               {Neighbors, QStringList{"empty", "clorus", "empty", "impassible"}},
                               {NeighborCount, 2},
                               {Directions, QStringList{"TOP", "LEFT"}},
                               {Action, u"MOVE"_s},
                               {Energy, 1.5},
                               {EnergyAfterChoice, 1.5},
                               {EnergyAfter, 1.5},
                               {ExpectedChildEnergy, 0.75},
                               {ActualChildEnergy, 0.5},
                               {ActualClassName, u"Blip"_s},
                               {Method, u"replicate"_s},
                               {Files, QStringList{"a.java", "b.java"}},
                               {Library, u"org.junit"_s},
                               {Cause, FindingId::SecondGridNotNext},
                               {Message, u"<message>"_s}};
    if (isAboutCreature)
        arguments.setValue(RuleId, 3); // Rule 3 is the plip's flee rule.
    setSpecificArguments(id, arguments);
    return {{id, arguments}, builtin::findRuleSet(isAboutCreature ? "huglife" : "foxes")};
}

} // namespace meadow::test
