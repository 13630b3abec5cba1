#pragma once

#include <QObject>

class QWidget;

namespace meadow {

class ActionRegistry;
class HelpWindow;

/// Handles the actions that open the manual, from any window, and the About dialogs.
class HelpController : public QObject
{
    Q_OBJECT

public:
    HelpController(const ActionRegistry &actions, QWidget *window);

private:
    void showPage(const QString &path);
    void showAboutDialog();

    QWidget *m_window;
    HelpWindow *m_helpWindow = nullptr;
};

} // namespace meadow
