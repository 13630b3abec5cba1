#include "views/common/window_utils.h"

#include <QGuiApplication>
#include <QScreen>
#include <QStyle>

namespace meadow {

void resizeWithinScreen(QWidget &window, QSize size)
{
    // The offscreen platform reports a dummy screen size.
    const bool hasScreen = QGuiApplication::platformName() != u"offscreen";
    const QSize titleBarSize(0, window.style()->pixelMetric(QStyle::PM_TitleBarHeight) + 4);
    window.resize(hasScreen ? size.boundedTo(window.screen()->availableSize() - titleBarSize)
                            : size);
}

void bringToFront(QWidget &window)
{
    window.show();
    window.raise();
    window.activateWindow();
}

} // namespace meadow
