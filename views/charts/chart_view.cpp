#include "views/charts/chart_view.h"

#include "model/core/string_utils.h"
#include "views/common/dash_pattern.h"
#include "views/common/projector_text.h"
#include "views/common/theme_colors.h"
#include "views/common/tick_interval.h"

#include <QChartView>
#include <QGraphicsLayout>
#include <QLineSeries>
#include <QMouseEvent>
#include <QVBoxLayout>
#include <QValueAxis>

#include <array>
#include <cmath>

namespace meadow {

/// Draws the marker in the foreground, so that moving it does not modify the series.
class ChartCanvas final : public QChartView
{
public:
    ChartCanvas()
        : xAxis(new QValueAxis(this))
        , yAxis(new QValueAxis(this))
    {
        setRenderHint(QPainter::Antialiasing);
        setAttribute(Qt::WA_TransparentForMouseEvents);
        setFocusPolicy(Qt::NoFocus);
        setFrameShape(QFrame::NoFrame);
        chart()->legend()->hide();
        chart()->setBackgroundRoundness(0);
        chart()->setMargins({2, 4, 8, 0});
        chart()->layout()->setContentsMargins(0, 0, 0, 0);
        chart()->addAxis(xAxis, Qt::AlignBottom);
        chart()->addAxis(yAxis, Qt::AlignLeft);
    }

    /// Returns the transform from data coordinates to scene coordinates.
    QTransform computePlotTransform() const
    {
        const QRectF plotArea = chart()->plotArea();
        QTransform transform = QTransform::fromTranslate(plotArea.left(), plotArea.bottom());
        transform.scale(plotArea.width() / (xAxis->max() - xAxis->min()),
                        -plotArea.height() / (yAxis->max() - yAxis->min()));
        return transform.translate(-xAxis->min(), -yAxis->min());
    }

    QValueAxis *xAxis;
    QValueAxis *yAxis;
    std::optional<double> markerX;
    QList<QPointF> markerPoints;
    QList<std::pair<QPolygonF, QColor>> bands;

protected:
    void drawForeground(QPainter *painter, const QRectF & /*exposed*/) override
    {
        const ThemeColors colors(palette());
        const QTransform transform = computePlotTransform();
        painter->setPen(Qt::NoPen);
        for (const auto &[band, color] : std::as_const(bands)) {
            painter->setBrush(QColor(color.red(), color.green(), color.blue(), 46));
            painter->drawPolygon(transform.map(band));
        }
        painter->setPen(QPen(colors.text, 1.5));
        if (markerX)
            painter->drawLine(
                transform.map(QLineF(*markerX, yAxis->min(), *markerX, yAxis->max())));
        painter->setBrush(colors.background);
        for (const QPointF &point : std::as_const(markerPoints))
            painter->drawEllipse(transform.map(point), 3.5, 3.5);
    }
};

namespace {

void applyAxis(QValueAxis &valueAxis, const ChartView::Axis &axis, double maxTickCount,
               const QWidget &view)
{
    const ThemeColors colors(view.palette());
    const double maximum = axis.maximum > axis.minimum ? axis.maximum : axis.minimum + 1;
    const double tickInterval = computeTickInterval(std::max(
        (maximum - axis.minimum) / std::max(maxTickCount, 1.0), axis.hasIntegerTicks ? 1 : 1e-6));
    // Sets the larger interval before changing the range: a small interval with a large range would
    // temporarily create millions of ticks.
    valueAxis.setTickType(QValueAxis::TicksDynamic);
    valueAxis.setTickInterval(std::max(tickInterval, valueAxis.tickInterval()));
    valueAxis.setRange(axis.minimum, maximum);
    valueAxis.setTickInterval(tickInterval);
    valueAxis.setLabelFormat(tickInterval >= 1 ? u"%.0f"_s : u"%g"_s);
    valueAxis.setTruncateLabels(false);
    valueAxis.setTitleText(axis.title.toHtmlEscaped());
    valueAxis.setTitleFont(view.font());
    valueAxis.setLabelsFont(view.font());
    valueAxis.setTitleBrush(colors.secondaryText);
    valueAxis.setLabelsColor(colors.secondaryText);
    valueAxis.setGridLineColor(colors.edgeFill);
    valueAxis.setLinePenColor(colors.gridLine);
}

} // namespace

ChartView::ChartView(QWidget *parent)
    : QWidget(parent)
    , m_canvas(new ChartCanvas)
{
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_canvas);
    setCursor(Qt::PointingHandCursor);
    setMinimumSize(160, 80);
}

