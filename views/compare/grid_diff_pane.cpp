#include "views/compare/grid_diff_pane.h"

#include "model/analysis/inference/aligned_transcript.h"
#include "views/common/widget_factory.h"
#include "views/compare/mismatch_legend.h"

#include <QSplitter>

namespace meadow {

GridDiffPane::GridDiffPane(ComparisonSession &session, QWidget *parent)
    : QWidget(parent)
    , m_session(session)
    , m_viewport(new GridViewport(this))
    , m_referenceView(new GridView(*m_viewport))
    , m_studentView(new GridView(*m_viewport))
    , m_legend(new MismatchLegend(*m_studentView))
    , m_titleLabel(makeHeadingLabel())
    , m_explanationView(new ExplanationView)
{
    m_referenceView->setObjectName("referenceGrid");
    m_studentView->setObjectName("studentGrid");
    m_titleLabel->setObjectName("evidenceTitle");

    setFocusProxy(m_studentView);

    auto *gridPanel = new QWidget;
    auto *gridRowLayout = new QHBoxLayout;
    gridRowLayout->addWidget(m_referenceView);
    gridRowLayout->addWidget(m_studentView);
    auto *gridPanelLayout = new QVBoxLayout(gridPanel);
    gridPanelLayout->setContentsMargins(0, 0, 0, 4);
    gridPanelLayout->setSpacing(0);
    gridPanelLayout->addLayout(gridRowLayout, 1);
    gridPanelLayout->addWidget(m_legend);
    auto *explanationPanel = new QWidget;
    setUpPaneLayout(explanationPanel, m_titleLabel, m_explanationView);
    auto *splitter = new QSplitter(Qt::Vertical);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(gridPanel);
    splitter->addWidget(explanationPanel);
    splitter->setSizes({6400, 3600});
    auto *mainLayout = new QVBoxLayout(this);
    mainLayout->setContentsMargins({});
    mainLayout->addWidget(splitter);

    for (GridView *view : {m_referenceView, m_studentView})
        connect(view, &GridView::cellSelected, &session.getSelection(), &CellSelection::selectCell);
    connect(&session, &ComparisonSession::fileShown, this, &GridDiffPane::clearViews);
    connect(&session.getPlayer(), &PlaybackController::transitionChanged, this,
            &GridDiffPane::updateGrids);
    connect(&session.getBaseline(), &BaselineRun::transitionChanged, this,
            &GridDiffPane::updateGrids);
    connect(&session.getSelection(), &CellSelection::changed, this, &GridDiffPane::updateGrids);
    clearViews();
}

void GridDiffPane::clearViews()
{
    m_viewport->zoomToFit();
    for (GridView *view : {m_referenceView, m_studentView})
        view->setLayers({});
    m_legend->hide();
    m_titleLabel->clear();
    m_explanationView->setDecisions({}, {});
}

void GridDiffPane::updateGrids()
{
    const std::shared_ptr<const Transition> student = m_session.getPlayer().getTransition();
    const std::shared_ptr<const Transition> reference = m_session.getBaseline().getTransition();
    // Keeps the previous pair of grids until both players are at the same time.
    if (!m_session.getCurrentTranscript() || !m_session.getPlayer().isTransitionCurrent()
        || !reference || reference->getTime() != student->getTime())
        return;

    const std::shared_ptr<const RootErrorList> rootErrors = m_session.getRootErrors();
    // `rootErrors` is captured because it owns the elements of `gridErrors`.
    const auto getHighlight =
        [student, reference, rootErrors,
         gridErrors = rootErrors->getGridErrors(student->getTime().cycle)](Position position) {
            const SimulationState &state = student->getCurrentState();
            const bool isDifferent =
                state.getCell(position) != reference->getCurrentState().getCell(position);
            // No rule applies to an edge cell, so a difference there is never propagated.
            if (state.isEdge(position) ? isDifferent
                                       : RootErrorList::containsPosition(gridErrors, position))
                return GridLayers::Highlight::Mismatch;
            return isDifferent ? GridLayers::Highlight::PropagatedMismatch
                               : GridLayers::Highlight::None;
        };
    const int cycle = m_session.getCurrentTranscript()->getFirstCycle() + student->getTime().cycle;
    const Position selectedPosition = m_session.getSelection().getPosition();
    m_referenceView->setLayers({.state = reference->getSharedCurrentState(),
                                .caption = tr("Reference, cycle %1").arg(cycle),
                                .selectedPosition = selectedPosition});
    m_studentView->setLayers(
        {.state = student->getSharedCurrentState(),
         .caption = (m_session.isDiagnosedRunShown() ? tr("Diagnosed rules, cycle %1")
                                                     : tr("Your output, cycle %1"))
                        .arg(cycle),
         .getHighlight = getHighlight,
         .hasMismatchHighlights = true,
         .selectedPosition = selectedPosition});
    m_referenceView->show();
    m_studentView->ensureCellVisible(selectedPosition);
    m_legend->setVisible(m_session.getReport()->rootErrorCount > 0);
    updateExplanation(*student, *reference);
}

void GridDiffPane::updateExplanation(const Transition &student, const Transition &reference)
{
    const Position position = m_session.getSelection().getPosition();
    const RuleSet &rules = student.getRules();
    const auto getSymbol = [&](const CellAppearance &appearance) {
        return rules.getCellTypes().at(appearance.value.typeIndex).getSymbolString();
    };
    const QString positionText = student.getCurrentState().formatCellPosition(position);
    const QString actual = getSymbol(student.getCurrentState().getAppearance(position));

    // Explain a step from the student's previous grid, and the initial state from the reference
    // run.
    CellExplanation explanation =
        (student.getPreviousState() ? student : reference).explainRuleResult(position);
    const std::optional<NeighborhoodDiagram> diagram = explanation.decisions.value(0).diagram;
    const QString expected =
        getSymbol(diagram ? diagram->result : reference.getCurrentState().getAppearance(position));
    if (diagram) {
        NeighborhoodDiagram captionedDiagram = *diagram;
        captionedDiagram.caption =
            m_session.isDiagnosedRunShown() ? tr("Before") : tr("Yours before");
        captionedDiagram.resultCaption = tr("Should be");
        explanation.decisions.first().diagram = captionedDiagram;
    }
    if (actual != expected)
        m_titleLabel->setText(
            (m_session.isDiagnosedRunShown()
                 ? tr("Root error at %1: the diagnosed rules give \"%2\", and the reference gives \"%3\"")
                 : tr("Root error at %1: you have \"%2\", and the rules give \"%3\""))
                .arg(positionText, actual, expected));
    else if (actual != getSymbol(reference.getCurrentState().getAppearance(position)))
        m_titleLabel->setText(
            tr("%1 differs only because of earlier errors: this step is right").arg(positionText));
    else
        m_titleLabel->setText(tr("%1 is right").arg(positionText));
    m_explanationView->setDecisions(explanation.decisions, rules.getCellTypes());
}

void GridDiffPane::showTicExample(const TicExample &example)
{
    GridLayers layers{.state = example.config.makeInitialState(),
                      .caption = tr("Your creature and its four neighbours"),
                      .selectedPosition = example.position};
    for (const Direction direction : allDirections) {
        if (const Position neighbor = example.position + getDirectionOffset(direction);
            neighbor.isInside(layers.state->getSize()))
            layers.outlinedPositions += neighbor;
    }
    // A trace does not record the neighbors' energy.
    layers.isAttributeLimitedToSelection = true;
    if (example.target)
        layers.arrow = {example.position, *example.target};
    m_referenceView->hide();
    m_studentView->setLayers(layers);
    m_studentView->zoomToRegion(example.position, 5);
    m_titleLabel->setText(example.title);
    m_explanationView->setDecisions({example.explanation}, example.config.rules->getCellTypes());
}

} // namespace meadow
