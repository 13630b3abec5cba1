#include "views/export/renderable.h"

#include "model/core/user_error.h"
#include "views/grid/grid_painter.h"

#include <QImageWriter>
#include <QPainter>
#include <QPdfWriter>
#include <QPicture>
#include <QSvgGenerator>

namespace meadow {

namespace {

/// Returns the screen's logical DPI. Text laid out for the screen keeps its size only at this
/// resolution.
int getScreenDpi()
{
    return QPicture().logicalDpiX();
}

} // namespace

QImage Renderable::toImage() const
{
    QImage image(size, QImage::Format_RGB32);
    if (image.isNull())
        throw std::bad_alloc();
    QPainter painter(&image);
    paintContents(painter);
    return image;
}

void Renderable::printToDevice(QPagedPaintDevice &device) const
{
    QPainter painter;
    if (!painter.begin(&device))
        throw UserError(
            QCoreApplication::translate("meadow::Renderable", "The page could not be printed."));
    const double scale = std::min(device.width() / static_cast<double>(size.width()),
                                  device.height() / static_cast<double>(size.height()));
    painter.scale(scale, scale);
    paintContents(painter);
}

void Renderable::writeImage(Format format, QIODevice &device) const
{
    if (format == Format::Png) {
        writePng(toImage(), device);
    } else if (format == Format::Svg) {
        QSvgGenerator svgGenerator;
        svgGenerator.setOutputDevice(&device);
        svgGenerator.setResolution(getScreenDpi());
        svgGenerator.setSize(size);
        svgGenerator.setViewBox(QRect({}, size));
        svgGenerator.setTitle(QCoreApplication::applicationName());
        QPainter painter(&svgGenerator);
        paintContents(painter);
    } else {
        QPdfWriter pdfWriter(&device);
        pdfWriter.setResolution(getScreenDpi());
        pdfWriter.setPageLayout({QPageSize(QSizeF(size) * 72 / getScreenDpi(), QPageSize::Point, {},
                                           QPageSize::ExactMatch),
                                 QPageLayout::Portrait,
                                 {}});
        printToDevice(pdfWriter);
    }
}

Renderable makeGridRenderable(const GridLayers &layers, const GridStyle &style)
{
    const auto paintContents = [layers, style](QPainter &painter) {
        CellPainter cellPainter(style.palette);
        cellPainter.setSymbolMode(style.isSymbolMode);
        const QRectF imageRect(0, 0, style.sizePx, style.sizePx);
        painter.fillRect(imageRect, cellPainter.getColors().background);
        QFont font = painter.font();
        font.setPixelSize(std::max(10, style.sizePx / 40));
        const double captionHeight = font.pixelSize() * 1.8;
        painter.setFont(font);
        painter.setPen(cellPainter.getColors().text);
        painter.drawText(QRectF(0, 0, style.sizePx, captionHeight), Qt::AlignCenter,
                         layers.caption);
        const QMarginsF rulerMargins = GridPainter::computeRulerMargins(
            font, layers.state->getSize(), layers.state->getRules().getCoordinateSystem());
        const QRectF viewportRect =
            imageRect.adjusted(0, captionHeight, -captionHeight / 3, -captionHeight / 3)
            - rulerMargins;
        const double cellSize =
            std::min(viewportRect.width(), viewportRect.height()) / layers.state->getSize();
        const double snappedCellSize =
            cellSize >= CellPainter::minSpriteSizePx ? std::floor(cellSize) : cellSize;
        const QPointF origin =
            (viewportRect.center() - QPointF(0.5, 0.5) * snappedCellSize * layers.state->getSize())
                .toPoint();
        GridPainter(
            painter, cellPainter, layers,
            {layers.state->getSize(), snappedCellSize, origin, viewportRect.adjusted(-1, -1, 1, 1)})
            .paintGrid();
    };
    return {{style.sizePx, style.sizePx}, paintContents};
}

void writePng(const QImage &image, QIODevice &device)
{
    if (QImageWriter writer(&device, "PNG"); !writer.write(image))
        throw UserError(writer.errorString());
}

} // namespace meadow
