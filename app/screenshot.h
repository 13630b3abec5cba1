#pragma once

#include <QString>

class QObject;
class QWidget;

namespace meadow {

/// Returns whether a descendant of `root` is a running BackgroundTask or an active timer named
/// "redraw".
bool isBusy(const QObject &root);

/// Waits until `window` and `document` are idle, and saves the window to `path` as PNG. Throws
/// UserError.
void saveScreenshot(QWidget &window, const QObject &document, const QString &path);

} // namespace meadow
