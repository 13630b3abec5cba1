#pragma once

#include "model/core/progress_reporter.h"

#include <QFutureWatcher>
#include <QObject>
#include <QThreadPool>

#include <functional>
#include <memory>
#include <type_traits>

namespace meadow {

/// Runs one task at a time on a dedicated worker thread. Starting a task cancels the previous task
/// and discards its result.
class BackgroundTask : public QObject
{
    Q_OBJECT

public:
    static constexpr int progressStepCount = 1000;

    explicit BackgroundTask(QObject *parent = nullptr);
    /// Cancels the task and waits for the worker thread to finish.
    ~BackgroundTask() override;

    /// Runs `computeResult(progress)` on the worker thread, so `computeResult` must own all data
    /// that it uses. Then runs `handleResult(result)` on this object's thread, or `handleResult()`
    /// if `computeResult` returns void.
    template <typename WorkFunction, typename ResultHandler>
    void startTask(WorkFunction computeResult, ResultHandler handleResult)
    {
        submitWork(
            [computeResult = std::move(computeResult), handleResult = std::move(handleResult)](
                const ProgressReporter &progress) -> CompletionCallback {
                using Result = decltype(computeResult(progress));
                if constexpr (std::is_void_v<Result>) {
                    computeResult(progress);
                    return handleResult;
                } else {
                    auto result = std::make_shared<Result>(computeResult(progress));
                    return [handleResult, result] { handleResult(std::move(*result)); };
                }
            });
    }

    void cancelTask();
    bool isRunning() const { return m_isRunning; }

signals:
    /// `completedStepCount` ranges from 0 to progressStepCount.
    void progressChanged(int completedStepCount);
    /// If this signal is not connected, a TaskFailureEvent is sent to the ancestors instead.
    void failed(const QString &message);

private:
    using CompletionCallback = std::function<void()>;

    void submitWork(std::function<CompletionCallback(const ProgressReporter &)> computeResult);
    void completeTask();
    void reportFailure(const QString &message);

    QThreadPool m_threadPool;
    QFutureWatcher<CompletionCallback> m_watcher;
    bool m_isRunning = false;
};

} // namespace meadow
