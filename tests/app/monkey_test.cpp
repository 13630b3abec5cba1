#include "app/examples.h"
#include "app/main_window_manager.h"
#include "app/screenshot.h"
#include "model/builtin/builtin_registry.h"
#include "model/formats/lesson_file.h"
#include "tests/support/monkey.h"
#include "tests/support/simulation_helpers.h"
#include "tests/support/test_registry.h"

#include <QBuffer>
#include <QSettings>
#include <QTest>

namespace meadow::test {

/// MEADOW_MONKEY_ACTIONS and MEADOW_MONKEY_SEED override the action count and the seed.
class MonkeyTest : public QObject
{
    Q_OBJECT

    static constexpr int actionsPerSession = 250;

    /// Verifies that the displayed grid equals the result of saving the lesson, reloading it and
    /// running it again.
    static void verifyDisplayedState(Document &document)
    {
        document.getPlaybackTimer().setPlaying(false);
        QTRY_VERIFY_WITH_TIMEOUT(!isBusy(document), 120'000);
        const Transition &transition = *document.getPlayer().getTransition();
        QVERIFY(
            document.getSelection().getPosition().isInside(transition.getCurrentState().getSize()));

        QBuffer lessonBuffer;
        lessonBuffer.open(QIODevice::WriteOnly);
        writeLesson(lessonBuffer, document.getLesson());
        LineReader reader({}, QString(lessonBuffer.data()));
        QCOMPARE(formatGridText(computeTransitionAt(readLesson(reader, builtin::findRuleSet).config,
                                                    transition.getTime())
                                    ->getCurrentState()),
                 formatGridText(transition.getCurrentState()));
    }

    /// Pauses playback and waits for all background tasks of `document` and the main window.
    static bool waitUntilIdle(Document &document, const MainWindowManager &windowManager)
    {
        document.getPlaybackTimer().setPlaying(false);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        QCoreApplication::processEvents();
        return QTest::qWaitFor(
            [&] { return !isBusy(document) && !isBusy(windowManager.getWindow()); }, waitTimeoutMs);
    }

    /// Processes events, and waits for the tasks of `document` unless playback keeps starting them.
    static bool waitForDocument(Document &document)
    {
        QTest::qWait(0);
        return QTest::qWaitFor(
            [&] { return document.getPlaybackTimer().isPlaying() || !isBusy(document); },
            waitTimeoutMs);
    }

private slots:
    void randomActionsKeepStateConsistent_data()
    {
        QTest::addColumn<bool>("isSynchronized");
        // Each action starts from an idle application, so the seed determines the whole session.
        QTest::newRow("synchronized") << true;
        // Actions overlap background tasks and playback, so the interleaving varies between runs.
        QTest::newRow("concurrent") << false;
    }

    void randomActionsKeepStateConsistent()
    {
        QFETCH(const bool, isSynchronized);
        const int actionCount = qEnvironmentVariable("MEADOW_MONKEY_ACTIONS", "750").toInt();
        Monkey monkey(qEnvironmentVariable("MEADOW_MONKEY_SEED", "1").toLongLong());
        for (int completedActionCount = 0;
             completedActionCount < actionCount && !QTest::currentTestFailed();
             completedActionCount += actionsPerSession) {
            QSettings().clear();
            Document document;
            const MainWindowManager windowManager(document);
            document.openRun(
                listExamples().at(monkey.generateIndex(listExamples().size())).viewState);
            QVERIFY(!isSynchronized || waitUntilIdle(document, windowManager));
            for (int actionIndex = 0; actionIndex < actionsPerSession; ++actionIndex) {
                windowManager.getWindow().show();
                monkey.performRandomAction(windowManager.getWindow());
                if (isSynchronized)
                    QVERIFY(waitUntilIdle(document, windowManager));
                else if (monkey.generateIndex(4) == 0)
                    QVERIFY(waitForDocument(document));
                else
                    QTest::qWait(0);
            }
            // The other windows are destroyed while their tasks may still be running.
            verifyDisplayedState(document);
        }
    }
};

MEADOW_TEST(MonkeyTest)

} // namespace meadow::test

#include "monkey_test.moc"
