#pragma once

#include <QList>
#include <QObject>

namespace meadow {

Q_NAMESPACE

/// Identifies the type of a finding. The JSON key derives from the enumerator's name, so
/// enumerators must not be renamed. docs/formats.md lists the keys.
enum class FindingId {
    // Differences in the rules of a species.
    AgeOffsetAtBirth,
    AgeOffsetAtStart,
    LifespanMissing,
    LifespanTooLong,
    LifespanTooLongAtLeast,
    LifespanTooShort,
    LifespanAdded,
    ConditionBoundary,
    ConditionThreshold,
    ConditionConnective,
    ConditionReversed,
    ConditionFactor,
    ConditionSpecies,
    ConditionOperandMissing,
    ConditionOperandAdded,
    ConditionOperator,
    ConditionReplaced,
    OutcomeWrong,
    DefaultOutcomeWrong,
    RuleMissing,
    RuleOrder,
    RuleAdded,

    // Differences in the initialization and the update loop.
    OutputTransposed,
    StartTransposed,
    StepTransposed,
    StartSamplesEdges,
    StartSamplesPerTest,
    StartRandomMethod,
    StartEdges,
    EdgesEmpty,
    EdgesAlive,
    EdgesNotWrapped,
    EdgesWrapped,
    SelfCounted,
    SelfNotCounted,
    NeighborsOmitted,
    NeighborsAdded,
    UpdateSynchronous,
    UpdateInPlace,
    GridsAliased,
    WorldStatic,

    // Cells that no diagnosis explains.
    SeedIgnored,
    StartWrong,
    StartNotGivenWorld,
    GridRepeated,
    EdgeCellsStale,
    EdgeCellsEmpty,
    GridEmptied,
    MassDeath,
    TransitionUnexplained,
    CellsUnexplained,
    AgesWrong,
    AgesNotIncremented,
    LateCycleWrong,
    LastGridWrong,

    // Errors in the grid size and cycle count of a transcript.
    ArgumentsSwapped,
    RunSizeWrong,
    WorldSizeWrong,
    CycleRangeWrong,
    LastCycleWrong,
    OutputTruncated,
    OutputUnparsable,
    NoCompleteGrid,
    SeveralTrials,
    GridsNotConsecutive,
    OnlyLastGrid,
    OnlyOneGrid,

    // Format errors in a transcript.
    HeaderWrong,
    HeaderBelowGrid,
    HeaderMissing,
    CycleNumberConcatenated,
    CycleNumberRepeated,
    FirstCycleMislabeled,
    FirstCycleNotZero,
    BlankLineMissing,
    BlankLineExtra,
    TextAmongCycles,
    CellsSpaced,
    AgesPrinted,
    RowPadded,
    AnsiEscapes,
    SymbolWrong,
    EmptyAsSpace,
    EdgesNotPrinted,
    FileNamesSwapped,
    GridNotSquare,

    // The cause of an unparsable transcript.
    CellPerLine,
    SymbolUnknown,
    RowWidthWrong,
    RowCountWrong,
    RowsExtra,
    RowsMissing,
    CyclesRestart,
    CycleGap,
    SecondGridNotNext,

    // Violations in one tic of a creature.
    NameWrong,
    EnergyNan,
    EnergyChangedInChoice,
    EnergyDelta,
    EnergyAboveMax,
    EnergyBelowMin,
    EnergyClampedAtZero,
    DefaultEnergyWrong,
    ConstructorEnergyIgnored,
    ReplicationEnergy,
    ChildIsParent,
    ChildClassWrong,
    ColorWrong,
    ColorEnergyTruncated,
    ActionWrong,
    DefaultActionWrong,
    EnclosedActionWrong,
    TargetWrong,
    TargetNotAdjacent,

    // Bias in the random choices of a creature.
    ProbabilityWrong,
    ProbabilityByCount,
    ProbabilityByNeighbors,
    ProbabilityByPositions,
    ProbabilityByEnergy,
    DirectionsBiased,

    // Failed calls of a creature's methods.
    MethodThrows,
    MethodReturnsNull,
    MethodReturnsWrongClass,
    MethodTimeout,
    MethodExits,
    ClassUnusable,

    // Incomplete or malformed traces.
    TraceEmpty,
    TraceException,
    TextAmongTics,
    NoCheckableTic,
    SpeciesAbsent,
    TooFewTics,
    NoCheckableCreature,

    // Errors in the source files of a lab.
    CreatureMissing,
    ClassMisnamed,
    ClassSharesFile,
    FileMisnamed,
    PackageWrong,
    CreatureCompileError,
    CompilerFailed,
    SimulatorIncompatible,
    SimulatorCompileError,
    HarnessTimeout,
    HarnessAborted,

    // Failures in building or running a program.
    CompileError,
    LibraryMissing,
    StaleClassFile,
    StarterFileChanged,
    ProgramNotStarted,
    MainClassMissing,
    PackageMismatch,
    ProgramCrashed,
    ProgramException,
    TranscriptException,
    ExitStatus,
    Timeout,
    TooSlow,
    WaitedForInput,
    OutputLimit,
    MemoryLimit,
    ProcessLimit,
    FileLimit,
    OutputOnStderr,
    OutputUnreadable,
    OutputMissing,

    // Redacted findings from a private run.
    PrivateRunFailure,
    PrivateRunMismatch,

    // Ids used only in alternative diagnoses and coverage gaps.
    StepBeforeFirstGrid,
    PredicatesUndetected,
};
Q_ENUM_NS(FindingId)

/// Returns whether `id` is a difference between diagnosed rules and the reference: one of the first
/// two sections of FindingId.
inline bool isRuleDifference(FindingId id)
{
    return id <= FindingId::WorldStatic;
}

/// Returns the kebab-case key of `id`, such as "rule-missing". Never translated.
QString getFindingKey(FindingId id);

QList<FindingId> listFindingIds();

} // namespace meadow
