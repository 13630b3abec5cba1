#pragma once

#include "views/grid/cell_painter.h"
#include "views/grid/grid_layers.h"
#include "views/grid/grid_viewport.h"

#include <QSet>
#include <QVariantAnimation>
#include <QWidget>

class QHelpEvent;

namespace meadow {

/// Displays GridLayers. A click or an arrow key selects a cell, dragging pans, and the wheel zooms.
class GridView : public QWidget
{
    Q_OBJECT

public:
    static constexpr int fadeDurationMs = 800;

    explicit GridView(GridViewport &viewport, QWidget *parent = nullptr);

    const GridLayers &getLayers() const { return m_layers; }
    void setLayers(GridLayers layers);
    /// Shows the cells of `previousState` briefly, and fades to the cells of the current layers.
    /// The next setLayers() with a different state ends the fade.
    void fadeFromState(std::shared_ptr<const SimulationState> previousState);
    void setSymbolMode(bool isSymbolMode);

    /// If `brush` is set, the left mouse button and Enter paint cells. The other buttons still pan.
    void setBrush(std::optional<CellValue> brush);

    GridGeometry getGridGeometry() const;
    /// Returns text such as "(1,2): Fox, age 2".
    QString describeCell(Position position) const;
    /// Zooms around the selected cell if it is visible, and otherwise around the viewport center.
    void zoomByFactor(double factor);
    void ensureCellVisible(Position position);
    /// Zooms to about `cellSpan` cells per side, centered on `position`.
    void zoomToRegion(Position position, int cellSpan);

    QSize sizeHint() const override { return {560, 560}; }
    QSize minimumSizeHint() const override { return {120, 120}; }

signals:
    void cellSelected(meadow::Position position);
    /// Emitted once per drag, with the `positions` of the painted cells.
    void strokeFinished(const QList<meadow::Position> &positions);

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    QFont getRulerFont() const;
    int getCaptionHeight() const;
    void paintFadingState(QPainter &painter, const GridGeometry &geometry);
    void extendStroke(QPointF endPoint);
    void showToolTip(const QHelpEvent &event);

    GridViewport &m_viewport;
    GridLayers m_layers;
    CellPainter m_cellPainter;
    QVariantAnimation m_fadeAnimation{this}; ///< Animates the opacity of `m_fadingState`.
    std::shared_ptr<const SimulationState> m_fadingState;
    QPointF m_lastMousePosition;
    bool m_isPanning = false;
    std::optional<CellValue> m_brush;
    QList<Position> m_strokePositions;
    QSet<int> m_strokeIndices;
};

} // namespace meadow
