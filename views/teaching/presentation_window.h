#pragma once

#include "views/grid/grid_layers.h"
#include "views/teaching/projector_window.h"

class QBoxLayout;
class QLabel;

namespace meadow {

class ExplanationView;
class GridViewport;
class GridView;
class MessageBar;

/// A projector window with a row of grids, an explanation, and a row of controls.
class PresentationWindow : public ProjectorWindow
{
    Q_OBJECT

public:
    void setSymbolMode(bool isSymbolMode) override;

protected:
    explicit PresentationWindow(QWidget *parent);

    /// Shows up to three grids. A large grid is zoomed to `cellSpan` cells around `focusPosition`.
    void setGridLayers(const QList<GridLayers> &layersList, std::optional<Position> focusPosition,
                       int cellSpan = 8);
    /// Shows `title` and `decisions` in the explanation. See ExplanationView::setDecisions() for
    /// `completeDecisions`.
    void setExplanation(const QString &title, const QList<DecisionExplanation> &decisions,
                        const QList<CellType> &cellTypes,
                        const QList<DecisionExplanation> &completeDecisions = {});
    /// Places the explanation beside the grids (Qt::Horizontal) or below them (Qt::Vertical).
    /// `stretch` is the explanation's stretch factor; the grids have a stretch factor of 11.
    void setExplanationPlacement(Qt::Orientation orientation, int stretch);
    /// Adds `panel` to the right of the grids and the explanation.
    void addSidePanel(QWidget *panel);
    /// Adds an action and a button for it to the controls row. The button's tool tip shows the
    /// shortcut.
    QAction *addControl(const QString &text, const QList<QKeySequence> &shortcuts,
                        const std::function<void()> &handler);
    virtual void selectCell(Position position) = 0;

    QBoxLayout &getHeaderLayout() const { return *m_headerLayout; }
    QLayout &getControlsLayout() const { return *m_controlsLayout; }
    MessageBar &getMessageBar() const { return *m_messageBar; }

private:
    GridViewport *m_viewport;
    QList<GridView *> m_gridViews;
    QLabel *m_titleLabel;
    ExplanationView *m_explanationView;
    MessageBar *m_messageBar;
    QBoxLayout *m_headerLayout;
    QBoxLayout *m_gridsLayout;
    QBoxLayout *m_bodyLayout;
    QBoxLayout *m_stageLayout;
    QBoxLayout *m_explanationLayout;
    QLayout *m_controlsLayout;
    int m_regionCellSpan =
        0; ///< The side of the zoomed region in cells; 0 if the entire grid is shown.
};

} // namespace meadow
