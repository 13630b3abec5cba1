#pragma once

class QMenu;
class QPalette;

namespace meadow {

/// Returns the light palette, used for printing and slides regardless of the current theme.
QPalette makeLightPalette();
QPalette makeDarkPalette();

/// Adds the System, Light, Dark and High Contrast actions to `menu`. Each sets the application
/// palette; System restores Qt's default.
void addThemeActions(QMenu &menu);

} // namespace meadow
