#pragma once

#include <QCoreApplication>
#include <QThread>
#include <QThreadPool>

#include <memory>

namespace meadow {

/// Returns a shared_ptr to `object`, which may be slow to destroy. If the last reference is
/// released on the GUI thread and `isLarge` returns true, the object is deleted on a pool thread.
template <typename Object, typename Predicate>
std::shared_ptr<Object> makeSharedWithAsyncDelete(std::unique_ptr<Object> object, Predicate isLarge)
{
    return {object.release(), [isLarge](const Object *pointer) {
                const QCoreApplication *application = QCoreApplication::instance();
                if (isLarge(*pointer) && application
                    && application->thread() == QThread::currentThread())
                    QThreadPool::globalInstance()->start([pointer] { delete pointer; });
                else
                    delete pointer;
            }};
}

} // namespace meadow
