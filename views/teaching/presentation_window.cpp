#include "views/teaching/presentation_window.h"

#include "views/common/action_factory.h"
#include "views/common/flow_layout.h"
#include "views/common/message_bar.h"
#include "views/common/widget_factory.h"
#include "views/grid/grid_view.h"
#include "views/inspector/explanation_view.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace meadow {

PresentationWindow::PresentationWindow(QWidget *parent)
    : ProjectorWindow(parent)
    , m_viewport(new GridViewport(this))
    , m_titleLabel(makeHeadingLabel())
    , m_explanationView(new ExplanationView)
    , m_messageBar(new MessageBar)
    , m_headerLayout(new QHBoxLayout)
    , m_gridsLayout(new QHBoxLayout)
    , m_bodyLayout(new QHBoxLayout)
    , m_stageLayout(new QVBoxLayout)
    , m_explanationLayout(new QVBoxLayout)
    , m_controlsLayout(new FlowLayout)
{
    for (const char *name : {"oldGrid", "newGrid", "inPlaceGrid"}) {
        auto *gridView = new GridView(*m_viewport);
        gridView->setObjectName(name);
        gridView->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        m_gridsLayout->addWidget(gridView, 3);
        m_gridViews += gridView;
        connect(gridView, &GridView::cellSelected, this, &PresentationWindow::selectCell);
    }
    m_titleLabel->setObjectName("stageTitle");
    m_titleLabel->setWordWrap(true);
    m_explanationView->setFocusPolicy(Qt::TabFocus);
    m_explanationView->setFittedToSize(true);
    m_explanationView->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_stageLayout->addLayout(m_gridsLayout, 11);
    m_explanationLayout->addWidget(m_titleLabel);
    m_explanationLayout->addWidget(m_explanationView, 1);
    m_stageLayout->addLayout(m_explanationLayout);
    m_bodyLayout->addLayout(m_stageLayout, 11);
    auto *columnLayout = new QVBoxLayout(centralWidget());
    columnLayout->setSpacing(4);
    columnLayout->addWidget(m_messageBar);
    columnLayout->addLayout(m_headerLayout);
    columnLayout->addLayout(m_bodyLayout, 1);
    columnLayout->addLayout(m_controlsLayout);
    setFocusProxy(m_gridViews.at(1));
}

void PresentationWindow::setSymbolMode(bool isSymbolMode)
{
    for (GridView *gridView : std::as_const(m_gridViews))
        gridView->setSymbolMode(isSymbolMode);
    m_explanationView->setSymbolMode(isSymbolMode);
}

void PresentationWindow::setGridLayers(const QList<GridLayers> &layersList,
                                       std::optional<Position> focusPosition, int cellSpan)
{
    for (qsizetype index = 0; index < m_gridViews.size(); ++index) {
        m_gridViews.at(index)->setLayers(layersList.value(index));
        m_gridViews.at(index)->setVisible(index < layersList.size());
    }
    const int size = layersList.first().state->getSize();
    // Shows the entire grid unless zooming to `cellSpan` would enlarge the cells by more than 25%.
    const int regionCellSpan = focusPosition && size > cellSpan * 5 / 4 ? cellSpan : 0;
    if (regionCellSpan == 0)
        m_viewport->zoomToFit();
    else if (focusPosition && regionCellSpan != m_regionCellSpan)
        m_viewport->zoomToRegion(*focusPosition, regionCellSpan);
    m_regionCellSpan = regionCellSpan;
    // Pan only if a neighbor of `focusPosition` would be outside the viewport.
    for (const int offset : {-1, 1}) {
        if (regionCellSpan > 0 && focusPosition)
            m_gridViews.first()->ensureCellVisible(
                {std::clamp(focusPosition->row + offset, 0, size - 1),
                 std::clamp(focusPosition->column + offset, 0, size - 1)});
    }
}

void PresentationWindow::setExplanation(const QString &title,
                                        const QList<DecisionExplanation> &decisions,
                                        const QList<CellType> &cellTypes,
                                        const QList<DecisionExplanation> &completeDecisions)
{
    m_titleLabel->setText(title);
    m_explanationView->setDecisions(decisions, cellTypes, completeDecisions);
}

void PresentationWindow::setExplanationPlacement(Qt::Orientation orientation, int stretch)
{
    m_stageLayout->setDirection(orientation == Qt::Horizontal ? QBoxLayout::LeftToRight
                                                              : QBoxLayout::TopToBottom);
    m_stageLayout->setStretchFactor(m_explanationLayout, stretch);
}

void PresentationWindow::addSidePanel(QWidget *panel)
{
    panel->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_bodyLayout->addWidget(panel, 9);
}

QAction *PresentationWindow::addControl(const QString &text, const QList<QKeySequence> &shortcuts,
                                        const std::function<void()> &handler)
{
    QAction *action = makeConnectedAction(this, text, shortcuts, handler);
    addAction(action);
    m_controlsLayout->addWidget(makeRaisedButton(action));
    return action;
}

} // namespace meadow
