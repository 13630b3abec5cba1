#include "model/core/parallel.h"

#include <QDeadlineTimer>
#include <QThreadPool>

#include <atomic>
#include <exception>
#include <future>
#include <vector>

namespace meadow {

void parallelFor(int count, const std::function<void(int)> &processIndex)
{
    if (count == 1) {
        processIndex(0);
        return;
    }
    std::atomic<int> nextIndex = 0;
    const auto runWorker = [&] {
        try {
            for (int index = nextIndex++; index < count; index = nextIndex++)
                processIndex(index);
        } catch (...) {
            nextIndex = count;
            throw;
        }
    };

    // The first task runs on the calling thread.
    std::vector<std::future<void>> futures;
    std::packaged_task<void()> callerTask(runWorker);
    futures.push_back(callerTask.get_future());
    QThreadPool *pool = QThreadPool::globalInstance();
    while (std::ssize(futures) < std::min(count, pool->maxThreadCount())) {
        const auto task = std::make_shared<std::packaged_task<void()>>(runWorker);
        std::future<void> future = task->get_future();
        if (!pool->tryStart([task] { (*task)(); }))
            break;
        futures.push_back(std::move(future));
    }
    callerTask();
    for (const std::future<void> &future : futures)
        future.wait();
    for (std::future<void> &future : futures)
        future.get();
}

void parallelFor(int count, const std::function<void(int, const ProgressReporter &)> &processIndex,
                 const ProgressReporter &progress)
{
    std::mutex reportMutex;
    std::atomic<bool> isCancelled = false;
    std::atomic<int> completedCount = 0;
    const auto shouldContinue = [&] {
        if (const std::unique_lock lock(reportMutex, std::try_to_lock); lock && !isCancelled) {
            try {
                progress.reportProgress(completedCount, count);
            } catch (const CancelledException &) {
                isCancelled = true;
            }
        }
        return !isCancelled;
    };
    parallelFor(count, [&](int index) {
        // Throttles reports to one per 10 ms, to avoid contention on `reportMutex`.
        const ProgressReporter itemProgress(
            [&, nextReportDeadline = QDeadlineTimer(0)](double) mutable {
                if (!nextReportDeadline.hasExpired())
                    return true;
                nextReportDeadline.setRemainingTime(10);
                return shouldContinue();
            });
        itemProgress.reportProgress(0, 1);
        processIndex(index, itemProgress);
        ++completedCount;
    });
}

} // namespace meadow
