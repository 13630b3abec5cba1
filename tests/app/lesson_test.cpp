#include "app/controllers/autosave_manager.h"
#include "app/examples.h"
#include "model/builtin/builtin_registry.h"
#include "model/formats/lesson_file.h"
#include "tests/support/simulation_helpers.h"
#include "tests/support/test_files.h"
#include "tests/support/test_registry.h"
#include "tests/support/window_driver.h"

#include <QtWidgets>

namespace meadow::test {

class LessonTest : public QObject
{
    Q_OBJECT

    ViewState m_firstExample = listExamples().first().viewState;

    static void addBookmark(WindowDriver &driver, const QString &note)
    {
        driver.pressKey(Qt::CTRL | Qt::Key_B);
        QTest::keyClicks(driver.findWidget<QInputDialog>()->findChild<QPlainTextEdit *>(), note);
        driver.clickButton("OK");
    }

private slots:
    void bundledLessonNavigatesBookmarks()
    {
        WindowDriver driver(m_firstExample);
        driver.triggerMenuItem("Lesson: Every Rule of Foxes");
        QCOMPARE(driver.getLabelText("bookmarkNumber"), "1 of 17");
        for (int step = 0; step < 20; ++step)
            driver.pressKey(Qt::Key_N);
        VERIFY_CONTAINS(driver.getExplanationText(), "The fox is crowded out.");
        driver.clickButton("Previous");
        VERIFY_CONTAINS(driver.getLabelText("bookmarkNote"), "dies of old age");
        VERIFY_CONTAINS(driver.getExplanationText(), "The fox dies of old age.");
    }

    void bookmarksAreSavedAndRestored()
    {
        const TestDirectory directory;
        WindowDriver driver(m_firstExample);
        addBookmark(driver, "<b>First</b>");
        driver.pressKey(Qt::Key_End);
        driver.clickCell({3, 3});
        addBookmark(driver, "Second");
        driver.pressKey(Qt::CTRL | Qt::Key_S);
        driver.chooseFile(directory.filePath("a & b"));
        driver.triggerMenuItem("Handout: Second");
        driver.triggerMenuItem("a  b.meadow");
        QCOMPARE(driver.getLabelText("bookmarkNote"), "<b>First</b>");
        QCOMPARE(driver.findWidget<QLabel>("bookmarkNote")->textFormat(), Qt::PlainText);
        driver.clickButton("Next");
        VERIFY_CONTAINS(driver.getExplanationText(), "Why the fox at (3,3) is gone");

        driver.triggerMenuItem("Remove the Bookmark");
        QVERIFY(driver.getWindow().isWindowModified());
        driver.pressKey(Qt::CTRL | Qt::Key_S);
        QCOMPARE(readLessonFile(directory.filePath("a & b.meadow"), builtin::findRuleSet)
                     .bookmarks.size(),
                 1);
    }

    void unsavedChangesPromptBeforeDiscard()
    {
        const TestDirectory directory;
        WindowDriver driver(m_firstExample);
        driver.pressKey(Qt::CTRL | Qt::Key_R);
        QVERIFY(!driver.getWindow().isWindowModified());
        addBookmark(driver, "Mine");

        driver.selectComboItem(driver.findWidget<QComboBox>("rules"), "Jungle");
        driver.clickButton("Cancel");
        QCOMPARE(driver.findWidget<QComboBox>("rules")->currentText(), "Foxes, rabbits and grass");

        driver.pressKey(Qt::CTRL | Qt::Key_Q);
        driver.clickButton("Save");
        driver.chooseFile(directory.filePath("kept"));
        QVERIFY(!driver.getWindow().isVisible());
        QCOMPARE(readLessonFile(directory.filePath("kept.meadow"), builtin::findRuleSet)
                     .bookmarks.first()
                     .note,
                 "Mine");
    }

    void reopeningLessonLoadsLatestSave()
    {
        const TestDirectory directory;
        WindowDriver driver(m_firstExample);
        driver.pressKey(Qt::CTRL | Qt::Key_S);
        driver.chooseFile(directory.filePath("same"));
        addBookmark(driver, "Row 3 reads .G.R.G.X.G.R.G.G.R.G.X.G.R.G.");
        driver.triggerMenuItem("same.meadow");
        driver.clickButton("Save");
        driver.waitUntilIdle();
        VERIFY_CONTAINS(driver.getLabelText("bookmarkNote"), "Row 3");

        driver.pressKey(Qt::Key_End);
        driver.clickButton("Previous");
        QCOMPARE(driver.getTransition().getTime().cycle, 1);
    }

