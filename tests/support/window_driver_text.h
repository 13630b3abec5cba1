#pragma once

#include <QList>
#include <QRectF>
#include <QString>

class QWidget;

namespace meadow::test {

/// A run of text as it was painted, in the logical pixels of the window.
struct PaintedText
{
    QString text;
    double fontSizePx = 0;
    QPointF baselineOrigin;
};

/// Paints `window` with its children, and returns every run of text that was drawn. Cell painters
/// treat the device as a vector device, so text in sprites is included.
QList<PaintedText> recordPaintedTexts(QWidget &window);

} // namespace meadow::test
