#include "views/common/projector_text.h"

#include <QVariant>
#include <QWidget>

namespace meadow {

namespace {

constexpr const char *projectorScreenProperty = "isProjectorScreen";
constexpr int screenHeightPerTextSize = 36;

} // namespace

void setProjectorScreen(QWidget &window, bool isProjectorScreen)
{
    window.setProperty(projectorScreenProperty, isProjectorScreen);
    window.update();
}

int computeMinTextSize(int screenHeight)
{
    return (screenHeight + screenHeightPerTextSize - 1) / screenHeightPerTextSize;
}

int getMinTextSize(const QWidget &widget)
{
    const QWidget &window = *widget.window();
    return window.property(projectorScreenProperty).toBool() ? computeMinTextSize(window.height())
                                                             : 0;
}

double convertToPointSize(int pixelSize, const QWidget &widget)
{
    return pixelSize * 72.0 / widget.logicalDpiY();
}

} // namespace meadow
