#include "app/controllers/presentation_mode.h"

#include "app/action_registry.h"
#include "views/common/interface_scale.h"
#include "views/common/message_bar.h"
#include "views/common/projector_text.h"
#include "views/controls/playback_bar.h"
#include "views/grid/grid_pane.h"
#include "views/workbench/workbench.h"

#include <QAction>
#include <QDockWidget>
#include <QMainWindow>
#include <QMenuBar>
#include <QScreen>
#include <QShortcutEvent>
#include <QToolBar>

namespace meadow {

PresentationMode::PresentationMode(const ActionRegistry &actions, Workbench &workbench,
                                   InterfaceScale &scale, QMainWindow *window)
    : QObject(window)
    , m_workbench(workbench)
    , m_scale(scale)
    , m_window(window)
    , m_toggleAction(actions.getAction(ActionId::TogglePresentation))
    , m_exitAction(actions.getAction(ActionId::ExitPresentation))
    , m_chartAction(actions.getAction(ActionId::TogglePresentedChart))
    , m_animateAction(actions.getAction(ActionId::AnimateChanges))
    , m_bookmarkActions{actions.getAction(ActionId::NextBookmark),
                        actions.getAction(ActionId::PreviousBookmark)}
{
    m_toggleAction->setCheckable(true);
    m_exitAction->setEnabled(false);
    m_chartAction->setCheckable(true);
    m_chartAction->setEnabled(false);
    m_animateAction->setObjectName("animateChanges");
    m_animateAction->setCheckable(true);
    m_animateAction->setChecked(true);
    connect(m_chartAction, &QAction::triggered, this, &PresentationMode::setChartShown);
    connect(m_animateAction, &QAction::toggled, this, &PresentationMode::updateAnimation);
    connect(m_animateAction, &QAction::triggered, this, [this](bool isChecked) {
        m_workbench.getMessageBar().showInfo(isChecked
                                                 ? tr("Changes fade in when you present.")
                                                 : tr("Changes appear at once when you present."));
    });
    connect(m_toggleAction, &QAction::toggled, this, &PresentationMode::setPresenting);
    connect(m_exitAction, &QAction::triggered, m_toggleAction, &QAction::toggle);
    for (QAction *action : workbench.getPlaybackBar().getMenuActions())
        action->installEventFilter(this);
    window->installEventFilter(this);
}

void PresentationMode::setPresenting(bool isPresenting)
{
    // The shortcuts of a hidden menu bar work only if its actions are added to the window.
    for (QAction *menuAction : m_window->menuBar()->actions())
        m_window->addAction(menuAction);
    m_window->menuBar()->setVisible(!isPresenting);
    for (QToolBar *toolBar : m_window->findChildren<QToolBar *>(Qt::FindDirectChildrenOnly))
        toolBar->setVisible(!isPresenting);
    for (QDockWidget *dock : m_window->findChildren<QDockWidget *>(Qt::FindDirectChildrenOnly))
        dock->setVisible(dock->isVisible() && !isPresenting);
    m_exitAction->setEnabled(isPresenting);
    m_chartAction->setChecked(false);
    m_chartAction->setEnabled(isPresenting);
    setProjectorScreen(*m_window, isPresenting);
    updateAnimation();
    QAction *beforeAfterAction = m_workbench.getGridPane().getBeforeAfterAction();
    // A window manager exits full screen if the window must grow to a new minimum size.
    m_window->setMinimumSize(isPresenting ? QSize(1, 1) : QSize(0, 0));
    if (isPresenting) {
        m_wasBeforeAfterShown = beforeAfterAction->isChecked();
        beforeAfterAction->setChecked(true);
        m_previousScaleFactor = m_scale.getFactor();
        scaleToHeight(m_window->screen()->size().height());
        m_workbench.getMessageBar().showInfo(tr(
            "Page Down steps, C shows the chart, F6 goes cell by cell, F7 predicts, F8 lists the rules, and Esc leaves."));
    } else {
        beforeAfterAction->setChecked(m_wasBeforeAfterShown);
        m_scale.setFactor(m_previousScaleFactor);
        m_scale.setDefaultFactor(1);
        m_workbench.getMessageBar().hide();
    }
    m_workbench.setPresenting(isPresenting);
    m_window->setWindowState(m_window->windowState().setFlag(Qt::WindowFullScreen, isPresenting));
    m_workbench.setFocus();
}

void PresentationMode::setChartShown(bool isChartShown)
{
    m_workbench.setChartPresented(isChartShown);
    // Hides the second grid while the chart is shown, to free its width for the chart.
    m_workbench.getGridPane().getBeforeAfterAction()->setChecked(!isChartShown);
}

void PresentationMode::updateAnimation()
{
    m_workbench.getGridPane().setAnimated(m_toggleAction->isChecked()
                                          && m_animateAction->isChecked());
}

void PresentationMode::scaleToHeight(int height)
{
    const double factor =
        std::max(m_previousScaleFactor,
                 m_scale.computeFactor(convertToPointSize(computeMinTextSize(height), *m_window)));
    // If the default factor is unchanged, keeps the scale that the user selected while presenting.
    if (factor == m_scale.getDefaultFactor())
        return;
    m_scale.setDefaultFactor(factor);
    m_scale.resetFactor();
}

bool PresentationMode::eventFilter(QObject *watched, QEvent *event)
{
    if (watched == m_window) {
        if (event->type() == QEvent::Resize && m_toggleAction->isChecked())
            scaleToHeight(m_window->height());
        return false;
    }
    if (event->type() != QEvent::Shortcut || !m_toggleAction->isChecked())
        return false;
    const qsizetype directionIndex = QList<QKeySequence>{Qt::Key_PageDown, Qt::Key_PageUp}.indexOf(
        static_cast<QShortcutEvent *>(event)->key());
    QAction *navigationAction = m_bookmarkActions.value(directionIndex);
    if (!navigationAction || !navigationAction->isEnabled())
        return false;
    navigationAction->trigger();
    return true;
}

} // namespace meadow
