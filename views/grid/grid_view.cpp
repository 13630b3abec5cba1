#include "views/grid/grid_view.h"

#include "views/common/projector_text.h"
#include "views/common/text_utils.h"
#include "views/grid/accessible_grid.h"
#include "views/grid/grid_painter.h"

#include <QApplication>
#include <QMouseEvent>
#include <QToolTip>

namespace meadow {

GridView::GridView(GridViewport &viewport, QWidget *parent)
    : QWidget(parent)
    , m_viewport(viewport)
    , m_cellPainter(palette())
{
    installGridAccessibility();
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(tr("Grid"));
    connect(&viewport, &GridViewport::viewportChanged, this, qOverload<>(&QWidget::update));
    m_fadeAnimation.setDuration(fadeDurationMs);
    m_fadeAnimation.setKeyValues({{0, 1.0}, {0.35, 1.0}, {1, 0.0}});
    connect(&m_fadeAnimation, &QVariantAnimation::valueChanged, this,
            qOverload<>(&QWidget::update));
    // Uses finished(), because a running animation also emits stateChanged() while this view is
    // being destroyed.
    connect(&m_fadeAnimation, &QVariantAnimation::finished, this,
            [this] { m_fadingState.reset(); });
}

void GridView::setLayers(GridLayers layers)
{
    const auto getGridSize = [](const GridLayers &gridLayers) {
        return gridLayers.state ? gridLayers.state->getSize() : 0;
    };
    const bool hasSizeChanged = getGridSize(layers) != getGridSize(m_layers);
    if (layers.state != m_layers.state) {
        m_fadeAnimation.stop();
        m_fadingState.reset();
    }
    m_layers = std::move(layers);
    notifySelectionChanged(*this, hasSizeChanged);
    update();
}

void GridView::fadeFromState(std::shared_ptr<const SimulationState> previousState)
{
    m_fadeAnimation.stop();
    m_fadingState = std::move(previousState);
    m_fadeAnimation.start();
    update();
}

QString GridView::describeCell(Position position) const
{
    const SimulationState *state = m_layers.getSourceState(position);
    QString content = state ? state->getRules().describeCell(state->getAppearance(position))
                            : tr("Not known yet");
    if (m_layers.state->isEdge(position))
        content = tr("Edge, always empty");
    //: A cell's coordinates and content: "(1,2): Fox, age 2".
    return tr("%1: %2").arg(m_layers.state->formatCellPosition(position), content);
}

void GridView::setSymbolMode(bool isSymbolMode)
{
    m_cellPainter.setSymbolMode(isSymbolMode);
    update();
}

void GridView::setBrush(std::optional<CellValue> brush)
{
    m_brush = brush;
    setCursor(brush ? Qt::CrossCursor : Qt::ArrowCursor);
}

void GridView::extendStroke(QPointF endPoint)
{
    // Interpolate between mouse events, because fast movement skips cells.
    const GridGeometry geometry = getGridGeometry();
    const QLineF segment(std::exchange(m_lastMousePosition, endPoint), endPoint);
    const int stepCount = 1 + static_cast<int>(2 * segment.length() / geometry.cellSize);
    for (int step = 0; step <= stepCount; ++step) {
        const std::optional<Position> position =
            geometry.findPosition(segment.pointAt(static_cast<double>(step) / stepCount));
        if (position && !m_layers.state->isEdge(*position)
            && !m_strokeIndices.contains(position->toIndex(geometry.size))) {
            m_strokeIndices += position->toIndex(geometry.size);
            m_strokePositions += *position;
        }
    }
    update();
}

QFont GridView::getRulerFont() const
{
    // Scale the ruler font with the cell size, for legibility on a projector.
    const int cellSize = std::min(width(), height()) / m_layers.state->getSize();
    QFont rulerFont = font();
    rulerFont.setPointSizeF(rulerFont.pointSizeF() * std::clamp(cellSize / 50.0, 1.0, 1.5));
    return rulerFont;
}

int GridView::getCaptionHeight() const
{
    return m_layers.caption.isEmpty() ? 0 : fontMetrics().height() + 6;
}

GridGeometry GridView::getGridGeometry() const
{
    if (!m_layers.state)
        return {};
    const int size = m_layers.state->getSize();
    const QMarginsF rulerMargins = GridPainter::computeRulerMargins(
        getRulerFont(), size, m_layers.state->getRules().getCoordinateSystem());
    return m_viewport.computeGeometry(
        QRectF(rect()).adjusted(0, getCaptionHeight(), 0, 0) - rulerMargins, size);
}

void GridView::zoomByFactor(double factor)
{
    const GridGeometry geometry = getGridGeometry();
    const QPointF selectedCenter =
        geometry.getCellRect(m_layers.selectedPosition.value_or(Position())).center();
    m_viewport.zoomAtPoint(geometry, factor,
                           geometry.viewportRect.contains(selectedCenter)
                               ? selectedCenter
                               : geometry.viewportRect.center());
}

void GridView::ensureCellVisible(Position position)
{
    m_viewport.ensureCellVisible(getGridGeometry(), position);
}

void GridView::zoomToRegion(Position position, int cellSpan)
{
    m_viewport.zoomToRegion(position, cellSpan);
}

bool GridView::event(QEvent *event)
{
    if (event->type() == QEvent::ToolTip) {
        showToolTip(*static_cast<QHelpEvent *>(event));
        return true;
    }
    if (event->type() == QEvent::PaletteChange)
        m_cellPainter.setPalette(palette());
    return QWidget::event(event);
}

void GridView::showToolTip(const QHelpEvent &event)
{
    const GridGeometry geometry = getGridGeometry();
    const std::optional<Position> position = geometry.findPosition(event.pos());
    if (!position) {
        QToolTip::hideText();
        return;
    }
    QString toolTipText = describeCell(*position);
    if (const QString detailText =
            m_layers.getToolTipText ? m_layers.getToolTipText(*position) : QString();
        !detailText.isEmpty())
        toolTipText += u'\n' + detailText;
    QToolTip::showText(event.globalPos(), escapeToolTip(toolTipText), this,
                       geometry.getCellRect(*position).toAlignedRect());
}

void GridView::paintEvent(QPaintEvent * /*event*/)
{
    if (!m_layers.state)
        return;
    QPainter painter(this);
    const GridGeometry geometry = getGridGeometry();
    if (!m_layers.caption.isEmpty()) {
        const QRectF visibleRect = geometry.getVisibleRect();
        const QRectF captionRect(visibleRect.left(),
                                 visibleRect.top() - geometry.viewportRect.top(),
                                 visibleRect.width(), getCaptionHeight());
        QFont boldFont = font();
        boldFont.setBold(true);
        painter.setFont(boldFont);
        painter.drawText(captionRect, Qt::AlignCenter,
                         QFontMetricsF(boldFont).elidedText(m_layers.caption, Qt::ElideRight,
                                                            captionRect.width()));
    }
    painter.setFont(getRulerFont());
    m_cellPainter.setMinTextSize(getMinTextSize(*this));
    GridPainter gridPainter(painter, m_cellPainter, m_layers, geometry);
    gridPainter.paintGrid();
    if (m_fadingState)
        paintFadingState(painter, geometry);
    if (m_brush)
        gridPainter.paintStroke(m_strokePositions, *m_brush);
}

void GridView::paintFadingState(QPainter &painter, const GridGeometry &geometry)
{
    // Uses a buffer, because the painter's opacity would apply to each drawing operation
    // separately.
    QPixmap buffer(size() * devicePixelRatio());
    buffer.setDevicePixelRatio(devicePixelRatio());
    buffer.fill(Qt::transparent);
    QPainter bufferPainter(&buffer);
    bufferPainter.setFont(painter.font());
    const GridLayers fadingLayers{.state = m_fadingState,
                                  .outlinedPositions = m_layers.outlinedPositions,
                                  .selectedPosition = m_layers.selectedPosition};
    GridPainter(bufferPainter, m_cellPainter, fadingLayers, geometry).paintGrid();
    bufferPainter.end();
    painter.save();
    painter.setClipRect(geometry.getVisibleRect());
    painter.setOpacity(m_fadeAnimation.currentValue().toDouble());
    painter.drawPixmap(0, 0, buffer);
    painter.restore();
}

void GridView::mousePressEvent(QMouseEvent *event)
{
    m_lastMousePosition = event->position();
    m_isPanning = false;
    if (m_brush && event->buttons() == Qt::LeftButton)
        extendStroke(event->position());
}

void GridView::mouseMoveEvent(QMouseEvent *event)
{
    if (m_brush && event->buttons() == Qt::LeftButton) {
        extendStroke(event->position());
        return;
    }
    const QPointF dragOffset = event->position() - m_lastMousePosition;
    if (event->buttons() == Qt::NoButton
        || (!m_isPanning && dragOffset.manhattanLength() < QApplication::startDragDistance()))
        return;
    // Do not pan if the entire grid is visible, so that a click with slight movement still selects.
    const GridGeometry geometry = getGridGeometry();
    if (geometry.cellSize * geometry.size
        <= std::min(geometry.viewportRect.width(), geometry.viewportRect.height()) + 1)
        return;
    m_isPanning = true;
    m_lastMousePosition = event->position();
    setCursor(Qt::ClosedHandCursor);
    m_viewport.panByOffset(geometry, dragOffset);
}

void GridView::mouseReleaseEvent(QMouseEvent *event)
{
    setBrush(m_brush);
    m_strokeIndices.clear();
    if (!m_strokePositions.isEmpty())
        emit strokeFinished(std::exchange(m_strokePositions, {}));
    if (std::exchange(m_isPanning, false) || event->button() != Qt::LeftButton)
        return;
    if (const std::optional<Position> position = getGridGeometry().findPosition(event->position()))
        emit cellSelected(*position);
}

void GridView::wheelEvent(QWheelEvent *event)
{
    const double wheelSteps =
        event->angleDelta().y() / static_cast<double>(QWheelEvent::DefaultDeltasPerStep);
    m_viewport.zoomAtPoint(getGridGeometry(), std::pow(1.25, wheelSteps), event->position());
}

void GridView::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    if ((key == Qt::Key_Return || key == Qt::Key_Enter) && m_brush && m_layers.selectedPosition
        && !m_layers.state->isEdge(*m_layers.selectedPosition)) {
        emit strokeFinished({*m_layers.selectedPosition});
        return;
    }
    const Position step{(key == Qt::Key_Down ? 1 : 0) - (key == Qt::Key_Up ? 1 : 0),
                        (key == Qt::Key_Right ? 1 : 0) - (key == Qt::Key_Left ? 1 : 0)};
    if (step == Position() || !m_layers.selectedPosition) {
        QWidget::keyPressEvent(event);
        return;
    }
    if (const Position nextPosition = *m_layers.selectedPosition + step;
        nextPosition.isInside(m_layers.state->getSize()))
        emit cellSelected(nextPosition);
}

} // namespace meadow
