#include "model/analysis/wording/finding_formatter.h"

namespace meadow {

QString FindingFormatter::formatTitle() const
{
    for (const auto formatTopic :
         {&FindingFormatter::formatTranscriptTitle, &FindingFormatter::formatLoopTitle,
          &FindingFormatter::formatCreatureTitle, &FindingFormatter::formatProgramTitle}) {
        if (QString title = (this->*formatTopic)(); !title.isEmpty())
            return title;
    }
    return formatText().sentence;
}

QString FindingFormatter::formatTranscriptTitle() const
{
    switch (m_id) {
    case FindingId::SeedIgnored:
        return tr("The seed is ignored.");
    case FindingId::StartWrong:
        return tr("The start is drawn wrongly.");
    case FindingId::TransitionUnexplained:
        return tr("Some %1 go wrong in a way that no simple rule explains.")
            .arg(getCellType().getDisplayPlural());
    case FindingId::AgesWrong:
        return tr("The printed ages are wrong.");
    case FindingId::LateCycleWrong:
        return tr("Only late cycles are printed, and they are wrong.");
    case FindingId::LastGridWrong:
        return tr("The last grid is wrong.");
    case FindingId::RunSizeWrong:
        return tr("The world has the wrong size.");
    case FindingId::CycleRangeWrong:
        return tr("The number of cycles is wrong.");
    case FindingId::OutputUnparsable:
        return tr("Part of the output cannot be read as grids.");
    case FindingId::NoCompleteGrid:
        return tr("There is no complete grid.");
    case FindingId::HeaderWrong:
        return tr("The headers are not the handout's.");
    case FindingId::HeaderMissing:
        return tr("Headers are missing.");
    case FindingId::CycleNumberRepeated:
        return tr("The cycles are numbered wrongly.");
    case FindingId::FirstCycleMislabeled:
        return tr("The first cycle has the wrong number.");
    case FindingId::BlankLineMissing:
        return tr("Blank lines are missing.");
    case FindingId::BlankLineExtra:
        return tr("There are too many blank lines.");
    case FindingId::TextAmongCycles:
        return tr("Other text stands among the cycles.");
    case FindingId::CellsSpaced:
        return tr("The cells are set apart.");
    case FindingId::RowPadded:
        return tr("Rows have more than their cells.");
    case FindingId::AnsiEscapes:
        return tr("The output has colour codes.");
    case FindingId::SymbolWrong:
        return tr("The letters are not the handout's.");
    case FindingId::EmptyAsSpace:
        return tr("Empty squares are printed as spaces.");
    case FindingId::FileNamesSwapped:
        return tr("Two files have each other's names.");
    case FindingId::GridNotSquare:
        return tr("The grids are not square.");
    case FindingId::StartNotGivenWorld:
        return tr("The first grid is not the given world.");
    default:
        return {};
    }
}

QString FindingFormatter::formatLoopTitle() const
{
    switch (m_id) {
    case FindingId::OutputTransposed:
        return tr("Rows and columns are swapped: the grids are printed transposed.");
    case FindingId::StepTransposed:
        return tr("Rows and columns are swapped in the step, which goes column by column.");
    case FindingId::EdgesEmpty:
        return tr("The edges stay empty, but they should live like any other square.");
    case FindingId::EdgesAlive:
        return tr("The edges come alive, but they should stay empty.");
    case FindingId::EdgesNotWrapped:
        return tr("The edges do not wrap around, but they should.");
    case FindingId::EdgesWrapped:
        return tr("The world wraps around at its edges, which it should not.");
    case FindingId::UpdateSynchronous:
        return tr("The cells all change together, but in these rules they change one by one.");
    case FindingId::UpdateInPlace:
        return tr(
            "The cells are updated in place: each sees neighbours that have changed already, but all should change together.");
    case FindingId::GridsAliased:
        return tr(
            "From cycle 2 on, the cells are updated in place: after the first step, the two grids are one and the same.");
    case FindingId::WorldStatic:
        return tr("The world never changes: every cycle prints the same grid.");
    case FindingId::StepBeforeFirstGrid:
        return tr("The program takes a step before it prints its first grid.");
    default:
        return {};
    }
}

QString FindingFormatter::formatCreatureTitle() const
{
    switch (m_id) {
    case FindingId::NameWrong:
        return tr("A %1 has the wrong name.").arg(getText(Argument::ClassName));
    case FindingId::EnergyDelta:
        return tr("A %1's energy changes wrongly.").arg(getText(Argument::ClassName));
    case FindingId::ReplicationEnergy:
        return tr("A %1 replicates wrongly.").arg(getText(Argument::ClassName));
    case FindingId::ColorWrong:
        return tr("A %1 has the wrong colour.").arg(getText(Argument::ClassName));
    case FindingId::ActionWrong:
        return tr("A %1 acts wrongly when %2.")
            .arg(getText(Argument::ClassName), formatConditionArgument(Argument::Rule));
    case FindingId::DirectionsBiased:
        return tr("A %1's directions are not random.").arg(getText(Argument::ClassName));
    case FindingId::MethodThrows:
        return tr("%1 throws an exception.").arg(formatMethod());
    case FindingId::TextAmongTics:
        return tr("Other text stands among the tics.");
    case FindingId::ClassMisnamed:
        return tr("A creature's class, file or package is misnamed.");
    case FindingId::CreatureCompileError:
        return tr("The %1 does not compile, so it was not checked.")
            .arg(getText(Argument::ClassName));
    case FindingId::CompilerFailed:
        return tr("The Java compiler failed without naming an error in the student's files.");
    case FindingId::SimulatorIncompatible:
        return tr(
            "huglife/ differs from the lab's simulator, so Meadow cannot call the creatures. Restore the original Creature, Occupant, Action and Direction.");
    case FindingId::HarnessTimeout:
        return tr(
            "The calls to the creatures did not end within the time limit, although none was stuck. Remove any delay from them, or raise the timeout.");
    default:
        return {};
    }
}

QString FindingFormatter::formatProgramTitle() const
{
    switch (m_id) {
    case FindingId::CompileError:
        return tr("The program does not compile.");
    case FindingId::StarterFileChanged:
        return tr("The program compiles only with a changed Living.java.");
    case FindingId::PackageMismatch:
        return tr(
            "Java cannot load a class, because its \"package\" line, or the lack of one, does not fit its folder.");
    case FindingId::ProgramException:
        return tr("The program crashed with an exception.");
    case FindingId::OutputOnStderr:
        return tr(
            "The program prints to the standard error, and should print to the standard output.");
    case FindingId::PrivateRunFailure:
        return tr("The program fails on one of the runs.");
    case FindingId::PrivateRunMismatch:
        return tr("Some of the output is wrong.");
    default:
        return {};
    }
}

} // namespace meadow
