#include "model/analysis/wording/finding_formatter.h"
#include "model/core/string_utils.h"

namespace meadow {

QString FindingFormatter::formatNeighborPositions() const
{
    const QStringList names{tr("top left"),    tr("top"),    tr("top right"),
                            tr("left"),        QString(),    tr("right"),
                            tr("bottom left"), tr("bottom"), tr("bottom right")};
    QStringList neighborNames;
    for (const qint64 neighborIndex : m_arguments.getValue<QList<qint64>>(Argument::Neighbors))
        neighborNames += names.at(neighborIndex);
    return neighborNames.join(u", "_s);
}

FindingText FindingFormatter::formatLoopDifference() const
{
    const auto getTranspositionHint = [] {
        return tr(
            "Which of your two loops is the outer one, and which index comes first, when you fill and when you print?");
    };
    const auto makeStartText = [](const QString &sentence, const QString &hint) {
        return FindingText{
            sentence, {tr("Cycle 0 is wrong already, so look at how the world is filled."), hint}};
    };
    const auto makeEdgeText = [](const QString &sentence) {
        return FindingText{
            sentence,
            {tr("Look at the outermost rows and columns."),
             tr("Where do your loops begin and end, and what happens to an index that is one too far?")}};
    };
    const auto makeNeighborCountText = [](const QString &sentence, const QString &hint) {
        return FindingText{
            sentence,
            {tr("Count the neighbours of the first wrong cell by hand, and have your program print its own counts."),
             hint}};
    };
    const auto makeUpdateText = [](const QString &sentence, const QString &hint) {
        return FindingText{
            sentence,
            {tr("Work out the first wrong cell by hand, once with the old grid, and once with the cells before it changed already."),
             hint}};
    };
    switch (m_id) {
    case FindingId::OutputTransposed:
        return makeStartText(tr("Rows and columns are swapped: your grids are printed transposed."),
                             getTranspositionHint());
    case FindingId::StartTransposed:
        return makeStartText(
            tr("Rows and columns are swapped: the start is filled in column-major order, or the grids are printed transposed."),
            getTranspositionHint());
    case FindingId::StepTransposed:
        return {
            tr("Rows and columns are swapped in your step, which goes column by column. The diagnosed rules therefore give your grids transposed."),
            {getTranspositionHint()}};
    case FindingId::StartSamplesEdges:
        return makeStartText(
            tr("Random numbers are spent on the edges, which should take none."),
            tr("How many numbers should a world of size 5 draw, and how many does yours?"));
    case FindingId::StartSamplesPerTest:
        return makeStartText(
            tr("A new random number is drawn for each test, but one number should decide a square."),
            tr("How often is a number drawn for one square that ends up empty?"));
    case FindingId::StartRandomMethod:
        return makeStartText(tr("The start is drawn with %1, and should be with %2.")
                                 .arg(getText(Argument::Actual), getText(Argument::Expected)),
                             tr("Which kind of number does the handout ask the generator for?"));
    case FindingId::StartEdges:
        return makeStartText(tr("The edges are not filled as they should be at the start."),
                             tr("Where do your loops begin and end?"));
    case FindingId::EdgesEmpty:
        return makeEdgeText(
            tr("Your edges stay empty, but they should live like any other square."));
    case FindingId::EdgesAlive:
        return makeEdgeText(tr("Your edges come alive, but they should stay empty."));
    case FindingId::EdgesNotWrapped:
        return makeEdgeText(tr("Your edges do not wrap around, but they should."));
    case FindingId::EdgesWrapped:
        return makeEdgeText(tr("Your world wraps around at its edges, which it should not."));
    case FindingId::SelfCounted:
    case FindingId::SelfNotCounted:
        return makeNeighborCountText(
            m_id == FindingId::SelfCounted
                ? tr("A cell counts itself among its neighbours, which it should not.")
                : tr("A cell does not count itself, but in these rules it should."),
            tr("How many squares do your loops over the neighbours visit?"));
    case FindingId::NeighborsOmitted:
    case FindingId::NeighborsAdded:
        return makeNeighborCountText(
            (m_id == FindingId::NeighborsOmitted
                 ? tr("Some neighbours are left out of the count: %1.")
                 : tr("Some squares are counted that are no neighbours: %1."))
                .arg(formatNeighborPositions()),
            tr("Does each loop over the neighbours include its last value? Does the test that skips the cell itself skip more?"));
    case FindingId::UpdateSynchronous:
    case FindingId::UpdateInPlace:
        return makeUpdateText(
            m_id == FindingId::UpdateSynchronous
                ? tr("Your cells all change together, but in these rules they change one by one.")
                : tr("Your cells are updated in place: each sees neighbours that have changed already, but all should change together."),
            tr("Which grid do you read neighbours from, and which do you write to?"));
    case FindingId::GridsAliased:
        return makeUpdateText(
            tr("From cycle 2 on, your cells are updated in place: after the first step, your two grids are one and the same."),
            tr("After a step, does the old grid become a copy of the new one, or just another name for it?"));
    case FindingId::WorldStatic:
        return {
            tr("Your world never changes: every cycle prints the same grid."),
            {tr("Is the next cycle worked out at all?"),
             tr("Which grid do you print: the one that you have just filled, or the old one?")}};
    case FindingId::StepBeforeFirstGrid:
        return {tr(
            "Your program takes a step before it prints its first grid. Name the run, and Meadow can tell.")};
    default:
        return {};
    }
}

} // namespace meadow
