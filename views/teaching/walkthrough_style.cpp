#include "views/teaching/walkthrough_style.h"

namespace meadow {

namespace {

QList<GridLayers> makeCellLayers(const Walkthrough::Frame &frame, int cycle)
{
    const std::shared_ptr<const Transition> transition = frame.transition;
    const std::shared_ptr<const Transition> inPlaceTransition = frame.inPlaceTransition;
    const QList<Position> neighbors =
        frame.position ? transition->listInputCells(*frame.position) : QList<Position>();
    const auto isWritten = [writtenCellCount = frame.writtenCellCount,
                            size = transition->getCurrentState().getSize()](Position position) {
        return position.toIndex(size) < writtenCellCount;
    };
    QList<GridLayers> layersList{
        {.state = {transition, transition->getPreviousState()},
         .caption = WalkthroughStyle::tr("Cycle %1: only read").arg(cycle - 1),
         .outlinedPositions = neighbors,
         .selectedPosition = frame.position},
        {.state = transition->getSharedCurrentState(),
         .caption = WalkthroughStyle::tr("Cycle %1: only written").arg(cycle),
         .getHighlight =
             [=](Position position) {
                 return isWritten(position) && transition->isChanged(position)
                            ? GridLayers::Highlight::Changed
                            : GridLayers::Highlight::None;
             },
         .hasChangeHighlights = true,
         .selectedPosition = frame.position,
         .getCellState =
             [=](Position position) {
                 return isWritten(position) ? &transition->getCurrentState() : nullptr;
             }}};
    if (inPlaceTransition) {
        layersList +=
            {.state = inPlaceTransition->getSharedCurrentState(),
             .caption = WalkthroughStyle::tr("In place (a mistake)"),
             .getHighlight =
                 [=](Position position) {
                     return isWritten(position)
                                    && inPlaceTransition->getCurrentState().getCell(position)
                                           != transition->getCurrentState().getCell(position)
                                ? GridLayers::Highlight::Mismatch
                                : GridLayers::Highlight::None;
                 },
             .hasMismatchHighlights = true,
             .outlinedPositions = neighbors,
             .selectedPosition = frame.position,
             .getCellState =
                 [=](Position position) {
                     return isWritten(position) ? &inPlaceTransition->getCurrentState()
                                                : inPlaceTransition->getPreviousState();
                 }};
    }
    return layersList;
}

QList<GridLayers> makeTicLayers(const Walkthrough::Frame &frame, int cycle)
{
    const std::shared_ptr<const Transition> transition = frame.transition;
    GridLayers beforeLayers{.state = {transition, transition->getPreviousState()},
                            .caption = WalkthroughStyle::tr("Cycle %1").arg(cycle - 1)};
    GridLayers afterLayers{.state = transition->getSharedCurrentState(),
                           .caption = WalkthroughStyle::tr("Cycle %1").arg(cycle)};
    const Tic *tic = transition->getCurrentTic();
    if (!tic)
        return {beforeLayers, afterLayers};
    beforeLayers.caption =
        WalkthroughStyle::tr("Cycle %1, before tic %L2").arg(cycle).arg(transition->getTime().tic);
    beforeLayers.outlinedPositions = transition->listInputCells(tic->position);
    beforeLayers.selectedPosition = tic->position;
    afterLayers.caption = WalkthroughStyle::tr("After it");
    if (frame.step == Walkthrough::Step::Write) {
        afterLayers.selectedPosition = tic->getEndPosition();
        afterLayers.arrow = tic->getSourceAndTarget();
    } else {
        afterLayers.getCellState = [transition,
                                    hiddenPositions = beforeLayers.outlinedPositions
                                                      + QList{tic->position}](Position position) {
            return hiddenPositions.contains(position) ? nullptr : transition->getPreviousState();
        };
    }
    return {beforeLayers, afterLayers};
}

} // namespace

WalkthroughStyle WalkthroughStyle::fromEngine(Engine engine)
{
    switch (engine) {
    case Engine::Automaton:
        return {.finishDecisionText = tr("Whole Cell"),
                .skipUnchangedText = tr("Skip Unchanged Cells"),
                .writeStepText = tr("4. Write the result"),
                .cycleCompleteText =
                    tr("Only now does the new grid take the place of the old one."),
                .makeLayers = makeCellLayers};
    case Engine::HugLife:
        break;
    }
    return {.finishDecisionText = tr("Whole Turn"),
            .skipUnchangedText = tr("Skip Those That Stay"),
            .writeStepText = tr("4. Act"),
            .cycleCompleteText = tr("Every creature that was in the queue has had its turn."),
            .makeLayers = makeTicLayers};
}

} // namespace meadow
