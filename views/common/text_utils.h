#pragma once

#include <QFont>
#include <QString>

namespace meadow {

QFont makeMonospaceFont(const QFont &baseFont);
/// Returns `baseFont` with its point size multiplied by `scale`.
QFont makeScaledFont(QFont baseFont, double scale);
/// Doubles "[*]" in `text`, which Qt otherwise interprets as the window-modified placeholder.
QString escapeWindowTitle(QString text);
/// Escapes `text` for a tool tip, which Qt otherwise interprets as rich text if it resembles
/// markup.
QString escapeToolTip(const QString &text);

} // namespace meadow
