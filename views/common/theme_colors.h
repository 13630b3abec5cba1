#pragma once

#include "model/core/cell_type.h"

#include <QColor>
#include <QPalette>

namespace meadow {

/// Interpolates linearly between `from` (`fraction` = 0) and `to` (`fraction` = 1).
QColor blendColors(const QColor &from, const QColor &to, double fraction);

/// The colors for custom painting, derived from a palette so that they match the theme.
struct ThemeColors
{
    explicit ThemeColors(const QPalette &palette);

    /// Returns `color` blended toward the text color until its contrast ratio with the background
    /// is at least 3 (7 in high-contrast mode).
    QColor ensureContrast(Rgb color) const;

    QColor background;
    QColor text;
    bool isDark;
    bool isHighContrast;
    QColor secondaryText;
    QColor gridLine;
    QColor edgeFill;
    QColor accent;
    QColor vacatedFill; ///< The change mark of a cell that became empty.
    QColor success;
    QColor error;
    QColor warning{0xE69F00};
    QColor mismatchHighlight{0xE0218A};
};

} // namespace meadow
