#include "views/inspector/neighborhood_diagram_painter.h"

namespace meadow {

namespace {

/// Returns the spacing below a caption, and between the diagram and the adjacent text.
int computeDiagramMargin(const QFont &font)
{
    return QFontMetrics(font).height() / 4;
}

} // namespace

NeighborhoodDiagramPainter::NeighborhoodDiagramPainter(const NeighborhoodDiagram &diagram,
                                                       const QFont &font, int cellSize)
    : m_diagram(diagram)
    , m_font(font)
    , m_cellSize(cellSize)
    , m_captionHeight(QFontMetrics(font).height() + computeDiagramMargin(font))
    , m_resultWidth(
          std::max(cellSize + 4, QFontMetrics(font).horizontalAdvance(diagram.resultCaption)))
    , m_neighborhoodRect(2, m_captionHeight, 3 * cellSize, 3 * cellSize)
{
    const int resultLeft = m_neighborhoodRect.right() + cellSize * 2 / 3;
    m_resultRect = {resultLeft + (m_resultWidth - cellSize) / 2, m_captionHeight + cellSize,
                    cellSize, cellSize};
    const int margin = computeDiagramMargin(font);
    m_size = {resultLeft + m_resultWidth + margin, m_neighborhoodRect.bottom() + 3 + margin};
}

void NeighborhoodDiagramPainter::paintDiagram(QPainter &painter, const QList<CellType> &cellTypes,
                                              CellPainter &cellPainter) const
{
    const ThemeColors &colors = cellPainter.getColors();
    painter.save();
    painter.setFont(m_font);
    painter.setBrush(Qt::NoBrush);
    const auto paintBorderedCell = [&](const QRect &cellRect, const CellAppearance &appearance) {
        cellPainter.paintCell(painter, cellRect, cellTypes.at(appearance.value.typeIndex),
                              appearance);
        painter.setPen(blendColors(colors.gridLine, colors.text, 0.1));
        painter.drawRect(cellRect);
    };
    for (int index = 0; index < 9; ++index) {
        const Position offset = NeighborhoodDiagram::getOffset(index);
        const QRect cellRect(m_neighborhoodRect.topLeft()
                                 + QPoint(offset.column + 1, offset.row + 1) * m_cellSize,
                             QSize(m_cellSize, m_cellSize));
        const NeighborhoodDiagram::Entry &entry = m_diagram.entries.at(index);
        if (!entry.appearance)
            continue;
        painter.setOpacity(entry.isCounted || index == NeighborhoodDiagram::centerIndex ? 1 : 0.3);
        paintBorderedCell(cellRect, *entry.appearance);
    }
    painter.setOpacity(1);
    if (m_diagram.isResultHidden)
        cellPainter.paintUnknownCell(painter, m_resultRect, true);
    else
        paintBorderedCell(m_resultRect, m_diagram.result);
    paintAnnotations(painter, cellPainter);
    painter.restore();
}

void NeighborhoodDiagramPainter::paintAnnotations(QPainter &painter, CellPainter &cellPainter) const
{
    const ThemeColors &colors = cellPainter.getColors();
    painter.setPen(colors.secondaryText);
    painter.drawText(
        QRect(m_neighborhoodRect.left(), 0, m_neighborhoodRect.width(), m_captionHeight),
        Qt::AlignHCenter | Qt::AlignTop, m_diagram.caption);
    painter.drawText(QRect(m_resultRect.center().x() - m_resultWidth / 2,
                           m_resultRect.top() - m_captionHeight, m_resultWidth + 1,
                           m_captionHeight),
                     Qt::AlignHCenter | Qt::AlignTop, m_diagram.resultCaption);
    painter.setPen(QPen(colors.accent, std::max(2, m_cellSize / 20), Qt::SolidLine, Qt::SquareCap,
                        Qt::MiterJoin));
    painter.drawRect(m_neighborhoodRect.adjusted(m_cellSize, m_cellSize, -m_cellSize, -m_cellSize));
    painter.drawRect(m_resultRect);
    if (m_diagram.arrowDirection) {
        const QRect centerRect =
            m_neighborhoodRect.adjusted(m_cellSize, m_cellSize, -m_cellSize, -m_cellSize);
        const Position offset = getDirectionOffset(*m_diagram.arrowDirection);
        paintCellArrow(painter, centerRect,
                       centerRect.translated(QPoint(offset.column, offset.row) * m_cellSize),
                       colors);
        // Repaints the attribute badge, because the arrow can overlap a wide badge.
        if (const auto &appearance =
                m_diagram.entries.at(NeighborhoodDiagram::centerIndex).appearance;
            appearance && !appearance->attributeText.isEmpty())
            cellPainter.paintAttributeBadge(painter, centerRect, appearance->attributeText);
    }
    const double centerY = m_resultRect.center().y() + 1;
    paintArrow(painter,
               QLineF(m_neighborhoodRect.right() + 6, centerY, m_resultRect.left() - 5, centerY),
               m_cellSize / 8.0, colors);
}

} // namespace meadow
