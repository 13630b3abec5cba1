#pragma once

#include "model/core/background_task.h"
#include "model/sweep/sweep_results.h"

namespace meadow {

/// Runs a parameter sweep in the background, and keeps the results of the last completed one.
class SweepSession : public QObject
{
    Q_OBJECT

public:
    explicit SweepSession(QObject *parent = nullptr);

    /// Cancels any running sweep. The values of each axis of `sweepConfig` are parsed from its
    /// entry in `valueTexts`, and a syntax error is reported by failed().
    void startSweep(const SweepConfig &sweepConfig, const QStringList &valueTexts);
    void cancelSweep();
    bool isRunning() const { return m_task.isRunning(); }

    /// Returns the results of the last completed sweep, or null if no sweep has completed.
    const std::shared_ptr<const SweepResults> &getResults() const { return m_results; }
    /// Returns whether `config` is a run of the completed sweep, ignoring the seed.
    bool containsRun(const RunConfig &config) const;

signals:
    /// `completedStepCount` ranges from 0 to BackgroundTask::progressStepCount.
    void progressChanged(int completedStepCount);
    void resultsChanged();
    void failed(const QString &message);
    /// Emitted when a sweep starts, and after it completes, fails or is cancelled.
    void runningChanged();

private:
    std::shared_ptr<const SweepResults> m_results;
    BackgroundTask m_task{this};
};

} // namespace meadow
