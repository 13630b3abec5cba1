#include "app/action_registry.h"

#include <QMainWindow>
#include <QMenuBar>

namespace meadow {

ActionRegistry::ActionRegistry(QMainWindow &window, ActionMap externalActions)
    : m_actions(std::move(externalActions))
{
    for (const MenuDescriptor &menuDescriptor : ActionTable::listMenus()) {
        QMenu *menu = window.menuBar()->addMenu(menuDescriptor.title);
        m_menus.insert(menuDescriptor.id, menu);
        for (const QList<ActionDescriptor> &section : menuDescriptor.sections) {
            if (!menu->isEmpty())
                menu->addSeparator();
            for (const ActionDescriptor &descriptor : section)
                addMenuItem(*menu, descriptor);
        }
    }
    for (const ActionDescriptor &descriptor : ActionTable::listWindowActions())
        addActions(window, descriptor);
}

void ActionRegistry::addMenuItem(QMenu &menu, const ActionDescriptor &descriptor)
{
    if (descriptor.kind == ActionDescriptor::Kind::Submenu)
        m_menus.insert(descriptor.id, menu.addMenu(descriptor.text));
    else
        addActions(menu, descriptor);
}

void ActionRegistry::addActions(QWidget &widget, const ActionDescriptor &descriptor)
{
    if (descriptor.kind == ActionDescriptor::Kind::Command)
        m_actions.insert(descriptor.id, {new QAction(descriptor.text, &widget)});
    Q_ASSERT(m_actions.contains(descriptor.id));
    if (!descriptor.shortcuts.isEmpty()) {
        QAction *action = getAction(descriptor.id);
        action->setShortcuts(descriptor.shortcuts);
        action->setShortcutContext(descriptor.shortcutContext);
    }
    widget.addActions(m_actions.value(descriptor.id));
}

} // namespace meadow
