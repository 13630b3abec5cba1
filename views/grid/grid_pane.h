#pragma once

#include "model/session/baseline_run.h"
#include "model/session/cell_selection.h"
#include "views/grid/grid_view.h"

#include <QDeadlineTimer>

class QBoxLayout;
class QLabel;

namespace meadow {

class BrushToolBar;

/// Shows the player's current state as a grid: alone, beside the previous state, or beside the
/// baseline run.
class GridPane : public QWidget
{
    Q_OBJECT

public:
    GridPane(const PlaybackController &player, CellSelection &selection, BaselineRun &baseline,
             QWidget *parent = nullptr);

    QAction *getSymbolModeAction() const { return m_symbolModeAction; }
    QAction *getBeforeAfterAction() const { return m_beforeAfterAction; }
    /// If `isAnimated` is true, each new state fades in over the state before it.
    void setAnimated(bool isAnimated) { m_isAnimated = isAnimated; }
    /// Returns the checkable actions, whose state should be persisted.
    QList<QAction *> getOptionActions() const
    {
        return {m_symbolModeAction, m_highlightChangesAction, m_beforeAfterAction};
    }
    QList<QAction *> getZoomActions() const { return m_zoomActions; }

    /// Returns the displayed layers with the simulation time as caption and no selection.
    GridLayers makeExportLayers() const;
    QAction *getPaintAction() const { return m_paintAction; }
    QAction *getPinAction() const { return m_pinAction; }
    BrushToolBar &getBrushToolBar() const { return *m_brushToolBar; }

signals:
    void cellsPainted(const meadow::GridEdit &edit);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void createActions();
    void setUpPainting();
    void setUpBaseline();
    void updateViews();
    void animateTransition();
    /// Highlights the differing cells in both `currentLayers` and the returned layers of the
    /// baseline run.
    GridLayers
    compareWithBaseline(GridLayers &currentLayers,
                        const std::shared_ptr<const Transition> &baselineTransition) const;
    static QString formatTime(SimulationTime time);
    GridLayers makeCurrentLayers(const std::shared_ptr<const Transition> &transition) const;
    GridLayers makePreviousLayers(const std::shared_ptr<const Transition> &transition) const;

    const PlaybackController &m_player;
    CellSelection &m_selection;
    BaselineRun &m_baseline;
    GridViewport *m_viewport;
    GridView *m_secondaryView;
    GridView *m_currentView;
    QBoxLayout *m_viewsLayout = nullptr;
    QLabel *m_headingLabel;
    BrushToolBar *m_brushToolBar;
    QAction *m_paintAction = nullptr;
    QAction *m_pinAction = nullptr;
    QAction *m_symbolModeAction = nullptr;
    QAction *m_highlightChangesAction = nullptr;
    QAction *m_beforeAfterAction = nullptr;
    QList<QAction *> m_zoomActions;
    bool m_isAnimated = false;
    QDeadlineTimer m_fadeDeadline; ///< Expires one fade duration after the last transition.
};

} // namespace meadow
