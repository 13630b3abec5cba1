#include "model/core/background_task.h"

#include "model/core/task_failure_event.h"
#include "model/core/user_error.h"

#include <QCoreApplication>
#include <QMetaMethod>
#include <QPointer>
#include <QPromise>

#include <new>

namespace meadow {

BackgroundTask::BackgroundTask(QObject *parent)
    : QObject(parent)
{
    m_threadPool.setMaxThreadCount(1);
    connect(&m_watcher, &QFutureWatcherBase::progressValueChanged, this,
            &BackgroundTask::progressChanged);
    connect(&m_watcher, &QFutureWatcherBase::finished, this, &BackgroundTask::completeTask);
}

BackgroundTask::~BackgroundTask()
{
    cancelTask();
    m_threadPool.waitForDone();
}

void BackgroundTask::cancelTask()
{
    m_isRunning = false;
    m_watcher.cancel();
}

void BackgroundTask::submitWork(
    std::function<CompletionCallback(const ProgressReporter &)> computeResult)
{
    cancelTask();
    m_isRunning = true;
    const auto promise = std::make_shared<QPromise<CompletionCallback>>();
    promise->start();
    promise->setProgressRange(0, progressStepCount);
    m_watcher.setFuture(promise->future());

    m_threadPool.start([this, promise, computeResult = std::move(computeResult)] {
        const ProgressReporter progress([&promise, reportedStepCount = 0](double fraction) mutable {
            const int completedStepCount = static_cast<int>(fraction * progressStepCount);
            if (std::exchange(reportedStepCount, completedStepCount) != completedStepCount)
                promise->setProgressValue(completedStepCount);
            return !promise->isCanceled();
        });
        try {
            progress.reportProgress(0, 1);
            promise->addResult(computeResult(progress));
        } catch (const CancelledException &) {
            promise->future().cancel();
        } catch (...) {
            promise->addResult(CompletionCallback(
                [this, message = describeCurrentException()] { reportFailure(message); }));
        }
        promise->finish();
    });
}

void BackgroundTask::completeTask()
{
    if (!m_isRunning || m_watcher.isCanceled())
        return;
    m_isRunning = false;
    // An exception must not propagate through the event loop. The callback may delete this object.
    const QPointer<BackgroundTask> self(this);
    try {
        m_watcher.future().takeResult()();
    } catch (...) {
        if (self)
            reportFailure(describeCurrentException());
    }
}

void BackgroundTask::reportFailure(const QString &message)
{
    if (isSignalConnected(QMetaMethod::fromSignal(&BackgroundTask::failed))) {
        emit failed(message);
        return;
    }
    for (QObject *ancestor = parent(); ancestor; ancestor = ancestor->parent()) {
        TaskFailureEvent event(message);
        QCoreApplication::sendEvent(ancestor, &event);
        if (event.isAccepted())
            return;
    }
    qWarning().noquote() << message;
}

} // namespace meadow
