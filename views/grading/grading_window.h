#pragma once

#include "model/session/grading_session.h"

#include <QMainWindow>

class QLabel;
class QProgressBar;
class QPushButton;
class QTableView;

namespace meadow {

class AssignmentForm;
class BarChartList;
class GradesProxyModel;
class MessageBar;

/// Batch grading window: the assignment form, a table of grades, and a chart of finding
/// frequencies.
class GradingWindow : public QMainWindow
{
    Q_OBJECT

public:
    explicit GradingWindow(QWidget *parent = nullptr);

    AssignmentForm &getForm() const { return *m_form; }

    const GradingSession &getSession() const { return *m_session; }

    /// Calls `continuation` immediately if there are no unsaved grades, and otherwise after the
    /// user has saved or discarded them.
    void confirmUnsavedGrades(const std::function<void()> &continuation);

signals:
    void studentOpened(const QString &name, const QList<meadow::ProgramOutput> &outputs,
                       const std::shared_ptr<const meadow::RuleSet> &rules);

protected:
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    QWidget *createSidePanel();
    QWidget *createResultsPanel();
    void startOrCancelGrading();
    void saveGrades(const std::function<void()> &continuation);
    void handleGradesSaved(const QString &directory, const QString &backupMessage);
    void setBusy(bool isBusy);
    void updateResults();
    void applyFindingFilter();
    const Grade *getCurrentGrade() const;
    void updateStudentLabel();
    void openStudent();
    void showWeightsDialog();

    GradingSession *m_session;
    AssignmentForm *m_form;
    MessageBar *m_messageBar;
    GradesProxyModel *m_proxyModel;
    QTableView *m_table = nullptr;
    BarChartList *m_findingsChart;
    QList<Gradebook::SharedFinding> m_sharedFindings; ///< Indexed by the row of m_findingsChart.
    QLabel *m_summaryLabel;
    QLabel *m_studentLabel;
    QProgressBar *m_progressBar;
    QPushButton *m_gradeButton;
    QPushButton *m_weightsButton;
    QPushButton *m_saveButton;
    QPushButton *m_clearFilterButton;
    QPushButton *m_runProgramsButton;
    QLabel *m_rulesLabel;
    std::function<void()> m_saveContinuation;
    bool m_isBusy = false;
};

} // namespace meadow
