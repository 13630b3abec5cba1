#include "views/charts/heat_map_view.h"

#include "views/common/text_utils.h"
#include "views/common/theme_colors.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include <array>

namespace meadow {

namespace {

constexpr int heatMapGapPx = 6;
constexpr int colorScaleWidthPx = 12;

int measureWidestLabel(const QFontMetrics &metrics, const QStringList &labels)
{
    int maxWidth = 0;
    for (const QString &label : labels)
        maxWidth = std::max(maxWidth, metrics.horizontalAdvance(label));
    return maxWidth;
}

/// Returns the smallest n for which every n-th of `labelCount` labels of `labelExtentPx` fits into
/// `axisExtentPx`.
int computeLabelStride(int labelCount, int labelExtentPx, int axisExtentPx)
{
    return 1 + (labelCount * labelExtentPx - 1) / std::max(1, axisExtentPx);
}

} // namespace

HeatMapView::HeatMapView(QWidget *parent)
    : QWidget(parent)
{
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::PointingHandCursor);
    setMinimumSize(220, 110);
}

void HeatMapView::setData(Data heatMapData)
{
    m_data = std::move(heatMapData);
    m_selectedCell.reset();
    update();
}

void HeatMapView::setSelectedCell(QPoint cell)
{
    m_selectedCell = cell;
    setAccessibleDescription(describeCell(cell));
    update();
}

QSize HeatMapView::getMatrixSize() const
{
    return {static_cast<int>(m_data.xAxis.labels.size()),
            static_cast<int>(m_data.yAxis.labels.size())};
}

QRect HeatMapView::computePlotRect() const
{
    const QFontMetrics metrics = fontMetrics();
    return rect().adjusted(
        metrics.height() + measureWidestLabel(metrics, m_data.yAxis.labels) + 3 * heatMapGapPx,
        metrics.height() / 2 + heatMapGapPx / 2,
        -(colorScaleWidthPx + metrics.horizontalAdvance(formatPercent(1)) + 5 * heatMapGapPx),
        -2 * (metrics.height() + heatMapGapPx));
}

QRect HeatMapView::computeCellRect(const QRect &plotRect, QSize matrixSize, QPoint cell)
{
    const auto computeCorner = [&](int column, int rowFromTop) {
        return plotRect.topLeft()
               + QPoint(column * plotRect.width() / matrixSize.width(),
                        rowFromTop * plotRect.height() / matrixSize.height());
    };
    const int rowFromTop = matrixSize.height() - 1 - cell.y();
    return {computeCorner(cell.x(), rowFromTop),
            computeCorner(cell.x() + 1, rowFromTop + 1) - QPoint(1, 1)};
}

QRect HeatMapView::getCellRect(QPoint cell) const
{
    return computeCellRect(computePlotRect(), getMatrixSize(), cell);
}

std::optional<QPoint> HeatMapView::findCell(QPoint position) const
{
    const QRect plotRect = computePlotRect();
    if (m_data.fractions.isEmpty() || !plotRect.isValid() || !plotRect.contains(position))
        return std::nullopt;
    return QPoint((position.x() - plotRect.left()) * getMatrixSize().width() / plotRect.width(),
                  (plotRect.bottom() - position.y()) * getMatrixSize().height()
                      / plotRect.height());
}

QColor HeatMapView::computeCellColor(double fraction) const
{
    // Contrast with the background increases monotonically, so the color scale is also legible in
    // grayscale.
    using Ramp = std::array<QRgb, 3>;
    const Ramp ramp = ThemeColors(palette()).isDark ? Ramp{0x33303A, 0xB5443C, 0xFFD9A0}
                                                    : Ramp{0xFFF4E0, 0xF08A4B, 0x7A1020};
    return fraction < 0.5 ? blendColors(ramp[0], ramp[1], 2 * fraction)
                          : blendColors(ramp[1], ramp[2], 2 * fraction - 1);
}

QString HeatMapView::formatPercent(double fraction)
{
    // A fraction strictly between 0 and 1 must not round to 0% or 100%.
    const int percent = qRound(100 * fraction);
    return tr("%L1%").arg(fraction > 0 && fraction < 1 ? std::clamp(percent, 1, 99) : percent);
}

QString HeatMapView::describeCell(QPoint cell) const
{
    //: Describes a heat map cell. %1 is its percentage, %2 and %4 are the axis titles, and %3 and
    //: %5 are the axis values.
    return tr("%1, where %2 is %3 and %4 is %5")
        .arg(formatPercent(m_data.getFraction(cell)), m_data.xAxis.title,
             m_data.xAxis.labels.at(cell.x()), m_data.yAxis.title,
             m_data.yAxis.labels.at(cell.y()));
}

bool HeatMapView::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto *helpEvent = static_cast<QHelpEvent *>(event);
    const std::optional<QPoint> cell = findCell(helpEvent->pos());
    QToolTip::showText(helpEvent->globalPos(),
                       cell ? escapeToolTip(describeCell(*cell)) : QString(), this);
    return true;
}

