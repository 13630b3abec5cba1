#include "views/common/theme_colors.h"

#include <cmath>

namespace meadow {

namespace {

double computeLuminance(const QColor &color)
{
    const auto linearizeChannel = [](float channel) { return std::pow(channel, 2.2); };
    return 0.2126 * linearizeChannel(color.redF()) + 0.7152 * linearizeChannel(color.greenF())
           + 0.0722 * linearizeChannel(color.blueF());
}

double computeContrastRatio(const QColor &first, const QColor &second)
{
    const double ratio = (computeLuminance(first) + 0.05) / (computeLuminance(second) + 0.05);
    return std::max(ratio, 1 / ratio);
}

} // namespace

QColor blendColors(const QColor &from, const QColor &to, double fraction)
{
    const auto interpolateChannel = [=](int start, int end) {
        return qRound(start + (end - start) * fraction);
    };
    return {interpolateChannel(from.red(), to.red()), interpolateChannel(from.green(), to.green()),
            interpolateChannel(from.blue(), to.blue())};
}

ThemeColors::ThemeColors(const QPalette &palette)
    : background(palette.color(QPalette::Active, QPalette::Base))
    , text(palette.color(QPalette::Active, QPalette::Text))
    , isDark(background.lightness() < text.lightness())
    , isHighContrast(background == Qt::black && text == Qt::white)
    , secondaryText(blendColors(text, background, isHighContrast ? 0.08 : 0.36))
    , gridLine(blendColors(background, text, isHighContrast ? 0.42 : 0.14))
    , edgeFill(blendColors(background, text, isHighContrast ? 0.2 : 0.07))
    , accent(palette.color(QPalette::Active, QPalette::Highlight))
    , vacatedFill(blendColors(background, text, isHighContrast ? 0.3 : 0.1))
    , success(isDark ? 0x6FD9A5 : 0x0B6E45)
    , error(isDark ? 0xFF8F87 : 0xB3261E)
{
}

QColor ThemeColors::ensureContrast(Rgb color) const
{
    QColor result(color);
    for (int step = 1;
         step < 10 && computeContrastRatio(result, background) < (isHighContrast ? 7 : 3); ++step)
        result = blendColors(QColor(color), text, step / 10.0);
    return result;
}

} // namespace meadow
