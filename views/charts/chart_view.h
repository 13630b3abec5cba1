#pragma once

#include "model/core/cell_type.h"

#include <QPen>
#include <QWidget>

#include <optional>

namespace meadow {

class ChartCanvas;

/// A line chart with a marker. Encapsulates all use of Qt Charts, so that the library can be
/// replaced.
class ChartView : public QWidget
{
    Q_OBJECT

public:
    struct Line
    {
        Rgb color = 0;
        int dashPatternIndex = 0; ///< Distinguishes lines by dash pattern as well as by color.
        QList<QPointF> points;
        bool isFaded = false;
        QPolygonF band; ///< Area shaded in the line's color.
    };

    struct Axis
    {
        QString title;
        double minimum = 0;
        double maximum = 1;
        bool hasIntegerTicks = true;
    };

    explicit ChartView(QWidget *parent = nullptr);

    static QPen makePen(Rgb color, int dashPatternIndex, const QPalette &palette);

    /// Each of `lines` should have at most a few points per pixel of getPlotWidth().
    void setData(const QList<Line> &lines, const Axis &x, const Axis &y);
    const QList<Line> &getLines() const { return m_lines; }
    /// Draws a vertical line at `x` and a dot at each of `points`.
    void setMarker(std::optional<double> x, const QList<QPointF> &points);

    std::pair<Axis, Axis> getAxes() const { return {m_x, m_y}; }
    /// Lays out the chart for the current size immediately, without waiting for the event loop.
    void finishLayout();
    int getPlotWidth() const;
    QPointF mapToWidget(QPointF value) const;

    QSize sizeHint() const override { return {360, 170}; }

signals:
    /// Emitted when the left mouse button is pressed or dragged at the data coordinates `value`.
    void pointDragged(QPointF value);
    void pointClicked(QPointF value);
    /// Emitted on resize; the data should be downsampled again for the new width.
    void resized();

protected:
    void changeEvent(QEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;

private:
    void redrawChart();
    QPointF mapToValue(const QMouseEvent &event) const;

    ChartCanvas *m_canvas;
    QList<Line> m_lines;
    Axis m_x;
    Axis m_y;
};

} // namespace meadow
