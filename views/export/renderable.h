#pragma once

#include "model/core/progress_reporter.h"
#include "views/grid/grid_layers.h"

#include <QImage>
#include <QPalette>

class QPagedPaintDevice;

namespace meadow {

/// A size and a paint callback that can be used on any paint device and any thread.
struct Renderable
{
    enum class Format { Png, Svg, Pdf };

    QImage toImage() const;
    /// Scales the content to fit the page of `device`.
    void printToDevice(QPagedPaintDevice &device) const;
    /// Writes the image to `device` in `format`. Throws UserError if writing fails.
    void writeImage(Format format, QIODevice &device) const;

    QSize size;
    std::function<void(QPainter &)> paintContents;
};

/// Appearance options for an exported grid.
struct GridStyle
{
    int sizePx = 800;
    QPalette palette;
    bool isSymbolMode = false;
};

/// Returns a Renderable of the entire grid, with its rulers and caption.
Renderable makeGridRenderable(const GridLayers &layers, const GridStyle &style);

/// Writes `image` to `device` as PNG. Throws UserError if encoding or writing fails.
void writePng(const QImage &image, QIODevice &device);

} // namespace meadow
