#pragma once

class QWidget;

namespace meadow {

/// Sets whether `window` is a projector screen, whose text has a minimum size.
void setProjectorScreen(QWidget &window, bool isProjectorScreen);

/// Returns the minimum font size in pixels that is legible at classroom distance on a screen
/// `screenHeight` pixels high.
int computeMinTextSize(int screenHeight);

/// Returns the minimum font size in pixels for `widget`, or 0 if its window is not a projector
/// screen.
int getMinTextSize(const QWidget &widget);

/// Converts a font size from pixels to points, at the logical resolution of `widget`.
double convertToPointSize(int pixelSize, const QWidget &widget);

} // namespace meadow
