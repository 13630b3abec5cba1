#pragma once

#include <QAction>
#include <QToolButton>

#include <functional>

namespace meadow {

/// Returns a button for `action`, with the action's shortcut in its tool tip.
QToolButton *makeActionButton(QAction *action);
/// Returns a framed button for `action` that uses the highlight colors and a bold font while
/// checked.
QToolButton *makeRaisedButton(QAction *action);
QAction *makeAction(QObject *parent, const QString &text, const QList<QKeySequence> &shortcuts = {},
                    const QString &iconName = {});

/// Returns an action that calls `handler`, which is a callable or a member function of `owner`.
template <typename Owner, typename Handler>
QAction *makeConnectedAction(Owner *owner, const QString &text,
                             const QList<QKeySequence> &shortcuts, Handler handler)
{
    QAction *action = makeAction(owner, text, shortcuts);
    QObject::connect(action, &QAction::triggered, owner, std::move(handler));
    return action;
}

/// Calls `handler` when Enter is pressed in `view`. Qt's `activated` signal is unsuitable because
/// some desktops also emit it on a single click.
void connectEnterKey(QWidget &view, const std::function<void()> &handler);

} // namespace meadow
