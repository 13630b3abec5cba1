#pragma once

#include "model/analysis/transcript/root_error_list.h"
#include "model/assignment/assignment.h"
#include "model/session/run_session.h"

#include <QFileSystemWatcher>

namespace meadow {

/// Holds one student's outputs and their report, which is updated when the files change, and plays
/// back one of the files beside the reference run.
class ComparisonSession : public QObject
{
    Q_OBJECT

public:
    explicit ComparisonSession(QObject *parent = nullptr);

    /// Uses `rules` if its engine matches the output type (transcript or trace); otherwise uses
    /// that engine's default rule set.
    void openOutputs(const QList<ProgramOutput> &outputs,
                     const std::shared_ptr<const RuleSet> &rules);
    /// Opens `outputs` with an existing `report`, without analyzing them again. Shows the output of
    /// `initialRun` if there is one, and otherwise the smallest run with a root error.
    void openWithReport(const QList<ProgramOutput> &outputs,
                        const std::shared_ptr<const AnalysisReport> &report,
                        const std::optional<RunParameters> &initialRun = {});
    void setRules(const std::shared_ptr<const RuleSet> &rules);
    /// Sets the run parameters of the current file.
    void setRunParameters(std::optional<RunParameters> run);
    /// Sets the number of cycles between the first and last grids of the current file, as an
    /// alternative to run parameters.
    void setCycleCount(int cycleCount);
    /// Loads the initial state of the current file from `path` in the background.
    void loadInitialState(const QString &path);

    const QList<ProgramOutput> &getOutputs() const { return m_outputs; }
    /// Returns the report, or null before the analysis finishes or after it fails.
    const AnalysisReport *getReport() const { return m_report.get(); }
    /// Returns the current file's index into getOutputs(), or getOutputs().size() while
    /// getDiagnosedRun() is shown.
    int getFileIndex() const { return m_fileIndex; }
    /// Returns the last run that showSuggestedRun() simulated with the diagnosed rules.
    const std::optional<RunParameters> &getDiagnosedRun() const { return m_diagnosedRun; }
    bool isDiagnosedRunShown() const { return m_diagnosedRun && m_fileIndex == m_outputs.size(); }
    /// Returns the current file's transcript, or null if the file has no grid.
    const AlignedTranscript *getCurrentTranscript() const { return m_currentTranscript.get(); }

    /// Returns the root errors of getCurrentTranscript(), or null if there is no current
    /// transcript.
    std::shared_ptr<const RootErrorList> getRootErrors() const
    {
        return m_currentTranscript ? m_rootErrors : nullptr;
    }

    /// Returns the player of the student's run.
    PlaybackController &getPlayer() { return m_runSession.getPlayer(); }
    const PlaybackController &getPlayer() const { return m_runSession.getPlayer(); }
    CellSelection &getSelection() { return m_runSession.getSelection(); }
    PlaybackTimer &getPlaybackTimer() { return m_runSession.getPlaybackTimer(); }
    BaselineRun &getBaseline() { return m_runSession.getBaselineRun(); }

    /// Shows file `fileIndex` at `location`, or at its first root error if `location` is empty.
    void showFile(int fileIndex, std::optional<CellLocation> location = {});
    /// Shows `run` under the diagnosed rules as the student's output. If the diagnosed rules cannot
    /// substitute for the program, shows the output that contains `run`, if there is one.
    void showSuggestedRun(const RunParameters &run);
    /// Returns the root error after (`isForward`) or before the selected cell in the current file.
    std::optional<CellLocation> findAdjacentError(bool isForward) const;

signals:
    void analysisStarted();
    void progressChanged(int stepCount);
    void reportChanged();
    void fileShown();
    /// Emitted when the error initially shown for a new report belongs to the finding at
    /// `findingIndex`.
    void initialFindingChosen(int findingIndex);
    void errorOccurred(const QString &message);

private:
    void startAnalysis();
    void applyReport(const std::shared_ptr<const AnalysisReport> &report,
                     const std::optional<RunParameters> &initialRun = {});
    void showSmallestFailingRun();
    /// Returns the index of the shortest output whose run begins with all cycles of `run`.
    std::optional<int> findOutputIndex(const RunParameters &run) const;
    void clearReport();
    void clearDiagnosedRun();
    void seekToLocation(const CellLocation &location);
    std::optional<CellLocation> findNextError(int gridIndex, Position position,
                                              bool isForward) const;

    QList<ProgramOutput> m_outputs;
    std::shared_ptr<const RuleSet> m_rules;
    std::shared_ptr<const AnalysisReport> m_report;
    int m_fileIndex = 0;
    std::optional<RunParameters> m_diagnosedRun;
    std::shared_ptr<const AlignedTranscript> m_currentTranscript;
    std::shared_ptr<const RootErrorList> m_rootErrors;
    RunSession m_runSession{this};
    QFileSystemWatcher m_watcher;
    QTimer m_debounceTimer; ///< Delays the analysis until a program has finished writing.
    BackgroundTask m_analysisTask{this};
    BackgroundTask m_alignTask{this};
};

} // namespace meadow
