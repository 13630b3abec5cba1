#pragma once

#include "model/session/run_session.h"
#include "model/simulation/lesson.h"

#include <QUndoStack>

namespace meadow {

/// A run configuration, with the displayed time and the selected cell.
struct ViewState
{
    RunConfig config;
    SimulationTime time;
    std::optional<Position> selectedPosition;
};

/// Owns the open lesson, its run and its undo stack. A plain run is represented as a lesson with no
/// bookmarks and no file.
class Document : public QObject
{
    Q_OBJECT

public:
    explicit Document(QObject *parent = nullptr);

    RunSession &getRunSession() { return m_runSession; }
    PlaybackController &getPlayer() { return m_runSession.getPlayer(); }
    const PlaybackController &getPlayer() const { return m_runSession.getPlayer(); }
    CellSelection &getSelection() { return m_runSession.getSelection(); }
    PlaybackTimer &getPlaybackTimer() { return m_runSession.getPlaybackTimer(); }
    BaselineRun &getBaselineRun() { return m_runSession.getBaselineRun(); }
    QUndoStack &getUndoStack() { return m_undoStack; }

    Lesson getLesson() const { return {getPlayer().getConfig(), m_bookmarks, m_unfinishedRules}; }
    ViewState getViewState() const;
    /// Returns the lesson's file path, or an empty string if it has no file.
    const QString &getPath() const { return m_savedState.path; }
    /// Returns the lesson as it was opened or last saved.
    const Lesson &getSavedLesson() const { return m_savedState.lesson; }

    /// Replaces the lesson and clears the undo stack.
    void openLesson(const Lesson &newLesson, const QString &path, SimulationTime time = {},
                    std::optional<Position> selectedPosition = {});
    void openRun(const ViewState &viewState)
    {
        openLesson({viewState.config}, {}, viewState.time, viewState.selectedPosition);
    }

    /// Re-emits the change signals, to initialize views created after the lesson was opened.
    void emitAllSignals();

    /// Returns whether there are unsaved changes. If the lesson has no file, a changed size or seed
    /// does not count.
    bool isModified() const;
    void markSaved(const QString &path, const Lesson &lesson);
    /// Forces the modified state, for a lesson recovered after a crash.
    void markUnsaved();
    /// Returns the digest of `path` at this document's last read or write of that file; empty if
    /// there was none.
    QByteArray getFileDigest(const QString &path) const { return m_fileDigests.value(path); }
    void setFileDigest(const QString &path, const QByteArray &digest)
    {
        m_fileDigests.insert(path, digest);
    }

    /// Pushes an undo command labeled `name`. Consecutive commands with the same non-empty
    /// `mergeKey` are merged.
    void applyChange(const QString &name, const Lesson &lesson, const QString &mergeKey = {});
    /// Returns whether opening `targetConfig` would drop the current bookmarks, rules, edits or
    /// initial state.
    bool wouldDiscardUserData(const RunConfig &targetConfig) const;
    /// Opens `viewState` as one undo command. The resulting lesson has no file path.
    void openRunUndoably(const QString &name, const ViewState &viewState);
    /// Applies `config`. Pushes an undo command unless only the cycle count differs.
    void changeConfig(const RunConfig &config);
    void changeRules(const std::shared_ptr<const RuleSet> &rules, const QString &mergeKey);
    void setUnfinishedRules(const QString &text, const QString &mergeKey);
    /// Applies `edit` to the displayed cycle.
    void applyGridEdit(const GridEdit &edit);

signals:
    void opened();
    /// Emitted when the lesson, its path or its modified state changes.
    void changed();
    /// Emitted when a change has a side effect that the user might not notice.
    void warningRaised(const QString &message);

private:
    class ReplaceLessonCommand;
    /// The file path and the lesson as last opened or saved, against which modifications are
    /// detected.
    struct SavedState
    {
        QString path;
        Lesson lesson;
        /// If true, isModified() returns true regardless of the content.
        bool isForcedModified = false;
    };

    /// Opens `newLesson` at `time`, and returns the previous lesson.
    Lesson swapLesson(const Lesson &newLesson, SimulationTime time, bool appliesCycleCount);
    SimulationTime computeTargetTime(const RunConfig &config) const;

    RunSession m_runSession{this};
    QUndoStack m_undoStack;
    QList<Bookmark> m_bookmarks;
    QString m_unfinishedRules;
    SavedState m_savedState;
    QHash<QString, QByteArray> m_fileDigests;
};

} // namespace meadow
