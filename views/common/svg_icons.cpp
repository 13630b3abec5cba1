#include "views/common/svg_icons.h"

#include "model/core/string_utils.h"

#include <QFile>
#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QSvgRenderer>

#include <optional>

namespace meadow {

namespace {

void drawSvg(QPainter &painter, const QRectF &targetRect, const QString &path, const QColor &color)
{
    if (QFile file(path); file.open(QIODevice::ReadOnly))
        QSvgRenderer(file.readAll().replace("currentColor", color.name().toLatin1()))
            .render(&painter, targetRect);
}

QImage renderSvg(const QString &path, const QColor &color, QSize sizePx)
{
    QImage image(sizePx, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    if (!image.isNull()) {
        QPainter painter(&image);
        drawSvg(painter, image.rect(), path, color);
    }
    return image;
}

QString getSpritePath(const QString &name)
{
    return u":/pictures/%1.svg"_s.arg(name);
}

/// Renders an SVG at exactly the requested size, in a fixed color if one is given and otherwise in
/// the current palette's button text color.
class SvgIconEngine final : public QIconEngine
{
public:
    SvgIconEngine(QString path, std::optional<QColor> color)
        : m_path(std::move(path))
        , m_color(color)
    {
    }

    QIconEngine *clone() const override { return new SvgIconEngine(m_path, m_color); }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        const auto colorGroup = mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active;
        const QColor color =
            m_color.value_or(QGuiApplication::palette().color(colorGroup, QPalette::ButtonText));
        const int sideLength = std::min(size.width(), size.height());
        const QString cacheKey = m_path + color.name() + QString::number(sideLength);
        QPixmap pixmap;
        if (!QPixmapCache::find(cacheKey, &pixmap)) {
            pixmap = QPixmap::fromImage(renderSvg(m_path, color, {sideLength, sideLength}));
            QPixmapCache::insert(cacheKey, pixmap);
        }
        return pixmap;
    }

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State state) override
    {
        const int sideLength = std::min(rect.width(), rect.height());
        QRect targetRect(0, 0, sideLength, sideLength);
        targetRect.moveCenter(rect.center());
        painter->drawPixmap(
            targetRect,
            pixmap(targetRect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

private:
    QString m_path;
    std::optional<QColor> m_color;
};

} // namespace

void drawSprite(QPainter &painter, const QRectF &targetRect, const QString &name,
                const QColor &color)
{
    drawSvg(painter, targetRect, getSpritePath(name), color);
}

QIcon makeThemedIcon(const QString &name)
{
    return QIcon(new SvgIconEngine(u":/icons/%1.svg"_s.arg(name), std::nullopt));
}

QIcon makeCellTypeIcon(const CellType &cellType)
{
    return cellType.isEmpty() ? QIcon()
                              : QIcon(new SvgIconEngine(getSpritePath(cellType.spriteName),
                                                        QColor(cellType.color)));
}

} // namespace meadow
