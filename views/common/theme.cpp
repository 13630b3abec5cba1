#include "views/common/theme.h"

#include "views/common/theme_colors.h"

#include <QActionGroup>
#include <QApplication>
#include <QMenu>
#include <QToolTip>

namespace meadow {

namespace {

QPalette makePalette(const QColor &window, const QColor &base, const QColor &text,
                     const QColor &accent)
{
    const bool isDark = window.lightness() < text.lightness();
    QPalette palette(isDark ? blendColors(window, text, 0.08) : blendColors(window, base, 0.5),
                     window);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, blendColors(text, window, 0.6));
    }
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::ToolTipBase, base);
    palette.setColor(QPalette::AlternateBase, blendColors(base, text, 0.035));
    palette.setColor(QPalette::PlaceholderText, blendColors(text, base, 0.5));
    palette.setColor(QPalette::Highlight, accent);
    palette.setColor(QPalette::HighlightedText, isDark ? base : QColor(Qt::white));
    palette.setColor(QPalette::Link, accent);
    return palette;
}

} // namespace

QPalette makeLightPalette()
{
    return makePalette(0xF1F2F0, 0xFFFFFF, 0x1D2126, 0x2563C4);
}

QPalette makeDarkPalette()
{
    return makePalette(0x2A2D32, 0x1B1D21, 0xE6E8EB, 0x7DB4FF);
}

void addThemeActions(QMenu &menu)
{
    auto *group = new QActionGroup(&menu);
    const auto addThemeAction = [&](const char *name, const QString &text,
                                    const QPalette &palette) {
        QAction *action = group->addAction(menu.addAction(text));
        action->setObjectName(name);
        action->setCheckable(true);
        action->setChecked(!group->checkedAction());
        QObject::connect(action, &QAction::toggled, &menu, [palette](bool isChecked) {
            if (!isChecked)
                return;
            QApplication::setPalette(palette);
            QToolTip::setPalette(QApplication::palette());
        });
    };
    QPalette systemPalette;
    systemPalette.setResolveMask(0);
    addThemeAction("systemTheme",
                   QCoreApplication::translate("meadow::Theme", "Follow the &System"),
                   systemPalette);
    addThemeAction("lightTheme", QCoreApplication::translate("meadow::Theme", "&Light"),
                   makeLightPalette());
    addThemeAction("darkTheme", QCoreApplication::translate("meadow::Theme", "&Dark"),
                   makeDarkPalette());
    addThemeAction("highContrastTheme",
                   QCoreApplication::translate("meadow::Theme", "&High Contrast"),
                   makePalette(0x202020, Qt::black, Qt::white, 0xFFE600));
}

} // namespace meadow
