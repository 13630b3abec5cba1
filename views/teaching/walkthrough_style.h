#pragma once

#include "model/session/walkthrough.h"
#include "views/grid/grid_layers.h"

namespace meadow {

/// The texts and grids with which WalkthroughWindow presents one engine's decisions.
struct WalkthroughStyle
{
    Q_DECLARE_TR_FUNCTIONS(meadow::WalkthroughStyle)

public:
    static WalkthroughStyle fromEngine(Engine engine);

    QString finishDecisionText;
    QString skipUnchangedText;
    QString writeStepText;
    QString cycleCompleteText;
    /// Returns the grids that display `frame` of `cycle`, from left to right.
    QList<GridLayers> (*makeLayers)(const Walkthrough::Frame &frame, int cycle) = nullptr;
};

} // namespace meadow
