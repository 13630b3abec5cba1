#include "views/common/action_factory.h"

#include "views/common/svg_icons.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace meadow {

QToolButton *makeActionButton(QAction *action)
{
    auto *button = new QToolButton;
    button->setDefaultAction(action);
    button->setAutoRaise(true);
    button->setIconSize({20, 20});
    const auto updateButton = [button, action] {
        // Chinese translations put the mnemonic in parentheses, which Qt does not remove from
        // button text.
        static const QRegularExpression mnemonicPattern(QStringLiteral(R"(\([A-Z]\))"));
        const QString name = action->iconText().remove(mnemonicPattern);
        button->setText(QString(name).replace(u'&', QStringLiteral("&&")));
        const QString shortcutText = action->shortcut().toString(QKeySequence::NativeText);
        if (!shortcutText.isEmpty()) {
            //: A button's name and its shortcut: "Play (Space)".
            button->setToolTip(QCoreApplication::translate("meadow::ActionFactory", "%1 (%2)")
                                   .arg(name, shortcutText));
        }
        if (button->parentWidget() || !action->isVisible())
            button->setVisible(action->isVisible());
    };
    updateButton();
    QObject::connect(action, &QAction::changed, button, updateButton);
    return button;
}

QToolButton *makeRaisedButton(QAction *action)
{
    QToolButton *button = makeActionButton(action);
    button->setAutoRaise(false);
    QObject::connect(action, &QAction::toggled, button, [button](bool isChecked) {
        const QPalette parentPalette = button->parentWidget()->palette();
        QPalette accentPalette;
        if (isChecked) {
            accentPalette.setColor(QPalette::Button,
                                   parentPalette.color(QPalette::Active, QPalette::Highlight));
            accentPalette.setColor(
                QPalette::ButtonText,
                parentPalette.color(QPalette::Active, QPalette::HighlightedText));
        }
        QFont buttonFont;
        buttonFont.setBold(isChecked);
        button->setPalette(accentPalette);
        button->setFont(buttonFont);
    });
    return button;
}

QAction *makeAction(QObject *parent, const QString &text, const QList<QKeySequence> &shortcuts,
                    const QString &iconName)
{
    auto *action = new QAction(text, parent);
    action->setShortcuts(shortcuts);
    if (!iconName.isEmpty())
        action->setIcon(makeThemedIcon(iconName));
    return action;
}

void connectEnterKey(QWidget &view, const std::function<void()> &handler)
{
    QAction *action = view.addAction(QString(), &view, handler);
    action->setShortcuts({Qt::Key_Return, Qt::Key_Enter});
    action->setShortcutContext(Qt::WidgetShortcut);
}

} // namespace meadow
