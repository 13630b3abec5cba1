#pragma once

#include <QtGlobal>

#include <exception>
#include <functional>
#include <utility>

namespace meadow {

/// Thrown to unwind a cancelled task.
class CancelledException : public std::exception
{
};

/// Progress callback and cancellation point of a long-running task. A default-constructed reporter
/// has no callback.
class ProgressReporter
{
public:
    /// Receives the completed fraction, from 0 to 1. Returns false to cancel the task.
    using Callback = std::function<bool(double)>;

    ProgressReporter() = default;
    explicit ProgressReporter(Callback callback)
        : m_callback(std::move(callback))
    {
    }

    /// Throws CancelledException if the callback returns false.
    void reportProgress(qint64 completedCount, qint64 totalCount) const
    {
        const double fraction =
            totalCount > 0 ? static_cast<double>(completedCount) / static_cast<double>(totalCount)
                           : 0;
        if (m_callback && !m_callback(fraction))
            throw CancelledException();
    }

    /// Returns a reporter for part `index` of `count` equal parts of the task. The result must not
    /// outlive this object.
    ProgressReporter makeSubReporter(qint64 index, qint64 count) const
    {
        return ProgressReporter([this, index, count](double fraction) {
            return !m_callback
                   || m_callback((static_cast<double>(index) + fraction)
                                 / static_cast<double>(count));
        });
    }

private:
    Callback m_callback;
};

} // namespace meadow
