#pragma once

#include "model/simulation/cell_explanation.h"
#include "views/common/theme_colors.h"

#include <QHash>
#include <QImage>
#include <QPainter>

namespace meadow {

/// Paints one cell. Shared by the grid, the neighborhood diagram and the cell history.
class CellPainter
{
public:
    static constexpr int minSpriteSizePx = 13;
    static constexpr int minAttributeCellSizePx = 26;
    /// The opacity of an unchanged cell when cells are too small for the tile that marks a change.
    static constexpr double paleOpacity = 0.45;

    explicit CellPainter(const QPalette &palette);

    const ThemeColors &getColors() const { return m_colors; }
    void setPalette(const QPalette &palette) { m_colors = ThemeColors(palette); }
    /// If `isSymbolMode` is true, paints the handout's character symbols instead of sprites.
    void setSymbolMode(bool isSymbolMode) { m_isSymbolMode = isSymbolMode; }
    /// Enlarges all text to at least `sizePx`. A cell that is too small for `sizePx` has no label,
    /// and shows a sprite instead of its symbol.
    void setMinTextSize(int sizePx) { m_minTextSizePx = sizePx; }

    /// If `isChanged` is true, the contents are drawn on the tile that marks a changed cell.
    void paintCell(QPainter &painter, const QRectF &cellRect, const CellType &cellType,
                   const CellAppearance &appearance, bool isChanged = false);
    void paintAttributeBadge(QPainter &painter, const QRectF &cellRect,
                             const QString &attributeText) const;
    void paintEdge(QPainter &painter, const QRectF &cellRect) const;
    /// Paints a polygon that identifies the cell type independently of color, for cells too small
    /// for a sprite.
    void paintShape(QPainter &painter, const QRectF &cellRect, CellValue cell, bool isPale);
    /// Paints a question mark for a cell whose value is not yet known; large and bold if
    /// `isEmphasized` is true.
    void paintUnknownCell(QPainter &painter, const QRectF &cellRect, bool isEmphasized) const;

private:
    /// Calls `drawFunction` directly on a vector device. Otherwise draws an image cached under
    /// `cacheKey`.
    template <typename DrawFunction>
    void drawCachedSprite(QPainter &painter, const QRectF &cellRect, const QString &cacheKey,
                          DrawFunction drawFunction);
    bool isSymbolShown(const QRectF &cellRect) const;
    void drawContents(QPainter &painter, const QRectF &cellRect, const CellType &cellType,
                      Rgb color, bool showsSymbol) const;
    /// Draws the tint of an occupied cell, or the change tile if `isChanged` is true.
    void drawBackground(QPainter &painter, const QRectF &cellRect, const CellType &cellType,
                        Rgb color, bool isChanged) const;

    ThemeColors m_colors;
    bool m_isSymbolMode = false;
    int m_minTextSizePx = 0;
    QHash<QString, QImage> m_spriteCache;
    qsizetype m_spriteCacheBytes = 0;
};

/// Returns true if `painter` targets a vector device such as SVG or PDF instead of a raster device.
bool isVectorDevice(const QPainter &painter);

/// Paints an arrow along `line`, with an outline so that it is visible on any background.
void paintArrow(QPainter &painter, const QLineF &line, double width, const ThemeColors &colors);

/// Paints an arrow from `sourceRect` to the adjacent cell `targetRect`. It is offset toward the top
/// or the left, since attribute badges are at the bottom right.
void paintCellArrow(QPainter &painter, const QRectF &sourceRect, const QRectF &targetRect,
                    const ThemeColors &colors);

} // namespace meadow
