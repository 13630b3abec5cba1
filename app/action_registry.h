#pragma once

#include "app/action_table.h"

#include <QAction>
#include <QMap>

class QMainWindow;
class QMenu;

namespace meadow {

/// Creates the actions and menus of ActionTable in a window, and looks them up by id. Controllers
/// connect the handlers.
class ActionRegistry
{
public:
    using ActionMap = QMap<ActionId, QList<QAction *>>;

    /// `externalActions` must have an entry for each external id. The new actions and menus are
    /// descendants of `window`.
    ActionRegistry(QMainWindow &window, ActionMap externalActions);

    QAction *getAction(ActionId id) const { return m_actions.value(id).constFirst(); }
    /// `id` must identify a menu or a submenu.
    QMenu &getMenu(ActionId id) const { return *m_menus.value(id); }

    /// Calls `handler`, a callable or a member function of `receiver`, when the action is
    /// triggered. Returns the action.
    template <typename Receiver, typename Handler>
    QAction *connectAction(ActionId id, Receiver *receiver, Handler handler) const
    {
        QAction *action = getAction(id);
        QObject::connect(action, &QAction::triggered, receiver, std::move(handler));
        return action;
    }

private:
    void addMenuItem(QMenu &menu, const ActionDescriptor &descriptor);
    void addActions(QWidget &widget, const ActionDescriptor &descriptor);

    ActionMap m_actions;
    QMap<ActionId, QMenu *> m_menus;
};

} // namespace meadow
