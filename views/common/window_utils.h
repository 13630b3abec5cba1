#pragma once

#include <QWidget>

namespace meadow {

void resizeWithinScreen(QWidget &window, QSize size);
void bringToFront(QWidget &window);

} // namespace meadow
