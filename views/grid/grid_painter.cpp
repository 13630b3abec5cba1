#include "views/grid/grid_painter.h"

#include "views/common/tick_interval.h"
#include "views/grid/frame_painter.h"

#include <QPainterPath>

namespace meadow {

namespace {

constexpr double minShapeSizePx = 7;
/// Below this cell size in pixels, looking up each visible creature's color would block the GUI
/// thread.
constexpr double minPerCellColorSizePx = 3;
constexpr double minGridLineCellSizePx = 6;
/// The maximum visible cell count for change marks. Above it, a mark would be at most two pixels
/// wide, and the per-cell lookup would slow playback.
constexpr int maxChangeMarkCellCount = 400 * 400;

constexpr double rulerGapPx = 4;

double computeRulerLabelWidth(const QFont &font, int size)
{
    return QFontMetricsF(font).horizontalAdvance(QString::number(size - 1));
}

} // namespace

GridPainter::GridPainter(QPainter &painter, CellPainter &cellPainter, const GridLayers &layers,
                         const GridGeometry &geometry)
    : m_painter(painter)
    , m_cellPainter(cellPainter)
    , m_colors(cellPainter.getColors())
    , m_layers(layers)
    , m_state(*layers.state)
    , m_geometry(geometry)
    , m_visibleCells(geometry.getVisibleCellRange())
{
}

QMarginsF GridPainter::computeRulerMargins(const QFont &font, int size,
                                           CoordinateSystem coordinateSystem)
{
    const double height = std::ceil(QFontMetricsF(font).height()) + rulerGapPx;
    const bool isColumnRulerBelow = coordinateSystem == CoordinateSystem::XYUpward;
    return {std::ceil(computeRulerLabelWidth(font, size)) + 3 * rulerGapPx,
            isColumnRulerBelow ? rulerGapPx : height, rulerGapPx,
            isColumnRulerBelow ? height : rulerGapPx};
}

template <typename Visitor>
void GridPainter::forEachVisibleCell(Visitor visitor) const
{
    for (Position position{m_visibleCells.top()}; position.row <= m_visibleCells.bottom();
         ++position.row) {
        for (position.column = m_visibleCells.left(); position.column <= m_visibleCells.right();
             ++position.column)
            visitor(position, m_geometry.getCellRect(position));
    }
}

void GridPainter::paintGrid()
{
    if (m_visibleCells.isEmpty())
        return;
    paintRulers();
    m_painter.save();
    m_painter.setClipRect(m_geometry.viewportRect.adjusted(-1, -1, 1, 1));
    if (m_geometry.cellSize >= CellPainter::minSpriteSizePx)
        paintSprites();
    else if (m_geometry.cellSize >= minShapeSizePx)
        paintShapes();
    else
        paintColors();
    paintGridLines();
    m_painter.setRenderHint(QPainter::Antialiasing);
    paintMismatchFrames();
    paintOutline();
    paintSelection();
    paintActionArrow();
    m_painter.restore();
}

inline QRgb GridPainter::getCellColor(Position position, std::span<const QRgb> colorsByType) const
{
    // Fill mismatched cells with the highlight color if they are too small for a highlight border.
    if (m_layers.hasMismatchHighlights && m_layers.getHighlight
        && m_geometry.cellSize < minFrameCellSizePx
        && m_layers.getHighlight(position) == GridLayers::Highlight::Mismatch)
        return m_colors.mismatchHighlight.rgb();
    if (!(position - Position{1, 1}).isInside(m_state.getSize() - 2) && m_state.isEdge(position))
        return m_colors.gridLine.rgb();
    const SimulationState *sourceState = m_layers.getSourceState(position);
    if (!sourceState)
        return m_colors.edgeFill.rgb();
    const int typeIndex = sourceState->getTypeIndex(position);
    return m_geometry.cellSize < minPerCellColorSizePx
                   || typeIndex == m_state.getRules().getEmptyTypeIndex()
               ? colorsByType[typeIndex]
               : 0xFF000000 | sourceState->getCell(position).color;
}

inline bool GridPainter::isChanged(Position position) const
{
    return m_layers.getHighlight && !m_layers.hasMismatchHighlights
           && m_layers.getHighlight(position) == GridLayers::Highlight::Changed;
}

void GridPainter::markChanges(QRgb *pixels, int row, std::span<const int> columns) const
{
    constexpr int weight = static_cast<int>(CellPainter::paleOpacity * 256);
    const auto blendChannel = [](int from, int to) {
        return (from * (256 - weight) + to * weight) >> 8;
    };
    const QRgb background = m_colors.background.rgb();
    const QRgb vacatedColor = m_colors.vacatedFill.rgb();
    std::ranges::transform(
        std::span(pixels, columns.size()), columns, pixels, [&](QRgb color, int column) {
            const QRgb changedColor = color == background ? vacatedColor : color;
            const QRgb paleColor = qRgb(blendChannel(qRed(background), qRed(color)),
                                        blendChannel(qGreen(background), qGreen(color)),
                                        blendChannel(qBlue(background), qBlue(color)));
            return isChanged({row, column}) ? changedColor : paleColor;
        });
}

CellAppearance GridPainter::getAppearance(const SimulationState &sourceState,
                                          Position position) const
{
    const bool isAttributeVisible =
        m_geometry.cellSize >= CellPainter::minAttributeCellSizePx
        && (!m_layers.isAttributeLimitedToSelection || position == m_layers.selectedPosition);
    return isAttributeVisible ? sourceState.getAppearance(position)
                              : CellAppearance{sourceState.getCell(position)};
}

void GridPainter::paintColors()
{
    // Take one sample per cell, or one per pixel if cells are smaller than pixels.
    const double scale =
        std::min(1.0, m_geometry.cellSize * m_painter.device()->devicePixelRatio());
    QImage image((QSizeF(m_visibleCells.size()) * scale).toSize().expandedTo({1, 1}),
                 QImage::Format_RGB32);
    const auto mapPixelToCell = [](int pixelIndex, int pixelCount, int firstIndex, int cellCount) {
        return firstIndex + (pixelCount > 1 ? pixelIndex * (cellCount - 1) / (pixelCount - 1) : 0);
    };
    std::vector<int> columns(image.width());
    for (int x = 0; x < image.width(); ++x)
        columns[x] =
            mapPixelToCell(x, image.width(), m_visibleCells.left(), m_visibleCells.width());

    std::vector<QRgb> colorsByType;
    for (const CellType &cellType : m_state.getRules().getCellTypes())
        colorsByType.push_back(cellType.isEmpty() ? m_colors.background.rgb()
                                                  : 0xFF000000 | cellType.color);
    const bool hasChangeMarks =
        m_layers.hasChangeHighlights
        && m_visibleCells.width() * m_visibleCells.height() <= maxChangeMarkCellCount;
    for (int y = 0; y < image.height(); ++y) {
        const int row =
            mapPixelToCell(y, image.height(), m_visibleCells.top(), m_visibleCells.height());
        auto *pixels = reinterpret_cast<QRgb *>(image.scanLine(y));
        std::ranges::transform(
            columns, pixels, [&](int column) { return getCellColor({row, column}, colorsByType); });
        if (hasChangeMarks)
            markChanges(pixels, row, columns);
    }
    const QRectF targetRect(
        m_geometry.getCellRect({m_visibleCells.top(), m_visibleCells.left()}).topLeft(),
        QSizeF(m_visibleCells.size()) * m_geometry.cellSize);
    // Upscale for vector devices, because SVG and PDF viewers blur an image that they enlarge.
    m_painter.drawImage(targetRect,
                        isVectorDevice(m_painter)
                            ? image.scaled(image.size() * std::ceil(2 * m_geometry.cellSize))
                            : image);
}

void GridPainter::paintShapes()
{
    m_painter.fillRect(m_geometry.getVisibleRect(), m_colors.background);
    forEachVisibleCell([&](Position position, const QRectF &cellRect) {
        const SimulationState *sourceState = m_layers.getSourceState(position);
        if (!sourceState || m_state.isEdge(position))
            m_painter.fillRect(cellRect, sourceState ? m_colors.gridLine : m_colors.edgeFill);
        if (sourceState
            && sourceState->getCell(position).typeIndex != m_state.getRules().getEmptyTypeIndex())
            m_cellPainter.paintShape(m_painter, cellRect, sourceState->getCell(position),
                                     m_layers.hasChangeHighlights && !isChanged(position));
        else if (isChanged(position))
            m_painter.fillRect(cellRect, m_colors.vacatedFill);
    });
}

void GridPainter::paintSprites()
{
    m_painter.fillRect(m_geometry.getVisibleRect(), m_colors.background);

    forEachVisibleCell([&](Position position, const QRectF &cellRect) {
        if (m_state.isEdge(position))
            m_cellPainter.paintEdge(m_painter, cellRect);
        const SimulationState *sourceState = m_layers.getSourceState(position);
        if (!sourceState) {
            m_cellPainter.paintUnknownCell(m_painter, cellRect,
                                           position == m_layers.selectedPosition);
            return;
        }
        const CellAppearance appearance = getAppearance(*sourceState, position);
        m_cellPainter.paintCell(m_painter, cellRect,
                                m_state.getRules().getCellTypes().at(appearance.value.typeIndex),
                                appearance, isChanged(position));
    });
}

void GridPainter::paintGridLines()
{
    const QRectF visibleRect = m_geometry.getVisibleRect();
    if (m_geometry.cellSize >= minGridLineCellSizePx) {
        const QColor color = m_geometry.cellSize >= CellPainter::minSpriteSizePx
                                 ? m_colors.gridLine
                                 : m_colors.background;
        for (int row = m_visibleCells.top() + 1; row <= m_visibleCells.bottom(); ++row)
            m_painter.fillRect(QRectF(visibleRect.left(), m_geometry.getCellRect({row, 0}).top(),
                                      visibleRect.width(), 1),
                               color);
        for (int column = m_visibleCells.left() + 1; column <= m_visibleCells.right(); ++column)
            m_painter.fillRect(QRectF(m_geometry.getCellRect({0, column}).left(), visibleRect.top(),
                                      1, visibleRect.height()),
                               color);
    }
    m_painter.setPen(QPen(blendColors(m_colors.gridLine, m_colors.text, 0.2), 1, Qt::SolidLine,
                          Qt::SquareCap, Qt::MiterJoin));
    m_painter.drawRect(visibleRect.adjusted(-0.5, -0.5, 0, 0));
}

void GridPainter::paintMismatchFrames()
{
    if (m_layers.getHighlight && !m_layers.hasChangeHighlights
        && m_geometry.cellSize >= minFrameCellSizePx)
        forEachVisibleCell([&](Position position, const QRectF &cellRect) {
            paintMismatchFrame(m_painter, cellRect, m_layers.getHighlight(position), m_colors);
        });
}

void GridPainter::paintStroke(const QList<Position> &positions, CellValue brush)
{
    const CellType cellType = m_state.getRules().getCellTypes().value(brush.typeIndex);
    const bool hasSprites = m_geometry.cellSize >= CellPainter::minSpriteSizePx;
    m_painter.save();
    m_painter.setClipRect(m_geometry.viewportRect);
    for (const Position position : positions) {
        const QRectF cellRect = m_geometry.getCellRect(position);
        m_painter.fillRect(cellRect.toAlignedRect(), hasSprites || cellType.isEmpty()
                                                         ? m_colors.background
                                                         : QColor(brush.color));
        if (hasSprites)
            m_cellPainter.paintCell(m_painter, cellRect, cellType, {brush});
    }
    m_painter.restore();
}

void GridPainter::paintOutline()
{
    QPainterPath outlinePath;
    for (const Position position : m_layers.outlinedPositions) {
        QPainterPath cellPath;
        cellPath.addRect(m_geometry.getCellRect(position));
        outlinePath += cellPath;
    }
    QColor fillColor = m_colors.accent;
    fillColor.setAlphaF(0.10F);
    m_painter.setBrush(fillColor);
    m_painter.setPen(
        QPen(m_colors.accent, std::clamp(m_geometry.cellSize / 14, 1.0, 2.5), Qt::DashLine));
    m_painter.drawPath(outlinePath.simplified());
}

void GridPainter::paintSelection()
{
    if (!m_layers.selectedPosition)
        return;
    const bool hasMismatchFrame =
        m_layers.hasMismatchHighlights && m_layers.getHighlight
        && m_layers.getHighlight(*m_layers.selectedPosition) != GridLayers::Highlight::None;
    paintSelectionFrame(m_painter, m_geometry.getCellRect(*m_layers.selectedPosition),
                        hasMismatchFrame, m_colors);
}

void GridPainter::paintActionArrow()
{
    if (!m_layers.arrow || m_geometry.cellSize < minFrameCellSizePx)
        return;
    const auto [source, target] = *m_layers.arrow;
    paintCellArrow(m_painter, m_geometry.getCellRect(source), m_geometry.getCellRect(target),
                   m_colors);
    // Repaints the attribute badges, because the arrow can overlap a wide badge.
    for (const Position position : {source, target}) {
        const SimulationState *sourceState =
            position.isInside(m_state.getSize()) ? m_layers.getSourceState(position) : nullptr;
        if (const QString attributeText =
                sourceState ? getAppearance(*sourceState, position).attributeText : QString();
            !attributeText.isEmpty())
            m_cellPainter.paintAttributeBadge(m_painter, m_geometry.getCellRect(position),
                                              attributeText);
    }
}

void GridPainter::paintRulers()
{
    const QFont font = m_painter.font();
    QFont boldFont = font;
    boldFont.setBold(true);
    const CoordinateSystem coordinateSystem = m_state.getRules().getCoordinateSystem();
    const QRectF visibleRect = m_geometry.getVisibleRect();
    const QSizeF labelSize(computeRulerLabelWidth(boldFont, m_state.getSize()) + rulerGapPx,
                           QFontMetricsF(font).height());

    // The selected cell's labels are always drawn; labels that would overlap them are skipped.
    const auto paintRuler = [&](int firstIndex, int lastIndex, double minSpacingPx,
                                int selectedIndex, auto getLabelNumber, auto getLabelGeometry) {
        const int tickInterval =
            qRound(computeTickInterval(std::max(1.0, minSpacingPx / m_geometry.cellSize)));
        for (int index = firstIndex; index <= lastIndex; ++index) {
            const bool isSelected = index == selectedIndex;
            const bool overlapsSelectedLabel =
                selectedIndex >= firstIndex
                && std::abs(index - selectedIndex) * m_geometry.cellSize < minSpacingPx;
            if (!isSelected && (getLabelNumber(index) % tickInterval != 0 || overlapsSelectedLabel))
                continue;
            const auto [labelRect, alignment] = getLabelGeometry(index);
            m_painter.setFont(isSelected ? boldFont : font);
            m_painter.setPen(isSelected ? m_colors.accent : m_colors.secondaryText);
            m_painter.drawText(labelRect, alignment, QString::number(getLabelNumber(index)));
        }
    };
    const Position selectedPosition = m_layers.selectedPosition.value_or(Position{-1, -1});
    paintRuler(m_visibleCells.left(), m_visibleCells.right(), labelSize.width() + rulerGapPx,
               selectedPosition.column, std::identity(), [&](int column) {
                   const double x =
                       (m_geometry.getCellRect({0, column}) & visibleRect.adjusted(0, -1e9, 0, 0))
                           .center()
                           .x();
                   const double y = coordinateSystem == CoordinateSystem::XYUpward
                                        ? visibleRect.bottom() + rulerGapPx / 2
                                        : visibleRect.top() - rulerGapPx / 2 - labelSize.height();
                   return std::pair(QRectF({x - labelSize.width() / 2, y}, labelSize),
                                    Qt::AlignCenter);
               });
    paintRuler(
        m_visibleCells.top(), m_visibleCells.bottom(), labelSize.height(), selectedPosition.row,
        [&](int row) { return convertRowIndex(row, m_state.getSize(), coordinateSystem); },
        [&](int row) {
            const double y =
                (m_geometry.getCellRect({row, 0}) & visibleRect.adjusted(-1e9, 0, 0, 0))
                    .center()
                    .y();
            return std::pair(QRectF({visibleRect.left() - rulerGapPx - labelSize.width(),
                                     y - labelSize.height() / 2},
                                    labelSize),
                             Qt::AlignRight);
        });
    m_painter.setFont(font);
}

} // namespace meadow
