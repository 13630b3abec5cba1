#include "views/common/message_box.h"

#include <QPushButton>

namespace meadow {

void showMessageBox(QWidget *parent, const MessageBoxOptions &options, QObject *context,
                    const std::function<void(QMessageBox::ButtonRole)> &onFinished)
{
    auto *messageBox =
        new QMessageBox(options.icon, options.title, options.text, options.standardButtons, parent);
    messageBox->setAttribute(Qt::WA_DeleteOnClose);
    messageBox->setTextFormat(options.textFormat);
    if (options.isTextSelectable)
        messageBox->setTextInteractionFlags(Qt::TextSelectableByMouse);
    if (!options.informativeText.isEmpty())
        messageBox->setInformativeText(options.informativeText);
    for (const auto &[text, role] : options.customButtons)
        messageBox->addButton(text, role);
    for (QAbstractButton *button : messageBox->buttons()) {
        if (messageBox->buttonRole(button) == options.defaultRole)
            messageBox->setDefaultButton(qobject_cast<QPushButton *>(button));
    }
    if (onFinished) {
        // The role is read immediately, since the box may be deleted before the queued call.
        QObject::connect(
            messageBox, &QDialog::finished, context, [messageBox, context, onFinished] {
                const QMessageBox::ButtonRole role =
                    messageBox->buttonRole(messageBox->clickedButton());
                QMetaObject::invokeMethod(
                    context, [onFinished, role] { onFinished(role); }, Qt::QueuedConnection);
            });
    }
    messageBox->open();
}

} // namespace meadow
