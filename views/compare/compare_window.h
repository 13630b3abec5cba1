#pragma once

#include "model/session/comparison_session.h"

#include <QMainWindow>

class QLabel;
class QProgressBar;
class QStackedWidget;

namespace meadow {

class PopulationChartPane;
class CheckToolBar;
class CheckSession;
class GridDiffPane;
class MessageBar;
class CompareToolBar;
class PlaybackBar;

/// Window that accepts a student's output from files, the clipboard or drag and drop, and displays
/// its analysis.
class CompareWindow : public QMainWindow
{
    Q_OBJECT

public:
    explicit CompareWindow(QWidget *parent = nullptr);

    ComparisonSession &getSession() { return *m_session; }
    /// Selects the workbench's `rules` if they changed since the last call; otherwise keeps the
    /// selection made in this window.
    void syncWorkbenchRules(const std::shared_ptr<const RuleSet> &rules);
    /// Selects explicitly specified `rules`, which also determine the edition.
    void setRules(const std::shared_ptr<const RuleSet> &rules);
    void showOpenDialog();
    void openFiles(const QStringList &paths);
    void pasteOutput();
    void openStudentOutputs(const QString &name, const QList<ProgramOutput> &outputs,
                            const std::shared_ptr<const RuleSet> &rules);
    /// Shows the check tool bar, and opens the directory dialog if no directory is set.
    void showCheckToolBar();
    CheckToolBar &getCheckToolBar() const { return *m_checkToolBar; }

signals:
    /// Requests two runs with the same initial state: one with the diagnosed student rules, one
    /// with the reference rules.
    void rulesComparisonRequested(const meadow::RunConfig &studentConfig,
                                  const meadow::RunConfig &referenceConfig);

protected:
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;
    void closeEvent(QCloseEvent *event) override;

private:
    void startCheck(std::optional<RunParameters> firstRun = {});
    void createActions();
    QWidget *createCentralWidget();
    void setUpCheckToolBar();
    void openOutputs(const QList<ProgramOutput> &outputs, const QString &title);
    void showProgress(const QString &text);
    void openPastedText(const QString &text);
    void updateReport();
    void updateControls();
    void applyRules();
    void openDiagnosedRules();

    ComparisonSession *m_session;
    std::shared_ptr<const RuleSet> m_workbenchRules;
    CheckSession *m_checkSession;
    CheckToolBar *m_checkToolBar;
    CompareToolBar *m_compareToolBar = nullptr;
    MessageBar *m_noticeBar;
    QLabel *m_verdictLabel;
    QLabel *m_summaryLabel;
    QProgressBar *m_progressBar;
    QStackedWidget *m_pages;
    GridDiffPane *m_diffPane;
    PopulationChartPane *m_populationPane;
    PlaybackBar *m_playbackBar;
    QAction *m_previousErrorAction = nullptr;
    QAction *m_nextErrorAction = nullptr;
    QAction *m_openAsRulesAction = nullptr;
};

} // namespace meadow
