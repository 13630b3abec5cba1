#include "views/grid/grid_pane.h"

#include "model/core/string_utils.h"
#include "views/common/action_factory.h"
#include "views/common/widget_factory.h"
#include "views/grid/brush_tool_bar.h"

#include <QAction>

namespace meadow {

namespace {

constexpr double zoomStep = 1.5;

auto getActionArrow(const Transition &transition)
{
    return transition.getCurrentTic() ? transition.getCurrentTic()->getSourceAndTarget()
                                      : std::nullopt;
}

} // namespace

GridPane::GridPane(const PlaybackController &player, CellSelection &selection,
                   BaselineRun &baseline, QWidget *parent)
    : QWidget(parent)
    , m_player(player)
    , m_selection(selection)
    , m_baseline(baseline)
    , m_viewport(new GridViewport(this))
    , m_secondaryView(new GridView(*m_viewport))
    , m_currentView(new GridView(*m_viewport))
    , m_headingLabel(makeHeadingLabel())
    , m_brushToolBar(new BrushToolBar(player))
{
    m_secondaryView->setObjectName("earlierGrid");
    m_currentView->setObjectName("grid");
    m_headingLabel->setObjectName("gridHeading");
    setFocusProxy(m_currentView);

    auto *contentWidget = new QWidget;
    m_viewsLayout = new QHBoxLayout(contentWidget);
    m_viewsLayout->setContentsMargins({});
    for (GridView *view : {m_secondaryView, m_currentView}) {
        m_viewsLayout->addWidget(view, 1);
        connect(view, &GridView::cellSelected, &selection, &CellSelection::selectCell);
    }
    m_secondaryView->hide();

    createActions();
    QHBoxLayout *headerLayout = setUpPaneLayout(this, m_headingLabel, contentWidget);
    headerLayout->setSpacing(0);
    for (QAction *action : QList{m_symbolModeAction, m_beforeAfterAction} + m_zoomActions)
        headerLayout->addWidget(makeActionButton(action));

    setUpPainting();
    setUpBaseline();
    connect(&player, &PlaybackController::transitionChanged, this, &GridPane::updateViews);
    connect(&player, &PlaybackController::transitionChanged, this, &GridPane::animateTransition);
    connect(&selection, &CellSelection::changed, this, [this] {
        updateViews();
        m_currentView->ensureCellVisible(m_selection.getPosition());
    });
}

void GridPane::createActions()
{
    m_symbolModeAction = makeAction(this, tr("Show &Letters"), {}, u"letters"_s);
    m_symbolModeAction->setObjectName("letters");
    m_highlightChangesAction = makeAction(this, tr("&Mark Changed Cells"));
    m_highlightChangesAction->setObjectName("markChanges");
    m_beforeAfterAction = makeAction(this, tr("&Before and After"), {}, u"before-after"_s);
    m_beforeAfterAction->setObjectName("beforeAfter");
    for (QAction *optionAction : getOptionActions()) {
        optionAction->setCheckable(true);
        optionAction->setIconVisibleInMenu(false);
        optionAction->setChecked(optionAction == m_highlightChangesAction);
        connect(optionAction, &QAction::toggled, this, &GridPane::updateViews);
    }
    for (GridView *view : {m_secondaryView, m_currentView})
        connect(m_symbolModeAction, &QAction::toggled, view, &GridView::setSymbolMode);

    QAction *zoomOutAction = makeAction(this, tr("Zoom &Out"), {}, u"zoom-out"_s);
    QAction *zoomInAction = makeAction(this, tr("Zoom &In"), {}, u"zoom-in"_s);
    QAction *zoomToFitAction = makeAction(this, tr("&Fit the World"), {}, u"fit"_s);
    connect(zoomOutAction, &QAction::triggered, this,
            [this] { m_currentView->zoomByFactor(1 / zoomStep); });
    connect(zoomInAction, &QAction::triggered, this,
            [this] { m_currentView->zoomByFactor(zoomStep); });
    connect(zoomToFitAction, &QAction::triggered, m_viewport, &GridViewport::zoomToFit);
    m_zoomActions = {zoomOutAction, zoomInAction, zoomToFitAction};
}

void GridPane::setUpPainting()
{
    m_paintAction = makeAction(this, tr("P&aint"), {}, u"paint"_s);
    m_paintAction->setCheckable(true);
    m_paintAction->setIconVisibleInMenu(false);
    qobject_cast<QBoxLayout *>(layout())->insertWidget(1, m_brushToolBar);
    m_brushToolBar->hide();

    const auto updateBrush = [this] {
        m_currentView->setBrush(m_paintAction->isChecked()
                                    ? std::optional(m_brushToolBar->getBrushCell())
                                    : std::nullopt);
    };
    connect(m_paintAction, &QAction::toggled, m_brushToolBar, &QWidget::setVisible);
    connect(m_paintAction, &QAction::toggled, this, updateBrush);
    connect(m_brushToolBar, &BrushToolBar::brushChanged, this, updateBrush);
    connect(
        m_currentView, &GridView::strokeFinished, this, [this](const QList<Position> &positions) {
            // The view may still show a state of the previous size.
            if (m_player.getTransition()->getCurrentState().getSize() != m_player.getConfig().size)
                return;
            GridEdit edit;
            for (const Position position : positions)
                edit.placements.push_back(m_brushToolBar->makePlacement(position));
            emit cellsPainted(edit);
        });
}

void GridPane::setUpBaseline()
{
    m_pinAction = makeAction(this, tr("Pi&n This Run to Compare"), {}, u"pin"_s);
    m_pinAction->setIconText(tr("Pin"));
    m_pinAction->setCheckable(true);
    m_pinAction->setIconVisibleInMenu(false);
    connect(m_pinAction, &QAction::triggered, &m_baseline, &BaselineRun::setPinned);
    connect(&m_baseline, &BaselineRun::pinnedChanged, m_pinAction, &QAction::setChecked);
    connect(&m_baseline, &BaselineRun::pinnedChanged, m_beforeAfterAction, &QAction::setDisabled);
    connect(&m_baseline, &BaselineRun::transitionChanged, this, &GridPane::updateViews);
}

GridLayers
GridPane::compareWithBaseline(GridLayers &currentLayers,
                              const std::shared_ptr<const Transition> &baselineTransition) const
{
    GridLayers layers = makeCurrentLayers(baselineTransition);
    layers.caption = baselineTransition->getTime() == m_player.getTransition()->getTime()
                         ? tr("Pinned run")
                         : tr("Pinned run: %1").arg(formatTime(baselineTransition->getTime()));
    currentLayers.caption = tr("This run");
    const auto baselineState = baselineTransition->getSharedCurrentState();
    const auto currentState = currentLayers.state;
    // Highlights would be wrong while either run is still seeking to the target time.
    const bool areComparable =
        baselineState->getSize() == currentState->getSize()
        && baselineState->getCycle() == currentState->getCycle()
        && baselineTransition->getTime() == m_player.getTransition()->getTime();
    for (GridLayers *targetLayers : {&layers, &currentLayers}) {
        targetLayers->hasMismatchHighlights = true;
        targetLayers->hasChangeHighlights = false;
        targetLayers->getHighlight = [baselineState, currentState,
                                      areComparable](Position position) {
            const auto getCellContent = [position](const SimulationState &state) {
                return std::pair(
                    state.getRules().getCellTypes().at(state.getCell(position).typeIndex).name,
                    state.getAttribute(position));
            };
            return areComparable && getCellContent(*baselineState) != getCellContent(*currentState)
                       ? GridLayers::Highlight::Mismatch
                       : GridLayers::Highlight::None;
        };
    }
    if (!m_selection.getPosition().isInside(baselineState->getSize()))
        layers.selectedPosition.reset();
    return layers;
}

void GridPane::resizeEvent(QResizeEvent * /*event*/)
{
    const bool isHorizontal = width() * 5 >= height() * 4;
    m_viewsLayout->setDirection(isHorizontal ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    // If the available length is odd, add 1 pixel to the spacing so that both grids have the same
    // cell size.
    m_viewsLayout->setSpacing(
        6 + (isHorizontal ? width() : m_viewsLayout->parentWidget()->height()) % 2);
}

void GridPane::updateViews()
{
    const std::shared_ptr<const Transition> transition = m_player.getTransition();
    if (!transition)
        return;
    if (const auto &displayedState = m_currentView->getLayers().state;
        displayedState && displayedState->getSize() != transition->getCurrentState().getSize())
        m_viewport->zoomToFit();

    GridLayers currentLayers = makeCurrentLayers(transition);
    GridLayers secondaryLayers;
    if (const std::shared_ptr<const Transition> baselineTransition = m_baseline.getTransition()) {
        secondaryLayers = compareWithBaseline(currentLayers, baselineTransition);
    } else if (m_beforeAfterAction->isChecked() && transition->getPreviousState()) {
        secondaryLayers = makePreviousLayers(transition);
        currentLayers.caption = transition->getCurrentTic()
                                    ? tr("After tic %L1").arg(transition->getTime().tic)
                                    : tr("After: cycle %1").arg(transition->getTime().cycle);
    }
    m_secondaryView->setVisible(secondaryLayers.state != nullptr);
    m_secondaryView->setLayers(std::move(secondaryLayers));
    m_currentView->setLayers(std::move(currentLayers));

    const QString steadyStateMessage = m_player.getSteadyStateMessage();
    const QString timeText = formatTime(transition->getTime());
    //: The cycle, then a sentence such as "The world has died out."
    m_headingLabel->setText(
        steadyStateMessage.isEmpty() ? timeText : tr("%1 · %2").arg(timeText, steadyStateMessage));
}

void GridPane::animateTransition()
{
    if (!m_isAnimated)
        return;
    // If transitions arrive faster than a fade completes, the current state would never be visible.
    const bool hasTimeToFade = m_fadeDeadline.hasExpired();
    m_fadeDeadline.setRemainingTime(GridView::fadeDurationMs);
    const std::shared_ptr<const Transition> transition = m_player.getTransition();
    if (hasTimeToFade && transition->getPreviousState() && !m_paintAction->isChecked())
        m_currentView->fadeFromState({transition, transition->getPreviousState()});
}

QString GridPane::formatTime(SimulationTime time)
{
    return time.tic == SimulationTime::completeCycle
               ? tr("Cycle %1").arg(time.cycle)
               : tr("Cycle %1, tic %L2").arg(time.cycle).arg(time.tic);
}

GridLayers GridPane::makeCurrentLayers(const std::shared_ptr<const Transition> &transition) const
{
    GridLayers layers{.state = transition->getSharedCurrentState(),
                      .selectedPosition = m_selection.getPosition(),
                      .arrow = getActionArrow(*transition)};
    // After a tic the neighbors are unchanged, except for the action's target, so they can be
    // outlined in the new state.
    if (transition->getCurrentTic())
        layers.outlinedPositions = transition->listInputCells(m_selection.getPosition());
    layers.hasChangeHighlights =
        m_highlightChangesAction->isChecked() && transition->getPreviousState();
    if (m_highlightChangesAction->isChecked())
        layers.getHighlight = [transition](Position position) {
            return transition->isChanged(position) ? GridLayers::Highlight::Changed
                                                   : GridLayers::Highlight::None;
        };
    layers.getToolTipText = [transition](Position position) {
        if (transition->isEdited(position))
            return tr("It was painted by hand.");
        const std::optional<int> changeIndex = transition->findLatestChange(position);
        return changeIndex ? transition->describeChange(*changeIndex).description : QString();
    };
    layers.explainCell = [transition](Position position) {
        return transition->explainCell(position);
    };
    return layers;
}

GridLayers GridPane::makeExportLayers() const
{
    GridLayers layers = makeCurrentLayers(m_player.getTransition());
    layers.caption = formatTime(m_player.getTransition()->getTime());
    layers.selectedPosition.reset();
    return layers;
}

GridLayers GridPane::makePreviousLayers(const std::shared_ptr<const Transition> &transition) const
{
    return {.state = {transition, transition->getPreviousState()},
            .caption = transition->getCurrentTic()
                           ? tr("Before tic %L1").arg(transition->getTime().tic)
                           : tr("Before: cycle %1").arg(transition->getPreviousState()->getCycle()),
            .outlinedPositions = transition->listInputCells(m_selection.getPosition()),
            .selectedPosition = transition->getCurrentTic() ? transition->getCurrentTic()->position
                                                            : m_selection.getPosition(),
            .arrow = getActionArrow(*transition)};
}

} // namespace meadow
