#pragma once

#include "app/main_window_manager.h"
#include "views/grid/grid_view.h"

#include <QAbstractButton>
#include <QComboBox>

namespace meadow::test {

/// Drives the main window with mouse and key events. Each action waits for the background tasks
/// that it starts. Every Meadow item model in a view is checked by QAbstractItemModelTester.
class WindowDriver
{
public:
    explicit WindowDriver(const ViewState &viewState);

    Document &getDocument() { return m_document; }
    MainWindow &getWindow() { return m_windowManager.getWindow(); }
    MainWindowManager &getWindowManager() { return m_windowManager; }
    const Transition &getTransition() { return *m_document.getPlayer().getTransition(); }

    /// Returns the first visible `Widget` in the window or its dialogs whose object name is `name`
    /// (any name if empty). Throws UserError if there is none.
    template <typename Widget>
    Widget *findWidget(const QString &name = {})
    {
        for (Widget *widget :
             getActiveWindow()->findChildren<Widget *>() + getWindow().findChildren<Widget *>()) {
            if (widget->isVisible() && (name.isEmpty() || widget->objectName() == name))
                return widget;
        }
        throwFailure(QString("No %1 %2").arg(Widget::staticMetaObject.className(), name));
    }

    /// Returns the dialog or window that should have keyboard focus.
    QWidget *getActiveWindow();
    void waitUntilIdle();
    void pressKey(QKeyCombination keys);
    void pressKey(Qt::Key key) { pressKey(QKeyCombination(key)); }
    /// Replaces the text of `field` and presses Enter.
    void enterText(QWidget *field, const QString &text);
    void clickWidget(QWidget *widget, QPoint point = {});
    /// Clicks the button whose text, without the mnemonic ampersand, equals `text`.
    void clickButton(const QString &text);
    void clickCell(Position position, const QString &gridName = "grid");
    QPoint getCellCenter(Position position, const QString &gridName = "grid");
    void selectComboItem(QComboBox *comboBox, const QString &substring);
    /// Clicks the first enabled item, in any menu, whose text starts with `text`.
    void triggerMenuItem(const QString &text);
    /// Clicks a cell of the table `tableName`, opens its editor and returns the editor.
    QWidget *editCell(const QString &tableName, int row, int column);
    /// Enters `path` in the active file dialog and accepts it.
    void chooseFile(const QString &path);
    /// Exports through the export dialog and returns the file contents.
    QByteArray exportWithDialog(const QString &formatName);

    QString getLabelText(const QString &name);
    /// Returns the explanation's title followed by its body text.
    QString getExplanationText();
    QString getNoticeText();

private:
    [[noreturn]] static void throwFailure(const QString &message);

    Document m_document;
    MainWindowManager m_windowManager{m_document};
};

} // namespace meadow::test