QPen ChartView::makePen(Rgb color, int dashPatternIndex, const QPalette &palette)
{
    QPen pen(ThemeColors(palette).ensureContrast(color), 2, Qt::SolidLine, Qt::FlatCap,
             Qt::BevelJoin);
    if (const QList<qreal> dashPattern = getDashPattern(dashPatternIndex); !dashPattern.isEmpty())
        pen.setDashPattern(dashPattern);
    return pen;
}

void ChartView::setData(const QList<Line> &lines, const Axis &x, const Axis &y)
{
    m_lines = lines;
    m_x = x;
    m_y = y;
    redrawChart();
}

void ChartView::redrawChart()
{
    QChart *chart = m_canvas->chart();
    chart->setBackgroundBrush(ThemeColors(palette()).background);
    const int digitWidth = fontMetrics().horizontalAdvance(u'0');
    applyAxis(*m_canvas->xAxis, m_x, width() / ((std::log10(m_x.maximum + 1) + 7) * digitWidth),
              *this);
    applyAxis(*m_canvas->yAxis, m_y, height() / (fontMetrics().height() * 2.6), *this);

    while (chart->series().size() > m_lines.size())
        delete chart->series().constLast();
    while (chart->series().size() < m_lines.size()) {
        auto *series = new QLineSeries(chart);
        chart->addSeries(series);
        series->attachAxis(m_canvas->xAxis);
        series->attachAxis(m_canvas->yAxis);
    }
    m_canvas->bands.clear();
    m_canvas->viewport()->update();
    for (qsizetype index = 0; index < m_lines.size(); ++index) {
        const Line &line = m_lines.at(index);
        auto *series = qobject_cast<QLineSeries *>(chart->series().at(index));
        QPen pen = makePen(line.color, line.dashPatternIndex, palette());
        pen.setWidthF(std::max(pen.widthF(), getMinTextSize(*this) / 5.0));
        // Use a 1-pixel pen for more than 420 points: Qt strokes a long, jagged path hundreds of
        // times more slowly with a wide pen.
        if (line.points.size() > 420) {
            pen.setWidth(1);
            pen.setCosmetic(true);
        }
        if (line.isFaded)
            pen.setColor(blendColors(pen.color(), ThemeColors(palette()).background, 0.6));
        m_canvas->bands += {line.band, pen.color()};
        series->setPen(pen);
        series->replace(line.points);
    }
}

void ChartView::setMarker(std::optional<double> x, const QList<QPointF> &points)
{
    m_canvas->markerX = x;
    m_canvas->markerPoints = points;
    m_canvas->viewport()->update();
}

void ChartView::finishLayout()
{
    redrawChart();
    QGraphicsLayout *layout = m_canvas->chart()->layout();
    layout->invalidate();
    layout->activate();
}

int ChartView::getPlotWidth() const
{
    return std::max(1, width());
}

QPointF ChartView::mapToWidget(QPointF value) const
{
    return m_canvas->mapFromScene(m_canvas->computePlotTransform().map(value));
}

void ChartView::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange)
        redrawChart();
}

void ChartView::resizeEvent(QResizeEvent * /*event*/)
{
    emit resized();
}

void ChartView::mousePressEvent(QMouseEvent *event)
{
    mouseMoveEvent(event);
}

void ChartView::mouseMoveEvent(QMouseEvent *event)
{
    if (event->buttons().testFlag(Qt::LeftButton))
        emit pointDragged(mapToValue(*event));
}

void ChartView::mouseReleaseEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton)
        emit pointClicked(mapToValue(*event));
}

QPointF ChartView::mapToValue(const QMouseEvent &event) const
{
    return m_canvas->computePlotTransform().inverted().map(
        m_canvas->mapToScene(event.position().toPoint()));
}

} // namespace meadow
