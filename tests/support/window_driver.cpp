#include "tests/support/window_driver.h"

#include "app/screenshot.h"
#include "model/core/user_error.h"
#include "tests/support/test_files.h"
#include "views/common/message_bar.h"
#include "views/inspector/explanation_view.h"

#include <QAbstractItemModelTester>
#include <QAbstractItemView>
#include <QApplication>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QTest>

namespace meadow::test {

WindowDriver::WindowDriver(const ViewState &viewState)
{
    m_document.openRun(viewState);
    getWindow().show();
    waitUntilIdle();
}

void WindowDriver::throwFailure(const QString &message)
{
    qWarning().noquote() << message;
    throw UserError(message);
}

QWidget *WindowDriver::getActiveWindow()
{
    if (QWidget *dialog = QApplication::activeModalWidget())
        return dialog;
    // The most recently created window is on top.
    QList<QMainWindow *> childWindows = getWindow().findChildren<QMainWindow *>();
    childWindows.removeIf([](const QMainWindow *childWindow) { return !childWindow->isVisible(); });
    if (!childWindows.isEmpty())
        return childWindows.last();
    return &getWindow();
}

void WindowDriver::waitUntilIdle()
{
    // Process events twice, because one task can queue another task.
    for (int round = 0; round < 2; ++round) {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        QCoreApplication::processEvents();
        if (!QTest::qWaitFor([this] { return !isBusy(m_document) && !isBusy(getWindow()); },
                             60'000))
            throwFailure("The window stays busy");
    }
    for (const QAbstractItemView *view : getWindow().findChildren<QAbstractItemView *>()) {
        QAbstractItemModel *model = view->model();
        const bool isMeadowModel =
            model && QByteArray(model->metaObject()->className()).startsWith("meadow");
        if (isMeadowModel && !model->findChild<QAbstractItemModelTester *>())
            new QAbstractItemModelTester(model, model);
    }
    // Without a window manager, focus is not restored when a dialog closes.
    QWidget *activeWindow = getActiveWindow();
    if (activeWindow->isVisible()
        && (QApplication::activeWindow() != activeWindow
            || QApplication::focusWindow() != activeWindow->windowHandle())) {
        activeWindow->activateWindow();
        if (!QTest::qWaitFor([activeWindow] {
                return QApplication::focusWindow() == activeWindow->windowHandle();
            }))
            throwFailure("The window does not become active");
    }
}

void WindowDriver::pressKey(QKeyCombination keys)
{
    QTest::keyClick(QApplication::focusWidget() ? QApplication::focusWidget() : getActiveWindow(),
                    keys.key(), keys.keyboardModifiers());
    waitUntilIdle();
}

void WindowDriver::enterText(QWidget *field, const QString &text)
{
    field->setFocus();
    QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(field, text);
    QTest::keyClick(field, Qt::Key_Return);
    waitUntilIdle();
}

void WindowDriver::clickWidget(QWidget *widget, QPoint point)
{
    QTest::mouseClick(widget, Qt::LeftButton, {}, point);
    waitUntilIdle();
}

void WindowDriver::clickButton(const QString &text)
{
    for (QAbstractButton *button : getActiveWindow()->findChildren<QAbstractButton *>()) {
        if (button->isVisible() && button->text().remove('&') == text) {
            clickWidget(button, {10, button->height() / 2});
            return;
        }
    }
    throwFailure("No button " + text);
}

QPoint WindowDriver::getCellCenter(Position position, const QString &gridName)
{
    return findWidget<GridView>(gridName)
        ->getGridGeometry()
        .getCellRect(position)
        .center()
        .toPoint();
}

void WindowDriver::clickCell(Position position, const QString &gridName)
{
    clickWidget(findWidget<GridView>(gridName), getCellCenter(position, gridName));
}

void WindowDriver::selectComboItem(QComboBox *comboBox, const QString &substring)
{
    const int index = comboBox->findText(substring, Qt::MatchContains | Qt::MatchCaseSensitive);
    if (index < 0)
        throwFailure("No item " + substring);
    if (!comboBox->view()->isVisible())
        comboBox->showPopup();
    comboBox->view()->setCurrentIndex(comboBox->model()->index(index, 0));
    QTest::keyClick(comboBox->view(), Qt::Key_Return);
    // Some styles flash the item before closing the popup.
    if (!QTest::qWaitFor([] { return !QApplication::activePopupWidget(); }))
        throwFailure("The list stays open");
    waitUntilIdle();
}

void WindowDriver::triggerMenuItem(const QString &text)
{
    for (QMenu *menu : getWindow().findChildren<QMenu *>()) {
        emit menu->aboutToShow();
        for (QAction *action : menu->actions()) {
            if (!action->text().remove('&').startsWith(text) || !action->isEnabled())
                continue;
            menu->popup({});
            clickWidget(menu, menu->actionGeometry(action).center());
            return;
        }
    }
    throwFailure("No menu item " + text);
}

QWidget *WindowDriver::editCell(const QString &tableName, int row, int column)
{
    auto *view = findWidget<QAbstractItemView>(tableName);
    const QModelIndex cellIndex = view->model()->index(row, column);
    clickWidget(view->viewport(), view->visualRect(cellIndex).center());
    QTest::keyClick(view, Qt::Key_F2);
    if (!view->viewport()->findChild<QWidget *>())
        throwFailure("No editor in " + tableName);
    QCoreApplication::processEvents();
    return view->viewport()->findChild<QWidget *>();
}

void WindowDriver::chooseFile(const QString &path)
{
    auto *fileNameEdit = findWidget<QLineEdit>("fileNameEdit");
    fileNameEdit->setText(path);
    QTest::keyClick(fileNameEdit, Qt::Key_Return);
    waitUntilIdle();
}

QByteArray WindowDriver::exportWithDialog(const QString &formatName)
{
    const TestDirectory testDirectory;
    pressKey(Qt::CTRL | Qt::Key_E);
    selectComboItem(findWidget<QComboBox>("form"), formatName);
    clickButton("Export…");
    chooseFile(testDirectory.filePath("run.txt"));
    return readFile(testDirectory.filePath("run.txt"));
}

QString WindowDriver::getLabelText(const QString &name)
{
    return findWidget<QLabel>(name)->text();
}

QString WindowDriver::getExplanationText()
{
    return getLabelText("whyTitle") + ' '
           + findWidget<ExplanationView>()->toPlainText().simplified();
}

QString WindowDriver::getNoticeText()
{
    return getWindow().findChild<MessageBar *>()->getText();
}

} // namespace meadow::test
