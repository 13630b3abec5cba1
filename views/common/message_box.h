#pragma once

#include <QMessageBox>

#include <functional>

namespace meadow {

/// The content and buttons of a message box. Each button must have a distinct role.
struct MessageBoxOptions
{
    QMessageBox::Icon icon = QMessageBox::Information;
    QString title;
    QString text;
    Qt::TextFormat textFormat = Qt::AutoText;
    bool isTextSelectable = false;
    QString informativeText;
    QMessageBox::StandardButtons standardButtons = QMessageBox::Ok;
    QList<std::pair<QString, QMessageBox::ButtonRole>> customButtons;
    /// With InvalidRole, Qt chooses the default button.
    QMessageBox::ButtonRole defaultRole = QMessageBox::InvalidRole;
};

/// Opens a window-modal message box and returns immediately, without a nested event loop. After the
/// box closes, calls `onFinished` with the role of the clicked button (InvalidRole if none), unless
/// `context` has been destroyed. The call is queued, so `onFinished` may destroy `parent`.
void showMessageBox(QWidget *parent, const MessageBoxOptions &options, QObject *context = nullptr,
                    const std::function<void(QMessageBox::ButtonRole)> &onFinished = {});

} // namespace meadow
