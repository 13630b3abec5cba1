#include "model/core/background_task.h"
#include "model/core/parallel.h"
#include "model/core/user_error.h"
#include "tests/support/simulation_helpers.h"
#include "tests/support/test_registry.h"

#include <QSemaphore>
#include <QSignalSpy>

#include <atomic>

namespace meadow::test {

class BackgroundTaskTest : public QObject
{
    Q_OBJECT

private slots:
    void supersededTaskResultIsDiscarded()
    {
        QSemaphore startSemaphore;
        QSemaphore resumeSemaphore;
        QList<int> results;
        BackgroundTask task;
        const auto storeResult = [&](int result) { results += result; };
        task.startTask(
            [&](const ProgressReporter &) {
                startSemaphore.release();
                resumeSemaphore.acquire();
                return 1;
            },
            storeResult);
        startSemaphore.acquire();
        task.startTask([](const ProgressReporter &) { return 2; }, storeResult);
        resumeSemaphore.release();
        QTRY_VERIFY(!task.isRunning());
        QCOMPARE(results, QList{2});
    }

    void voidWorkRunsBeforeItsHandler()
    {
        QStringList calls;
        BackgroundTask task;
        task.startTask([&](const ProgressReporter &) { calls += "work"; },
                       [&] { calls += "handler"; });
        QTRY_VERIFY(!task.isRunning());
        QCOMPARE(calls, QStringList({"work", "handler"}));
    }

    void destructorCancelsRunningTask()
    {
        QSemaphore startSemaphore;
        bool isStackUnwound = false;
        {
            BackgroundTask task;
            task.startTask(
                [&](const ProgressReporter &progress) -> int {
                    const auto guard = qScopeGuard([&] { isStackUnwound = true; });
                    startSemaphore.release();
                    while (true)
                        progress.reportProgress(0, 1);
                },
                [](int) {});
            startSemaphore.acquire();
        }
        QVERIFY(isStackUnwound);
    }

    void userErrorEmitsFailedSignal()
    {
        BackgroundTask task;
        QSignalSpy failureSpy(&task, &BackgroundTask::failed);
        task.startTask([](const ProgressReporter &) -> int { throw UserError("No luck."); },
                       [](int) {});
        QVERIFY(failureSpy.wait());
        QCOMPARE(failureSpy.first().first().toString(), "No luck.");
    }

    void parallelForVisitsEachIndexOnce()
    {
        std::vector<std::atomic<int>> visitCounts(1000);
        parallelFor(1000, [&](int index) { ++visitCounts[index]; });
        QCOMPARE(std::count(visitCounts.begin(), visitCounts.end(), 1), 1000);
    }

    void parallelForPropagatesException()
    {
        const auto processIndex = [](int index) {
            if (index == 77)
                throw UserError("Stop.");
        };
        QCOMPARE(captureErrorMessage([&] { parallelFor(100, processIndex); }), "Stop.");
    }

    void unexpectedExceptionIsReportedAsFailure()
    {
        BackgroundTask task;
        QSignalSpy failureSpy(&task, &BackgroundTask::failed);
        task.startTask([](const ProgressReporter &) { return std::vector<int>().at(1); },
                       [](int) {});
        QVERIFY(failureSpy.wait());
        VERIFY_CONTAINS(failureSpy.takeFirst().first().toString(), "unexpected error");

        task.startTask([](const ProgressReporter &) { return 1; },
                       [](int) { throw UserError("from the callback"); });
        QVERIFY(failureSpy.wait());
        QCOMPARE(failureSpy.takeFirst().first().toString(), "from the callback");
    }
};

MEADOW_TEST(BackgroundTaskTest)

} // namespace meadow::test

#include "background_task_test.moc"
