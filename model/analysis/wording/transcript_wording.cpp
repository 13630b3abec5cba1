#include "model/analysis/wording/finding_formatter.h"
#include "model/conditions/condition_wording.h"
#include "model/core/string_utils.h"

namespace meadow {

QString FindingFormatter::formatPositionArguments() const
{
    return formatPosition({static_cast<int>(getInteger(Argument::Row)),
                           static_cast<int>(getInteger(Argument::Column))},
                          0, CoordinateSystem::RowColumn);
}

QString FindingFormatter::formatTransition() const
{
    const qint64 total = getInteger(Argument::Total);
    QString caseCountText = total == 1 ? tr("its one case") : tr("all %L1 cases").arg(total);
    if (getCount() != total)
        caseCountText = tr("%L1 of %L2 cases").arg(getCount()).arg(total);
    const QString actual = formatOutcome(Argument::Actual).thirdPerson;
    const QString expected = formatOutcome(Argument::Expected).infinitive;
    const QString inputs = getText(Argument::Neighbors);
    if (inputs.isEmpty())
        //: %1 is the actual outcome ("lets the fox die"), %2 the case count ("all 5 cases"), and %3
        //: the expected outcome ("keep the fox alive").
        return tr("Your program %1 in %2, but should %3.").arg(actual, caseCountText, expected);
    // Inputs such as "#R=2, age=1" become the condition that selects them.
    const QString condition = QString(inputs).replace(u'=', u"=="_s).replace(u", "_s, u" and "_s);
    return tr("When %1 (%2), your program %3 in %4, but should %5.")
        .arg(describeCondition(condition, m_rules.getCellTypes()), inputs, actual, caseCountText,
             expected);
}

QString FindingFormatter::formatAges() const
{
    QStringList sentences{tr("%Ln printed age(s) are wrong.", nullptr, getCount())};
    if (m_id == FindingId::AgesNotIncremented)
        sentences += tr("Animals that survive keep their age, and should become 1 older.");
    sentences +=
        tr("In cycle %1, the %2 at %3 has the age %4, and should have %5.")
            .arg(QString::number(getInteger(Argument::Cycle)), getCellType().getDisplayName(),
                 formatPositionArguments(), QString::number(getInteger(Argument::Actual)),
                 QString::number(getInteger(Argument::Expected)));
    return sentences.join(u' ');
}

FindingText FindingFormatter::formatCellFinding() const
{

    switch (m_id) {
    case FindingId::SeedIgnored:
        return {
            tr("Cycle 0 is not the world of the seed %1: either the seed is ignored, or its numbers are drawn in a way that the handout does not ask for.")
                .arg(getInteger(Argument::Seed)),
            {tr("Run your program twice with the same arguments. Does it start the same way both times?"),
             tr("The seed is the third argument. It should make one generator, which draws the whole start, one number for each square inside the edges.")}};
    case FindingId::StartWrong:
        return {
            tr("Cycle 0 comes from the right seed, but differs from that seed's world in %Ln square(s).",
               nullptr, getCount()),
            {tr("Compare the numbers that decide a square of the start, and the letters that you print, with the handout's.")}};
    case FindingId::StartNotGivenWorld:
        return {
            tr("Your first grid is not the given world. The steps were judged from your own grid."),
            {tr("Print the world just after reading it, and compare it with the file, ages included.")}};
    case FindingId::GridRepeated:
        return {
            tr("A cycle prints the same grid as the one before it, although the rules change it."),
            {tr("Is there exactly one step between two printings, and does its result become the grid that you print and step next?")}};
    case FindingId::EdgeCellsStale:
    case FindingId::EdgeCellsEmpty:
        return {
            m_id == FindingId::EdgeCellsStale
                ? tr("Every wrong cell is on or next to an edge, and stayed as it was when it should have changed.")
                : tr("Every wrong cell is next to an edge, and was left like the edge."),
            {tr("Where do the loops of your step begin and end?")}};
    case FindingId::GridEmptied:
        return {
            tr("Every square becomes empty in the first step, and stays so."),
            {tr("Is the result of your rules ever stored in the new grid? Do your counts of neighbours ever rise above 0?")}};
    case FindingId::MassDeath:
        return {
            tr("Nearly all %1 die at once, even where the rules let them live.")
                .arg(getCellType().getDisplayPlural()),
            {tr("Does each animal have an age of its own, or do all share one, as with a static field?")}};
    case FindingId::TransitionUnexplained:
        return {
            formatTransition(),
            {getCount() == getInteger(Argument::Total)
                 ? tr("Follow your tests for this species by hand, with these very counts.")
                 : tr("The same counts gave different results, so something else plays a part: how neighbours are counted, or something that cells share, such as a static field.")}};
    case FindingId::CellsUnexplained:
        return {tr(
            "Some cells are wrong, and no change to the rules was found that accounts for them.")};
    case FindingId::AgesWrong:
        return {formatAges(),
                {tr("Which age does a newborn get, and how often in a cycle does an age change?")}};
    case FindingId::AgesNotIncremented:
        return {
            formatAges(),
            {tr("The value of age++ is the age before the increment. Which age does the survivor get?")}};
    case FindingId::LateCycleWrong:
        return {
            tr("Cycle %1 differs from the reference's in %Ln square(s). To find the cause, print the cycles before it too.",
               nullptr, getCount())
                .arg(getInteger(Argument::Cycle))};
    case FindingId::LastGridWrong:
        return {
            tr("Cycle %1 differs from the reference's in %Ln square(s). The first is %2, where you have \"%3\" and should have \"%4\". To find the cause, compare a run of one cycle.",
               nullptr, getCount())
                .arg(QString::number(getInteger(Argument::Cycle)), formatPositionArguments(),
                     getCellType(Argument::Actual).getSymbolString(),
                     getCellType(Argument::Expected).getSymbolString())};
    default:
        return {};
    }
}

QString FindingFormatter::formatCause() const
{
    if (!m_arguments.contains(Argument::Cause))
        return {};
    return FindingFormatter(m_arguments.getValue<FindingId>(Argument::Cause), m_arguments, m_rules)
        .formatText()
        .sentence;
}

FindingText FindingFormatter::formatTranscriptFinding() const
{

    switch (m_id) {
    case FindingId::ArgumentsSwapped:
        return {
            tr("The size and the number of cycles are swapped: the size is the first argument."),
            {tr("Which argument does your program read first?")}};
    case FindingId::RunSizeWrong:
        return {tr("Your world has size %1, but the run %2 has size %3, edges included.")
                    .arg(getInteger(Argument::Actual))
                    .arg(getText(Argument::Run))
                    .arg(getInteger(Argument::Expected)),
                {tr("Unless you name the run, it is read from the end of the file's name.")}};
    case FindingId::WorldSizeWrong:
        return {tr("Your world has size %1, but the given world has size %2.")
                    .arg(getInteger(Argument::Actual))
                    .arg(getInteger(Argument::Expected))};
    case FindingId::CycleRangeWrong:
        return {
            tr("Your output has cycles %1 to %2, but this run has cycles 0 to %3.")
                .arg(getInteger(Argument::FirstCycle))
                .arg(getInteger(Argument::Actual))
                .arg(getInteger(Argument::Expected)),
            {tr("Count the grids in the handout's first example."),
             tr("The start is printed too, as cycle 0, and so there is one grid more than there are steps.")}};
    case FindingId::LastCycleWrong:
        return {tr("Your output ends at cycle %1, but this run ends at cycle %2.")
                    .arg(getInteger(Argument::Actual))
                    .arg(getInteger(Argument::Expected))};
    case FindingId::OutputUnparsable:
        return {tr("%1 Nothing from here on was checked.").arg(formatCause())};
    case FindingId::NoCompleteGrid:
    case FindingId::GridNotSquare:
        return {
            m_id == FindingId::GridNotSquare
                ? getText(Argument::Message)
                : tr("There is no complete grid in this output. %1").arg(formatCause()).trimmed(),
            {tr("This was read under the rules \"%1\". If your assignment has others, choose those (--rules).")
                 .arg(m_rules.getMetadata().name)}};
    case FindingId::SeveralTrials:
        return {tr(
            "This output holds several trials. Give each a file of its own, with its start in --world and its number of cycles in --cycles.")};
    case FindingId::GridsNotConsecutive:
        return {tr(
            "This output has two grids and no cycle numbers, and they are not one step apart. If they are the first and the last, give the start with --world and the number of cycles with --cycles.")};
    case FindingId::OnlyLastGrid:
        return {tr(
            "This output has only a last grid. To check it, give both the start with --world and the number of cycles with --cycles.")};
    case FindingId::OnlyOneGrid:
        return {tr(
            "Nothing could be checked: there is only one grid, and the run is not known. If it is the last grid, give the start with --world and the number of cycles with --cycles.")};
    case FindingId::FirstCycleMislabeled:
        return {tr("The first grid has the number %1, but it is cycle %2.")
                    .arg(getInteger(Argument::Actual))
                    .arg(getInteger(Argument::Expected))};
    case FindingId::FirstCycleNotZero:
        return {tr("The first cycle has the number %1. They count up from 0.")
                    .arg(getInteger(Argument::Actual))};
    case FindingId::EdgesNotPrinted:
        return {
            tr("The edges are not printed. They belong to the world, although they stay empty.")};
    case FindingId::FileNamesSwapped:
        return {tr("%1 and %2 have each other's names.")
                    .arg(getTexts(Argument::Files).value(0), getTexts(Argument::Files).value(1))};
    case FindingId::SecondGridNotNext:
        return {tr("The second grid is not cycle 1, and the handout asks for every cycle.")};
    case FindingId::OutputTruncated:
    case FindingId::HeaderWrong:
    case FindingId::HeaderBelowGrid:
    case FindingId::HeaderMissing:
    case FindingId::CycleNumberConcatenated:
    case FindingId::CycleNumberRepeated:
    case FindingId::BlankLineMissing:
    case FindingId::BlankLineExtra:
    case FindingId::TextAmongCycles:
    case FindingId::CellsSpaced:
    case FindingId::AgesPrinted:
    case FindingId::RowPadded:
    case FindingId::AnsiEscapes:
    case FindingId::SymbolWrong:
    case FindingId::EmptyAsSpace:
    case FindingId::CellPerLine:
    case FindingId::RowWidthWrong:
    case FindingId::RowCountWrong:
    case FindingId::RowsExtra:
    case FindingId::RowsMissing:
    case FindingId::SymbolUnknown:
    case FindingId::CyclesRestart:
    case FindingId::CycleGap:
        return {getText(Argument::Message)};
    default:
        return {};
    }
}

} // namespace meadow