    void failedSaveKeepsWindowAndUnsavedChanges()
    {
        const TestDirectory directory;
        WindowDriver driver(m_firstExample);
        driver.getDocument().markSaved(directory.filePath("gone/a.meadow"),
                                       driver.getDocument().getLesson());
        addBookmark(driver, "Mine");
        driver.pressKey(Qt::CTRL | Qt::Key_Q);
        driver.clickButton("Save");
        VERIFY_CONTAINS(driver.getNoticeText(), "could not be saved");
        QVERIFY(driver.getWindow().isVisible());
        QVERIFY(driver.getWindow().isWindowModified());
    }

    void droppedFileIsOpened()
    {
        WindowDriver driver(m_firstExample);
        QMimeData mimeData;
        mimeData.setUrls(
            {QUrl::fromLocalFile(getSourcePath("tests/fixtures/format-1/rules.toml"))});
        QDragEnterEvent enterEvent({300, 300}, Qt::CopyAction, &mimeData, Qt::LeftButton, {});
        QApplication::sendEvent(&driver.getWindow(), &enterEvent);
        QVERIFY(enterEvent.isAccepted());
        QDropEvent dropEvent({300, 300}, Qt::CopyAction, &mimeData, Qt::LeftButton, {});
        QApplication::sendEvent(&driver.getWindow(), &dropEvent);
        driver.waitUntilIdle();
        QCOMPARE(driver.findWidget<QComboBox>("rules")->currentText(), "Changed rules: A marsh");
    }

    void autosaveIsRecoverableAfterCrash()
    {
        const TestDirectory directory;
        const auto listAutosaveFiles = [&] {
            return directory.listFiles().filter(QRegularExpression("meadow$"));
        };
        {
            WindowDriver firstDriver(m_firstExample);
            const AutosaveManager firstAutosave(firstDriver.getDocument(), directory.path());
            addBookmark(firstDriver, "Precious");
            QTRY_COMPARE_WITH_TIMEOUT(listAutosaveFiles().size(), 1, waitTimeoutMs);

            WindowDriver secondDriver(m_firstExample);
            AutosaveManager secondAutosave(secondDriver.getDocument(), directory.path());
            secondAutosave.showRecoveryDialog(&secondDriver.getWindow());
            QVERIFY(!secondDriver.getWindow().findChild<QMessageBox *>());
            // Simulates a crash, which leaves the autosave file without an active lock.
            directory.writeFile("crashed.meadow",
                                readFile(directory.filePath(listAutosaveFiles().first())));
        }
        QCOMPARE(listAutosaveFiles(), QStringList{"crashed.meadow"});

        WindowDriver driver(m_firstExample);
        auto *autosave =
            new AutosaveManager(driver.getDocument(), directory.path(), &driver.getWindow());
        autosave->showRecoveryDialog(&driver.getWindow());
        driver.waitUntilIdle();
        driver.clickButton("Recover");
        QCOMPARE(driver.getLabelText("bookmarkNote"), "Precious");
        QVERIFY(driver.getWindow().isWindowModified());
        QCOMPARE(listAutosaveFiles().size(), 1);
        delete autosave;
        QCOMPARE(listAutosaveFiles(), QStringList());
    }

    void savePromptsWhenFileChangedOnDisk()
    {
        const TestDirectory directory;
        const QString path = directory.filePath("mine.meadow");
        WindowDriver driver(m_firstExample);
        driver.pressKey(Qt::CTRL | Qt::Key_S);
        driver.chooseFile(path);
        addBookmark(driver, "first");
        driver.pressKey(Qt::CTRL | Qt::Key_S);
        VERIFY_CONTAINS(readFile(path), "first");

        const QByteArray editedContents = readFile(path) + "# A colleague's note\n";
        directory.writeFile("mine.meadow", editedContents);
        addBookmark(driver, "second");
        driver.pressKey(Qt::CTRL | Qt::Key_S);
        driver.clickButton("Cancel");
        QCOMPARE(readFile(path), editedContents);
        driver.pressKey(Qt::CTRL | Qt::Key_S);
        driver.clickButton("Overwrite");
        VERIFY_CONTAINS(readFile(path), "second");
    }

    void unhandledTaskFailureIsShownInMessageBar()
    {
        WindowDriver driver(m_firstExample);
        auto *task = new BackgroundTask(driver.getWindow().centralWidget());
        task->startTask([](const ProgressReporter &) -> int { throw std::bad_alloc(); },
                        [](int) {});
        driver.waitUntilIdle();
        VERIFY_CONTAINS(driver.getNoticeText(), "not enough memory");
    }
};

MEADOW_TEST(LessonTest)

} // namespace meadow::test

#include "lesson_test.moc"
