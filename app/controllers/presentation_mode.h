#pragma once

#include <QObject>

class QAction;
class QMainWindow;

namespace meadow {

class ActionRegistry;
class InterfaceScale;
class Workbench;

/// Shows the grids before and after a step, with the explanation or the chart, in full screen and
/// at an interface scale that follows the window's height.
class PresentationMode : public QObject
{
    Q_OBJECT

public:
    PresentationMode(const ActionRegistry &actions, Workbench &workbench, InterfaceScale &scale,
                     QMainWindow *window);

protected:
    /// While presenting, redirects Page Down and Page Up to bookmark navigation if that action is
    /// enabled, and updates the scale when the window is resized.
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void setPresenting(bool isPresenting);
    void setChartShown(bool isChartShown);
    void updateAnimation();
    void scaleToHeight(int height);

    Workbench &m_workbench;
    InterfaceScale &m_scale;
    QMainWindow *m_window;
    QAction *m_toggleAction;
    QAction *m_exitAction;
    QAction *m_chartAction;
    QAction *m_animateAction;
    QList<QAction *>
        m_bookmarkActions; ///< The actions that Page Down and Page Up trigger in presentation mode.
    double m_previousScaleFactor = 1;
    bool m_wasBeforeAfterShown = false;
};

} // namespace meadow
