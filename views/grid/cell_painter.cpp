#include "views/grid/cell_painter.h"

#include "model/core/string_utils.h"
#include "views/common/svg_icons.h"
#include "views/common/text_utils.h"

#include <QPaintEngine>
#include <QPainterPath>

namespace meadow {

namespace {

constexpr qsizetype maxSpriteCacheBytes = qsizetype{32} << 20;
constexpr double changedTintFraction = 0.36;
constexpr double symbolSizePerCellSize = 0.75;
/// The maximum label size as a fraction of the cell size. A larger label would cover most of the
/// sprite.
constexpr double maxLabelSizePerCellSize = 0.6;
/// The minimum QFont::stretch() of a condensed label, and the decrement between attempts.
constexpr int minLabelStretch = 75;
constexpr int labelStretchStep = 5;

} // namespace

CellPainter::CellPainter(const QPalette &palette)
    : m_colors(palette)
{
}

template <typename DrawFunction>
void CellPainter::drawCachedSprite(QPainter &painter, const QRectF &cellRect,
                                   const QString &cacheKey, DrawFunction drawFunction)
{
    if (isVectorDevice(painter)) {
        painter.save();
        drawFunction(painter, cellRect);
        painter.restore();
        return;
    }
    const int sizePx = qRound(cellRect.width() * painter.worldTransform().m11()
                              * painter.device()->devicePixelRatio());
    const QString fullKey =
        cacheKey + u' ' + QString::number(quint64{m_colors.background.rgb()} << 16 | sizePx, 16);
    auto it = m_spriteCache.find(fullKey);
    if (it == m_spriteCache.end()) {
        QImage image(sizePx, sizePx, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QPainter imagePainter(&image);
        imagePainter.setRenderHint(QPainter::Antialiasing);
        drawFunction(imagePainter, image.rect());
        imagePainter.end();
        m_spriteCacheBytes += image.sizeInBytes();
        if (m_spriteCacheBytes > maxSpriteCacheBytes) {
            m_spriteCache.clear();
            m_spriteCacheBytes = image.sizeInBytes();
        }
        it = m_spriteCache.insert(fullKey, image);
    }
    painter.drawImage(cellRect, *it);
}

void CellPainter::paintShape(QPainter &painter, const QRectF &cellRect, CellValue cell, bool isPale)
{
    drawCachedSprite(
        painter, cellRect,
        QString::number(quint64{cell.color} << 9 | cell.typeIndex << 1 | (isPale ? 1 : 0)),
        [&](QPainter &targetPainter, const QRectF &targetRect) {
            // Vertex count, and rotation of the first vertex from the top in units of 30 degrees.
            constexpr std::array<std::pair<int, double>, 9> shapes{
                {{4, 0}, {16, 0}, {4, 1.5}, {3, 0}, {3, 2}, {3, 1}, {3, 3}, {5, 0}, {6, 1}}};
            const auto [vertexCount, rotation] = shapes.at(cell.typeIndex % shapes.size());
            QPolygonF polygon;
            for (int vertexIndex = 0; vertexIndex < vertexCount; ++vertexIndex)
                polygon += QLineF::fromPolar(targetRect.width() * (vertexCount < 5 ? 0.58 : 0.45),
                                             90 + 30 * rotation + 360.0 * vertexIndex / vertexCount)
                               .p2();
            targetPainter.setPen(Qt::NoPen);
            targetPainter.setBrush(blendColors(m_colors.background,
                                               m_colors.ensureContrast(cell.color),
                                               isPale ? paleOpacity : 1));
            targetPainter.drawPolygon(polygon.translated(targetRect.center() + QPointF(0.5, 0.5)));
        });
}

void CellPainter::paintUnknownCell(QPainter &painter, const QRectF &cellRect,
                                   bool isEmphasized) const
{
    painter.save();
    painter.fillRect(cellRect, m_colors.gridLine);
    QFont font = painter.font();
    font.setPixelSize(
        std::max({1, m_minTextSizePx, qRound(cellRect.width() * (isEmphasized ? 0.6 : 0.3))}));
    font.setBold(isEmphasized);
    painter.setFont(font);
    painter.setPen(isEmphasized ? m_colors.text : m_colors.secondaryText);
    if (m_minTextSizePx <= cellRect.width() * symbolSizePerCellSize)
        painter.drawText(cellRect, Qt::AlignCenter, QStringLiteral("?"));
    painter.restore();
}

void CellPainter::paintCell(QPainter &painter, const QRectF &cellRect, const CellType &cellType,
                            const CellAppearance &appearance, bool isChanged)
{
    const bool showsSymbol = isSymbolShown(cellRect);
    if (cellType.isEmpty() && !showsSymbol && !isChanged)
        return;
    drawCachedSprite(painter, cellRect,
                     (showsSymbol ? cellType.getSymbolString() : cellType.spriteName)
                         + (isChanged ? u'+' : u' ') + QString::number(appearance.value.color, 16),
                     [&](QPainter &targetPainter, const QRectF &targetRect) {
                         drawBackground(targetPainter, targetRect, cellType, appearance.value.color,
                                        isChanged);
                         if (!cellType.isEmpty() || showsSymbol)
                             drawContents(targetPainter, targetRect, cellType,
                                          appearance.value.color, showsSymbol);
                     });
    if (!appearance.attributeText.isEmpty() && cellRect.width() >= minAttributeCellSizePx)
        paintAttributeBadge(painter, cellRect, appearance.attributeText);
}

void CellPainter::paintEdge(QPainter &painter, const QRectF &cellRect) const
{
    painter.fillRect(cellRect, m_colors.edgeFill);
    painter.fillRect(cellRect, QBrush(m_colors.gridLine, Qt::BDiagPattern));
}

void CellPainter::drawBackground(QPainter &painter, const QRectF &cellRect,
                                 const CellType &cellType, Rgb color, bool isChanged) const
{
    const QColor typeColor = m_colors.ensureContrast(color);
    if (!isChanged) {
        if (!cellType.isEmpty())
            painter.fillRect(cellRect, blendColors(m_colors.background, typeColor,
                                                   m_colors.isDark ? 0.22 : 0.15));
        return;
    }
    // The change tile differs from the tint in outline and luminance, so it is distinguishable
    // without color vision.
    const QColor fillColor = cellType.isEmpty()
                                 ? blendColors(m_colors.background, m_colors.vacatedFill, 0.3)
                                 : blendColors(m_colors.background, typeColor, changedTintFraction);
    const double borderWidth = std::max(1.0, std::round(cellRect.width() / 40));
    const double inset = std::floor(cellRect.width() / 28) + borderWidth / 2;
    const double radius = cellRect.width() * 0.2;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(cellType.isEmpty() ? blendColors(m_colors.gridLine, m_colors.text, 0.18)
                                           : blendColors(fillColor, typeColor, 0.7),
                        borderWidth));
    painter.setBrush(fillColor);
    // The first row and column of pixels belong to the grid lines.
    painter.drawRoundedRect(cellRect.adjusted(1 + inset, 1 + inset, -inset, -inset), radius,
                            radius);
}

bool CellPainter::isSymbolShown(const QRectF &cellRect) const
{
    return m_isSymbolMode && cellRect.width() * symbolSizePerCellSize >= m_minTextSizePx;
}

void CellPainter::drawContents(QPainter &painter, const QRectF &cellRect, const CellType &cellType,
                               Rgb color, bool showsSymbol) const
{
    if (showsSymbol) {
        QFont symbolFont = makeMonospaceFont(QFont());
        symbolFont.setPixelSize(std::max(1, qRound(cellRect.width() * symbolSizePerCellSize)));
        symbolFont.setBold(true);
        painter.setFont(symbolFont);
        painter.setPen(cellType.isEmpty()
                           ? m_colors.secondaryText
                           : blendColors(m_colors.ensureContrast(color), m_colors.text, 0.25));
        painter.drawText(cellRect, Qt::AlignCenter, cellType.getSymbolString());
        return;
    }
    const double margin = cellType.isLiving() ? std::floor(cellRect.width() / 12) : 0;
    drawSprite(painter, cellRect.adjusted(margin, margin, -margin, -margin), cellType.spriteName,
               m_colors.isHighContrast ? m_colors.ensureContrast(color) : QColor(color));
}

bool isVectorDevice(const QPainter &painter)
{
    return painter.paintEngine()->type() != QPaintEngine::Raster;
}

void CellPainter::paintAttributeBadge(QPainter &painter, const QRectF &cellRect,
                                      const QString &attributeText) const
{
    QFont font = painter.font();
    const int preferredSizePx =
        std::max(9, qRound(cellRect.width() * (attributeText.size() > 2 ? 0.22 : 0.28)));
    const bool isEnlarged = m_minTextSizePx > preferredSizePx;
    font.setPixelSize(std::max(preferredSizePx, m_minTextSizePx));
    const auto fitsInCell = [&] {
        return QFontMetricsF(font).horizontalAdvance(attributeText) <= cellRect.width() - 2
               && font.pixelSize() <= cellRect.width() * maxLabelSizePerCellSize;
    };
    font.setBold(true);
    if (isEnlarged && !fitsInCell())
        font.setBold(false);
    // Condenses a label that is slightly too wide, such as a negative energy, at the same height.
    for (int stretch = QFont::Unstretched - labelStretchStep;
         isEnlarged && stretch >= minLabelStretch && !fitsInCell(); stretch -= labelStretchStep)
        font.setStretch(stretch);
    if (isEnlarged && !fitsInCell())
        return;
    painter.save();
    painter.setFont(font);
    const double height = font.pixelSize() * (isEnlarged ? 1.0 : 1.25);
    const double width =
        std::max(isEnlarged ? 0 : height, QFontMetricsF(font).horizontalAdvance(attributeText)
                                              + height * (isEnlarged ? 0.2 : 0.35));
    QRectF badgeRect(0, 0, std::min(width, cellRect.width() - 1), height);
    badgeRect.moveBottomRight(cellRect.bottomRight()
                              - QPointF(1, 1) * (isEnlarged ? 0.5 : cellRect.width() * 0.035));

    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(m_colors.gridLine);
    painter.setBrush(m_colors.background);
    const double radius = height / (isEnlarged ? 4 : 2);
    painter.drawRoundedRect(badgeRect, radius, radius);
    painter.setPen(m_colors.text);
    painter.drawText(badgeRect, Qt::AlignCenter | Qt::TextDontClip, attributeText);
    painter.restore();
}

void paintArrow(QPainter &painter, const QLineF &line, double width, const ThemeColors &colors)
{
    const double length = line.length();
    const double headLength = std::min(width * 2.4, length * 0.7);
    const QPolygonF polygon({{0, -width / 2},
                             {length - headLength, -width / 2},
                             {length - headLength, -width * 1.5},
                             {length, 0},
                             {length - headLength, width * 1.5},
                             {length - headLength, width / 2},
                             {0, width / 2}});
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(line.p1());
    painter.rotate(-line.angle());
    painter.setPen(QPen(colors.background, std::max(1.0, width / 4)));
    painter.setBrush(colors.text);
    painter.drawPolygon(polygon);
    painter.restore();
}

void paintCellArrow(QPainter &painter, const QRectF &sourceRect, const QRectF &targetRect,
                    const ThemeColors &colors)
{
    const double cellSize = sourceRect.width();
    QLineF line(sourceRect.center(), targetRect.center());
    line.translate((std::abs(line.dx()) > std::abs(line.dy()) ? QPointF(0, -0.2) : QPointF(-0.3, 0))
                   * cellSize);
    const double margin = 0.22 * cellSize / line.length();
    paintArrow(painter, {line.pointAt(margin), line.pointAt(1 - margin)},
               std::max(2.0, cellSize / 9), colors);
}

} // namespace meadow
