#pragma once

#include "model/core/background_task.h"
#include "model/grading/batch_grader.h"

namespace meadow {

/// Grades a class in the background and holds the results so far.
class GradingSession : public QObject
{
    Q_OBJECT

public:
    explicit GradingSession(QObject *parent = nullptr);

    void startGrading(GradingRequest request);
    /// Cancels the background tasks and keeps the completed results.
    void cancelTasks();

    const Gradebook &getGradebook() const { return m_gradebook; }
    /// Sets `rubric`, which also applies to later grading runs that have the same criteria.
    void setRubric(const Rubric &rubric);
    void saveResults(const QString &directory);
    bool hasUnsavedScores() const;

signals:
    void gradebookAboutToBeReplaced();
    void gradebookReplaced();
    /// Emitted when grades are added or the weights change.
    void scoresChanged();
    void busyChanged(bool isBusy);
    void progressChanged(int stepCount);
    /// `backupNote` names the backup of the previous results, and is empty if there is no backup.
    void resultsSaved(const QString &directory, const QString &backupNote);
    void taskFailed(const QString &message);

private:
    struct ResultQueue;

    void startBatch(const std::shared_ptr<const BatchGrader> &grader);
    void collectResults();
    void finishTask();

    Gradebook m_gradebook;
    int m_revision = 0; ///< Incremented on each scoresChanged().
    int m_savedRevision = 0;
    std::shared_ptr<ResultQueue> m_resultQueue;
    BackgroundTask m_gradingTask{this};
    BackgroundTask m_saveTask{this};
};

} // namespace meadow
