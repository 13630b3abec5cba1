#include "tests/support/monkey.h"

#include "tests/support/mutant_fixtures.h"
#include "tests/support/process_helpers.h"
#include "tests/support/simulation_helpers.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMainWindow>
#include <QMenu>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QTest>
#include <QThread>
#include <QTimer>

namespace meadow::test {

namespace {

bool isUsable(const QWidget *widget)
{
    for (const QWidget *ancestor = widget; ancestor; ancestor = ancestor->parentWidget()) {
        if (ancestor->testAttribute(Qt::WA_TransparentForMouseEvents))
            return false;
    }
    return widget->isVisible() && widget->isEnabled();
}

/// Returns the usable controls of `window`, excluding those of its child windows.
QList<QWidget *> findControls(const QWidget &window)
{
    QList<QWidget *> controls = window.findChildren<QWidget *>();
    controls.removeIf([&](const QWidget *widget) {
        const bool isSubcontrol =
            qobject_cast<QAbstractSpinBox *>(widget->parent()) || widget->inherits("QMenuBar");
        const bool isInteractive = widget->focusPolicy() != Qt::NoFocus
                                   || widget->testAttribute(Qt::WA_SetCursor)
                                   || widget->inherits("QAbstractButton");
        return !isUsable(widget) || widget->window() != &window || isSubcontrol || !isInteractive;
    });
    return controls;
}

} // namespace

Monkey::Monkey(qint64 seed)
    : m_random(seed)
{
    const auto mutantRules = makeMutantRules({{"age>=3", "age>3"}});
    m_inputPaths = {
        m_testDirectory.writeFile("class/ada/9_6_1.txt",
                                  exportRunText({mutantRules, 9, 6, 1}).toUtf8()),
        m_testDirectory.writeFile("class/bob/9_6_1.txt", runCli("9 6 1").standardOutput),
        m_testDirectory.writeFile("cut_12_3_5.txt", runCli("12 3 5").standardOutput.chopped(40)),
        m_testDirectory.writeFile("a.trace", runCli("hug strugggz --seed 1 --cycles 9 --trace")
                                                 .standardOutput.replace("STAY", "DIE")),
        m_testDirectory.writeFile("a.toml", runCli("rules wildlife").standardOutput),
        m_testDirectory.writeFile("a.world", "plip 1 1\nclorus 1 2\n"),
        m_testDirectory.writeFile("a.meadow", readFixture("format-1/lesson.meadow")),
        m_testDirectory.writeFile("junk.txt", "?")};
    QDir(m_testDirectory.path()).mkdir("out");
}

void Monkey::performRandomAction(QWidget &mainWindow)
{
    // Closes button menus and About boxes, whose nested event loops would otherwise block forever.
    QTimer watchdogTimer;
    watchdogTimer.callOnTimeout([loopLevel = QThread::currentThread()->loopLevel()] {
        if (QThread::currentThread()->loopLevel() == loopLevel)
            return;
        for (QWidget *blockingWidget :
             {QApplication::activePopupWidget(), QApplication::activeModalWidget()}) {
            if (blockingWidget)
                blockingWidget->close();
        }
    });
    watchdogTimer.start(10);

    QList<QWidget *> windows{&mainWindow};
    for (QMainWindow *childWindow : mainWindow.findChildren<QMainWindow *>()) {
        if (childWindow->isVisible())
            windows += childWindow;
    }
    QWidget *window = QApplication::activeModalWidget() ? QApplication::activeModalWidget()
                                                        : pickRandomItem(windows);
    // Resets the build and command fields to known values, so that random text is never executed.
    for (QLineEdit *field :
         window->findChildren<QLineEdit *>(QRegularExpression("^(build|command)$")))
        field->setText(generateFieldText(*field));

    const int randomPercent = generateIndex(100);
    if (QWidget *popup = QApplication::activePopupWidget())
        QTest::keyClick(popup,
                        pickRandomItem<Qt::Key>({Qt::Key_Down, Qt::Key_Return, Qt::Key_Escape}));
    else if (auto *fileDialog = qobject_cast<QFileDialog *>(window))
        completeFileDialog(*fileDialog);
    else if (window->inherits("QPrintDialog") || randomPercent < (window == &mainWindow ? 1 : 7))
        window->close();
    else if (randomPercent < 30 && window == &mainWindow)
        triggerRandomAction(*window);
    else if (randomPercent < 50)
        pressRandomKey(*window);
    else if (QWidget *control = pickRandomItem(findControls(*window)))
        operateControl(*control);
}

void Monkey::completeFileDialog(QFileDialog &dialog)
{
    auto *fileNameEdit = dialog.findChild<QLineEdit *>("fileNameEdit");
    if (generateIndex(6) == 0) {
        dialog.close();
        return;
    }
    if (dialog.fileMode() == QFileDialog::Directory)
        fileNameEdit->setText(m_testDirectory.filePath(
            dialog.windowTitle().contains("Submissions") ? "class" : "out"));
    else if (dialog.acceptMode() == QFileDialog::AcceptSave)
        fileNameEdit->setText(
            m_testDirectory.filePath("out/" + QString::number(generateIndex(50))));
    else
        fileNameEdit->setText(pickRandomItem(m_inputPaths));
    QTest::keyClick(fileNameEdit, Qt::Key_Return);
}

void Monkey::triggerRandomAction(QWidget &window)
{
    QList<QAction *> actions;
    for (const QMenu *menu : window.findChildren<QMenu *>())
        actions += menu->window() == menu && menu->menuAction()->isEnabled() ? menu->actions()
                                                                             : QList<QAction *>();
    actions.removeIf([](const QAction *action) {
        return !action->isEnabled() || !action->isVisible() || action->isSeparator();
    });
    pickRandomItem(actions)->trigger();
}

void Monkey::pressRandomKey(QWidget &window)
{
    using namespace Qt;
    window.activateWindow();
    QCoreApplication::processEvents();
    const auto keys = pickRandomItem<QKeyCombination>(
        {Key_Space,    Key_Space,    Key_PageDown, Key_PageDown, Key_PageUp,  Key_Home,
         Key_End,      Key_Return,   Key_Escape,   Key_Tab,      Key_Up,      Key_Down,
         Key_Left,     Key_Right,    Key_F2,       Key_F5,       Key_K,       Key_J,
         Key_N,        Key_P,        Key_F,        Key_I,        Key_S,       Key_1,
         CTRL | Key_Z, CTRL | Key_Y, CTRL | Key_C, CTRL | Key_O, CTRL | Key_U});
    QWidget *target = QApplication::focusWidget();
    if (target && !target->window()->inherits("QFileDialog")
        && !target->window()->inherits("QPrintDialog"))
        QTest::keyClick(target, keys.key(), keys.keyboardModifiers());
}

QString Monkey::generateFieldText(const QWidget &field)
{
    const QString name = field.objectName();
    if (name == "build")
        return {};
    if (name == "command")
        return pickRandomItem<QString>({getProgramPath("meadow-cli"),
                                        getProgramPath("meadow-cli") + " --rules foxes-2022",
                                        "sleep 1"});
    if (QStringList{"source", "folder", "lab", "starter", "tools"}.contains(name))
        return m_testDirectory.filePath(pickRandomItem<QString>({"class", "class", "missing"}));
    return pickRandomItem<QString>({"", "0", "1", "7", "12", "-3", "0.5", "9 6 1", "3:6", "#R>1",
                                    "age>=2", "else", "W", "<b>&%1", "fox"});
}

void Monkey::operateControl(QWidget &widget)
{
    if (auto *comboBox = qobject_cast<QComboBox *>(&widget); comboBox && comboBox->count() > 0) {
        comboBox->showPopup();
        comboBox->view()->setCurrentIndex(
            comboBox->model()->index(generateIndex(comboBox->count()), 0));
        QTest::keyClick(comboBox->view(), Qt::Key_Return);
    } else if (qobject_cast<QLineEdit *>(&widget) || qobject_cast<QAbstractSpinBox *>(&widget)) {
        const QPointer field(&widget);
        QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
        if (field)
            QTest::keyClicks(field, widget.inherits("QLineEdit")
                                        ? generateFieldText(widget)
                                        : QString::number(generateIndex(40)));
        if (field)
            QTest::keyClick(field, Qt::Key_Return);
    } else if (auto *textEdit = qobject_cast<QPlainTextEdit *>(&widget);
               textEdit && !textEdit->isReadOnly()) {
        QTextCursor cursor = textEdit->textCursor();
        cursor.setPosition(generateIndex(textEdit->document()->characterCount()));
        textEdit->setTextCursor(cursor);
        QTest::keyClicks(textEdit, generateFieldText(widget));
    } else {
        auto *scrollArea = qobject_cast<QAbstractScrollArea *>(&widget);
        sendRandomMouseInput(scrollArea ? *scrollArea->viewport() : widget);
    }
}

void Monkey::sendRandomMouseInput(QWidget &widget)
{
    const auto generatePoint = [&] {
        return QPoint(generateIndex(widget.width() + 1), generateIndex(widget.height() + 1));
    };
    const QPointer target(&widget);
    const QPoint pressPoint = generatePoint();
    const QPoint releasePoint = generateIndex(4) == 0 ? generatePoint() : pressPoint;
    if (generateIndex(8) == 0) {
        QWheelEvent wheelEvent(pressPoint, widget.mapToGlobal(pressPoint), {},
                               {0, generateIndex(720) - 360}, Qt::NoButton, {}, Qt::NoScrollPhase,
                               false);
        QApplication::sendEvent(target, &wheelEvent);
        return;
    }
    QTest::mousePress(target, Qt::LeftButton, {}, pressPoint);
    if (target)
        QTest::mouseMove(target, releasePoint);
    if (target)
        QTest::mouseRelease(target, Qt::LeftButton, {}, releasePoint);
    if (target && target->parentWidget()->inherits("QAbstractItemView") && generateIndex(2) == 0)
        QTest::mouseDClick(target, Qt::LeftButton, {}, releasePoint);
}

} // namespace meadow::test
