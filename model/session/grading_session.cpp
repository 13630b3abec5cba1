#include "model/session/grading_session.h"

#include "model/grading/results_directory.h"

#include <mutex>

namespace meadow {

/// Holds the workers' results until the next progress report.
struct GradingSession::ResultQueue
{
    std::mutex mutex;
    QList<std::pair<int, Grade>> grades;
};

GradingSession::GradingSession(QObject *parent)
    : QObject(parent)
    , m_resultQueue(std::make_shared<ResultQueue>())
{
    connect(this, &GradingSession::scoresChanged, this, [this] { ++m_revision; });
    connect(&m_gradingTask, &BackgroundTask::progressChanged, this,
            &GradingSession::collectResults);
    for (BackgroundTask *task : {&m_gradingTask, &m_saveTask}) {
        connect(task, &BackgroundTask::progressChanged, this, &GradingSession::progressChanged);
        connect(task, &BackgroundTask::failed, this, &GradingSession::finishTask);
        connect(task, &BackgroundTask::failed, this, &GradingSession::taskFailed);
    }
}

void GradingSession::startGrading(GradingRequest request)
{
    request.shouldKeepOutputs = true;
    m_gradingTask.startTask(
        [request](const ProgressReporter &progress) {
            return std::make_shared<const BatchGrader>(request, progress);
        },
        [this](const std::shared_ptr<const BatchGrader> &grader) { startBatch(grader); });
    emit busyChanged(true);
}

void GradingSession::startBatch(const std::shared_ptr<const BatchGrader> &grader)
{
    emit gradebookAboutToBeReplaced();
    const Rubric previousRubric = m_gradebook.rubric;
    m_gradebook = grader->getGradebook();
    if (std::ranges::equal(previousRubric.getCriteria(), m_gradebook.rubric.getCriteria(), {},
                           &Rubric::Criterion::key, &Rubric::Criterion::key))
        m_gradebook.rubric = previousRubric;
    m_resultQueue = std::make_shared<ResultQueue>();
    emit gradebookReplaced();
    m_gradingTask.startTask(
        [grader, resultQueue = m_resultQueue](const ProgressReporter &progress) {
            grader->gradeAllSubmissions(
                [&](int index, const Grade &grade) {
                    const std::scoped_lock lock(resultQueue->mutex);
                    resultQueue->grades += {index, grade};
                },
                progress);
        },
        [this] { finishTask(); });
}

void GradingSession::collectResults()
{
    std::unique_lock lock(m_resultQueue->mutex);
    const QList<std::pair<int, Grade>> newGrades = std::exchange(m_resultQueue->grades, {});
    lock.unlock();
    for (const auto &[index, grade] : newGrades)
        m_gradebook.grades[index] = grade;
    if (!newGrades.isEmpty())
        emit scoresChanged();
}

void GradingSession::finishTask()
{
    collectResults();
    emit busyChanged(m_gradingTask.isRunning() || m_saveTask.isRunning());
}

void GradingSession::cancelTasks()
{
    m_gradingTask.cancelTask();
    m_saveTask.cancelTask();
    finishTask();
}

bool GradingSession::hasUnsavedScores() const
{
    return m_savedRevision != m_revision
           && std::ranges::any_of(m_gradebook.grades,
                                  [](const Grade &grade) { return grade.verdict.has_value(); });
}

void GradingSession::setRubric(const Rubric &rubric)
{
    m_gradebook.rubric = rubric;
    emit scoresChanged();
}

void GradingSession::saveResults(const QString &directory)
{
    m_saveTask.startTask(
        [gradebook = m_gradebook, directory](const ProgressReporter &progress) {
            return saveGradebook(gradebook, directory, progress);
        },
        [this, directory, revision = m_revision](const QString &backupNote) {
            m_savedRevision = revision;
            finishTask();
            emit resultsSaved(directory, backupNote);
        });
    emit busyChanged(true);
}

} // namespace meadow
