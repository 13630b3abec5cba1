#include "model/session/sweep_session.h"

namespace meadow {

SweepSession::SweepSession(QObject *parent)
    : QObject(parent)
{
    connect(&m_task, &BackgroundTask::progressChanged, this, &SweepSession::progressChanged);
    connect(&m_task, &BackgroundTask::failed, this, &SweepSession::failed);
    connect(&m_task, &BackgroundTask::failed, this, &SweepSession::runningChanged);
}

void SweepSession::startSweep(const SweepConfig &sweepConfig, const QStringList &valueTexts)
{
    m_task.startTask(
        [sweepConfig, valueTexts](const ProgressReporter &progress) {
            SweepConfig completeConfig = sweepConfig;
            for (qsizetype axisIndex = 0; axisIndex < valueTexts.size(); ++axisIndex)
                completeConfig.axes[axisIndex].values = parseSweepValues(valueTexts.at(axisIndex));
            return std::make_shared<const SweepResults>(completeConfig, progress);
        },
        [this](const std::shared_ptr<const SweepResults> &results) {
            m_results = results;
            emit resultsChanged();
            emit runningChanged();
        });
    emit runningChanged();
}

void SweepSession::cancelSweep()
{
    m_task.cancelTask();
    emit runningChanged();
}

bool SweepSession::containsRun(const RunConfig &config) const
{
    for (int valueIndex = 0; m_results && valueIndex < m_results->getValueCount(); ++valueIndex) {
        RunConfig sweepRunConfig = m_results->makeRunConfig(valueIndex, 0);
        sweepRunConfig.seed = config.seed;
        if (sweepRunConfig.hasSameTrajectory(config))
            return true;
    }
    return false;
}

} // namespace meadow