void HeatMapView::paintEvent(QPaintEvent * /*event*/)
{
    const QRect plotRect = computePlotRect();
    if (m_data.fractions.isEmpty() || !plotRect.isValid())
        return;
    QPainter painter(this);
    paintCells(painter, plotRect);
    paintAxes(painter, plotRect);
    paintColorScale(painter, plotRect);
    if (!m_selectedCell)
        return;
    // The inner frame separates the outer frame from a cell of a similar color.
    const ThemeColors colors(palette());
    const QRectF cellRect = getCellRect(*m_selectedCell);
    painter.setPen(QPen(colors.background, 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.drawRect(cellRect.adjusted(1, 1, -1, -1));
    painter.setPen(QPen(hasFocus() ? colors.accent : colors.text, 2, Qt::SolidLine, Qt::SquareCap,
                        Qt::MiterJoin));
    painter.drawRect(cellRect.adjusted(-1, -1, 1, 1));
}

void HeatMapView::paintCells(QPainter &painter, const QRect &plotRect) const
{
    const QSize matrixSize = getMatrixSize();
    const QSize cellSize(plotRect.width() / matrixSize.width(),
                         plotRect.height() / matrixSize.height());
    const bool doesTextFit =
        cellSize.width() > fontMetrics().horizontalAdvance(formatPercent(1)) + 2
        && cellSize.height() >= fontMetrics().height();
    const int gapPx = std::min(cellSize.width(), cellSize.height()) > heatMapGapPx ? 1 : 0;
    for (int column = 0; column < matrixSize.width(); ++column) {
        for (int row = 0; row < matrixSize.height(); ++row) {
            const double fraction = m_data.getFraction({column, row});
            const QColor color = computeCellColor(fraction);
            const QRect cellRect =
                computeCellRect(plotRect, matrixSize, {column, row}).adjusted(0, 0, -gapPx, -gapPx);
            painter.fillRect(cellRect, color);
            painter.setPen(qGray(color.rgb()) < 135 ? Qt::white : Qt::black);
            if (doesTextFit)
                painter.drawText(cellRect, Qt::AlignCenter, formatPercent(fraction));
        }
    }
}

void HeatMapView::paintAxes(QPainter &painter, const QRect &plotRect) const
{
    const QFontMetrics metrics = fontMetrics();
    const QSize matrixSize = getMatrixSize();
    const int lineHeight = metrics.height();
    painter.setPen(ThemeColors(palette()).secondaryText);

    const int xStride = computeLabelStride(
        matrixSize.width(), measureWidestLabel(metrics, m_data.xAxis.labels) + 2 * heatMapGapPx,
        plotRect.width());
    for (int column = 0; column < matrixSize.width(); column += xStride) {
        QRect labelRect = computeCellRect(plotRect, matrixSize, {column, 0});
        labelRect.moveTop(plotRect.bottom() + heatMapGapPx / 2);
        painter.drawText(labelRect, Qt::AlignHCenter | Qt::TextDontClip,
                         m_data.xAxis.labels.at(column));
    }
    const int yStride = computeLabelStride(matrixSize.height(), lineHeight, plotRect.height());
    for (int row = 0; row < matrixSize.height(); row += yStride) {
        QRect labelRect = computeCellRect(plotRect, matrixSize, {0, row});
        labelRect.moveRight(plotRect.left() - heatMapGapPx);
        painter.drawText(labelRect, Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip,
                         m_data.yAxis.labels.at(row));
    }

    painter.drawText(QRect(plotRect.left(), plotRect.bottom() + lineHeight + heatMapGapPx,
                           plotRect.width(), lineHeight),
                     Qt::AlignCenter,
                     metrics.elidedText(m_data.xAxis.title, Qt::ElideMiddle, plotRect.width()));
    painter.save();
    painter.rotate(-90);
    const int yTitleWidth = 2 * plotRect.center().y();
    painter.drawText(QRect(-yTitleWidth, heatMapGapPx, yTitleWidth, lineHeight), Qt::AlignCenter,
                     metrics.elidedText(m_data.yAxis.title, Qt::ElideMiddle, yTitleWidth));
    painter.restore();
}

void HeatMapView::paintColorScale(QPainter &painter, const QRect &plotRect) const
{
    const QRect scaleRect(plotRect.right() + 2 * heatMapGapPx, plotRect.top(), colorScaleWidthPx,
                          plotRect.height() - 1);
    QLinearGradient gradient(scaleRect.bottomLeft(), scaleRect.topLeft());
    painter.setPen(ThemeColors(palette()).secondaryText);
    for (const double fraction : {0.0, 0.5, 1.0}) {
        gradient.setColorAt(fraction, computeCellColor(fraction));
        const int y = scaleRect.bottom() - qRound(fraction * scaleRect.height());
        painter.drawText(QRect(scaleRect.right() + heatMapGapPx, y, 1, 1),
                         Qt::AlignVCenter | Qt::TextDontClip, formatPercent(fraction));
    }
    painter.fillRect(scaleRect, gradient);
}

void HeatMapView::mousePressEvent(QMouseEvent *event)
{
    mouseMoveEvent(event);
}

void HeatMapView::mouseMoveEvent(QMouseEvent *event)
{
    if (const std::optional<QPoint> cell = findCell(event->pos());
        cell && event->buttons().testFlag(Qt::LeftButton))
        emit cellRequested(*cell);
}

void HeatMapView::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    const QPoint step((key == Qt::Key_Right ? 1 : 0) - (key == Qt::Key_Left ? 1 : 0),
                      (key == Qt::Key_Up ? 1 : 0) - (key == Qt::Key_Down ? 1 : 0));
    if (step.isNull() || !m_selectedCell)
        QWidget::keyPressEvent(event);
    else if (QRect({}, getMatrixSize()).contains(*m_selectedCell + step))
        emit cellRequested(*m_selectedCell + step);
}

} // namespace meadow
