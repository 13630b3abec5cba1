#pragma once

#include "model/assignment/assignment.h"
#include "model/core/background_task.h"
#include "model/io/directory_listing.h"

#include <QDateTime>
#include <QTimer>

namespace meadow {

/// Checks the user's program in the background, and repeats the check when its files change.
class CheckSession : public QObject
{
    Q_OBJECT

public:
    struct Request
    {
        QString directory;
        /// `assignment.rules` is used if its engine matches the program. A HugLife lab needs no
        /// commands.
        Assignment assignment;
        std::optional<RunParameters>
            firstRun; ///< An additional run that precedes the suite's runs.
    };

    explicit CheckSession(QObject *parent = nullptr);

    void startCheck(const Request &request);
    /// Returns whether a check has started since the last stopCheck().
    bool isActive() const { return m_isActive; }
    bool isRunning() const { return m_checkTask.isRunning(); }
    void stopCheck();
    void setAutoRerunEnabled(bool isEnabled) { m_isAutoRerunEnabled = isEnabled; }

signals:
    void started();
    void progressChanged(int completedStepCount);
    /// Emitted when a check finishes. `requestedRun` is Request::firstRun, or empty after an
    /// automatic rerun.
    void finished(const QList<meadow::ProgramOutput> &outputs,
                  const std::shared_ptr<const meadow::AnalysisReport> &report,
                  const std::optional<meadow::RunParameters> &requestedRun);
    void failed(const QString &message);
    void stopped();

private:
    void runCheck(const std::optional<RunParameters> &requestedRun = {});
    void pollForChanges();

    Request m_request;

    bool m_isActive = false;
    bool m_isAutoRerunEnabled = true;
    DirectorySnapshot m_lastSnapshot;
    int m_staleCheckCount =
        0; ///< The number of consecutive checks during which source code changed.
    QTimer m_pollTimer;
    BackgroundTask m_scanTask{this};
    BackgroundTask m_checkTask{this};
};

} // namespace meadow
