#include "model/analysis/finding.h"

#include <algorithm>
#include <vector>

namespace meadow {

namespace {

struct GroupDefinition
{
    std::vector<FindingId> ids;          ///< The member ids. The first id identifies the group.
    std::vector<Argument> argumentNames; ///< The arguments that distinguish groups.
};

const GroupDefinition *findGroupDefinition(FindingId id)
{
    using enum FindingId;
    static const std::vector<GroupDefinition> definitions{
        {{ConditionReplaced, ConditionOperator},
         {Argument::Species, Argument::Outcome, Argument::Expected, Argument::Actual}},
        {{SeedIgnored}, {}},
        {{StartWrong}, {}},
        {{TransitionUnexplained}, {Argument::Species}},
        {{AgesWrong, AgesNotIncremented}, {}},
        {{LateCycleWrong}, {}},
        {{LastGridWrong}, {}},
        {{RunSizeWrong, WorldSizeWrong}, {}},
        {{CycleRangeWrong, LastCycleWrong}, {}},
        {{OutputUnparsable}, {}},
        {{NoCompleteGrid}, {}},
        {{HeaderWrong, HeaderBelowGrid}, {}},
        {{HeaderMissing}, {}},
        {{CycleNumberRepeated, CycleNumberConcatenated}, {}},
        {{FirstCycleMislabeled, FirstCycleNotZero}, {}},
        {{BlankLineMissing}, {}},
        {{BlankLineExtra}, {}},
        {{TextAmongCycles}, {}},
        {{CellsSpaced, AgesPrinted}, {}},
        {{RowPadded}, {}},
        {{AnsiEscapes}, {}},
        {{SymbolWrong}, {}},
        {{EmptyAsSpace}, {}},
        {{FileNamesSwapped}, {}},
        {{GridNotSquare}, {}},
        {{NameWrong}, {Argument::ClassName}},
        {{EnergyDelta, EnergyNan, EnergyChangedInChoice, EnergyAboveMax, EnergyBelowMin,
          EnergyClampedAtZero, DefaultEnergyWrong, ConstructorEnergyIgnored},
         {Argument::ClassName}},
        {{ReplicationEnergy, ChildIsParent, ChildClassWrong}, {Argument::ClassName}},
        {{ColorWrong, ColorEnergyTruncated}, {Argument::ClassName}},
        {{ActionWrong, DefaultActionWrong, EnclosedActionWrong, TargetWrong, TargetNotAdjacent,
          ProbabilityWrong, ProbabilityByCount, ProbabilityByNeighbors, ProbabilityByPositions,
          ProbabilityByEnergy},
         {Argument::ClassName, Argument::Rule}},
        {{DirectionsBiased}, {Argument::ClassName}},
        {{MethodThrows}, {Argument::ClassName, Argument::Method}},
        {{MethodReturnsNull}, {Argument::ClassName, Argument::Method}},
        {{MethodReturnsWrongClass},
         {Argument::ClassName, Argument::Method, Argument::ActualClassName}},
        {{MethodTimeout}, {Argument::ClassName, Argument::Method}},
        {{MethodExits}, {Argument::ClassName, Argument::Method}},
        {{ClassUnusable}, {Argument::ClassName}},
        {{TextAmongTics}, {}},
        {{ClassMisnamed, ClassSharesFile, FileMisnamed, PackageWrong}, {}},
    };
    const auto it = std::ranges::find_if(definitions, [id](const GroupDefinition &definition) {
        return std::ranges::count(definition.ids, id) > 0;
    });
    return it == definitions.end() ? nullptr : &*it;
}

} // namespace

std::optional<FindingGroup> Finding::findGenericGroup() const
{
    if (id == FindingId::TranscriptException || id == FindingId::TraceException)
        return FindingGroup{FindingId::ProgramException};
    const GroupDefinition *definition = findGroupDefinition(id);
    if (!definition && !isRuleDifference(id))
        return std::nullopt;
    FindingGroup group{definition ? definition->ids.front() : id, arguments};
    group.arguments.removeIf([definition](Argument name) {
        return definition ? std::ranges::count(definition->argumentNames, name) == 0
                          : name == Argument::RuleId;
    });
    return group;
}

FindingGroup Finding::getGroup() const
{
    return findGenericGroup().value_or(FindingGroup{id, arguments});
}

} // namespace meadow
