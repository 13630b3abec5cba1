#include "views/grading/grading_window.h"

#include "model/core/user_error.h"
#include "model/item_models/grades_model.h"
#include "views/common/action_factory.h"
#include "views/common/file_dialogs.h"
#include "views/common/message_bar.h"
#include "views/common/message_box.h"
#include "views/common/table_view_utils.h"
#include "views/common/widget_factory.h"
#include "views/common/window_utils.h"
#include "views/controls/bar_chart_list.h"
#include "views/grading/assignment_form.h"
#include "views/grading/weights_dialog.h"

#include <QBoxLayout>
#include <QDir>
#include <QDropEvent>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QScrollArea>
#include <QSplitter>
#include <QTableView>

namespace meadow {

GradingWindow::GradingWindow(QWidget *parent)
    : QMainWindow(parent)
    , m_session(new GradingSession)
    , m_form(new AssignmentForm)
    , m_messageBar(new MessageBar)
    , m_proxyModel(new GradesProxyModel(*m_session, this))
    , m_findingsChart(new BarChartList)
    , m_summaryLabel(makeSummaryLabel())
    , m_studentLabel(makePlainLabel())
    , m_progressBar(makeTaskProgressBar())
    , m_gradeButton(new QPushButton)
    , m_weightsButton(new QPushButton(tr("&Weights…")))
    , m_saveButton(new QPushButton(tr("Save &Marks and Feedback…")))
    , m_clearFilterButton(new QPushButton(tr("Show Ever&ybody")))
    , m_runProgramsButton(new QPushButton(tr("Ru&n the Programs")))
    , m_rulesLabel(makePlainLabel())
{
    setWindowTitle(tr("Class"));
    setAcceptDrops(true);
    addAction(tr("Close"), QKeySequence::Close, this, &QWidget::close);

    auto *contentWidget = new QWidget;
    auto *rowLayout = new QHBoxLayout(contentWidget);
    rowLayout->addWidget(createSidePanel());
    rowLayout->addWidget(createResultsPanel(), 1);
    setCentralWidget(contentWidget);
    // Children are destroyed in insertion order, and the views must be destroyed before the
    // session.
    m_session->setParent(this);

    connect(m_form, &AssignmentForm::submitted, this, [this] {
        if (!m_isBusy)
            startOrCancelGrading();
    });
    connect(m_gradeButton, &QPushButton::clicked, this, &GradingWindow::startOrCancelGrading);
    connect(m_weightsButton, &QPushButton::clicked, this, &GradingWindow::showWeightsDialog);
    connect(m_saveButton, &QPushButton::clicked, this, [this] { saveGrades({}); });
    connect(m_runProgramsButton, &QPushButton::clicked, this, [this] {
        m_form->selectExecutionMethod(m_session->getGradebook().runs.isEmpty());
        startOrCancelGrading();
    });
    connect(m_session, &GradingSession::busyChanged, this, &GradingWindow::setBusy);
    connect(m_session, &GradingSession::progressChanged, m_progressBar, &QProgressBar::setValue);
    connect(m_session, &GradingSession::gradebookReplaced, this, &GradingWindow::updateResults);
    connect(m_session, &GradingSession::scoresChanged, this, &GradingWindow::updateResults);
    connect(m_session, &GradingSession::taskFailed, m_messageBar, &MessageBar::showWarning);
    connect(m_session, &GradingSession::resultsSaved, this, &GradingWindow::handleGradesSaved);
    setBusy(false);
    updateResults();
    resizeWithinScreen(*this, {1280, 720});
}

QWidget *GradingWindow::createSidePanel()
{
    auto *contentWidget = new QWidget;
    auto *columnLayout = new QVBoxLayout(contentWidget);
    columnLayout->setContentsMargins(0, 0, 6, 0);
    columnLayout->addWidget(m_form);
    columnLayout->addWidget(m_gradeButton);
    columnLayout->addStretch();
    auto *scrollArea = new QScrollArea;
    scrollArea->setWidget(contentWidget);
    scrollArea->setWidgetResizable(true);
    scrollArea->setFrameShape(QFrame::NoFrame);
    scrollArea->setFocusPolicy(Qt::NoFocus);
    scrollArea->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scrollArea->setMinimumWidth(contentWidget->sizeHint().width() + fontMetrics().height());
    return scrollArea;
}

QWidget *GradingWindow::createResultsPanel()
{
    m_table = makeRowTableView(m_proxyModel, {20, 11, 8});
    m_table->setObjectName("students");
    m_table->setAccessibleName(tr("Students"));
    m_table->sortByColumn(GradesModel::StudentColumn, Qt::AscendingOrder);
    m_table->setSortingEnabled(true);
    m_studentLabel->setObjectName("student");
    m_studentLabel->setWordWrap(true);
    m_findingsChart->setAccessibleName(tr("Mistakes"));
    connect(m_table, &QTableView::doubleClicked, this, &GradingWindow::openStudent);
    connectEnterKey(*m_table, [this] { openStudent(); });
    connect(m_table->selectionModel(), &QItemSelectionModel::currentChanged, this,
            &GradingWindow::updateStudentLabel);
    connect(m_findingsChart, &BarChartList::itemSelectionChanged, this,
            &GradingWindow::applyFindingFilter);
    connect(m_clearFilterButton, &QPushButton::clicked, m_findingsChart,
            &BarChartList::clearSelection);

    auto *chartPane = new QWidget;
    setUpPaneLayout(chartPane, makeHeadingLabel(tr("What to reteach")), m_findingsChart)
        ->addWidget(m_clearFilterButton);
    auto *splitter = new QSplitter;
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(m_table);
    splitter->addWidget(chartPane);
    splitter->setSizes({6200, 3800});

    auto *headerLayout = new QHBoxLayout;
    headerLayout->addWidget(m_summaryLabel, 1);
    for (QWidget *control : std::array<QWidget *, 4>{m_progressBar, m_runProgramsButton,
                                                     m_weightsButton, m_saveButton})
        headerLayout->addWidget(control);
    auto *resultsPanel = new QWidget;
    auto *columnLayout = new QVBoxLayout(resultsPanel);
    columnLayout->setContentsMargins({});
    columnLayout->addLayout(headerLayout);
    m_rulesLabel->setObjectName("rulesUsed");
    m_rulesLabel->setWordWrap(true);
    columnLayout->addWidget(m_rulesLabel);
    columnLayout->addWidget(splitter, 1);
    // The message bar is below the table so that the rows do not shift when it is hidden.
    columnLayout->addWidget(m_messageBar);
    columnLayout->addWidget(m_studentLabel);
    return resultsPanel;
}

void GradingWindow::startOrCancelGrading()
{
    if (m_isBusy) {
        m_session->cancelTasks();
        return;
    }
    try {
        confirmUnsavedGrades(
            [this, request = m_form->getRequest()] { m_session->startGrading(request); });
    } catch (const UserError &error) {
        m_messageBar->showWarning(error.getMessage());
    }
}

void GradingWindow::confirmUnsavedGrades(const std::function<void()> &continuation)
{
    if (!m_session->hasUnsavedScores()) {
        continuation();
        return;
    }
    bringToFront(*this);
    showMessageBox(
        this,
        {.icon = QMessageBox::Warning,
         .title = tr("Unsaved Marks"),
         .text = tr("The marks of the class have not been saved."),
         .informativeText = tr("If you do not save them, they will be lost."),
         .standardButtons = QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel,
         .defaultRole = QMessageBox::AcceptRole},
        this, [this, continuation](QMessageBox::ButtonRole role) {
            if (role == QMessageBox::AcceptRole)
                saveGrades(continuation);
            else if (role == QMessageBox::DestructiveRole)
                continuation();
        });
}

void GradingWindow::saveGrades(const std::function<void()> &continuation)
{
    showDirectoryDialog(this, tr("Choose a Folder for the Marks"),
                        [this, continuation](const QString &directory) {
                            m_saveContinuation = continuation;
                            m_session->saveResults(directory);
                        });
}

void GradingWindow::handleGradesSaved(const QString &directory, const QString &backupMessage)
{
    QStringList lines{tr("grades.csv, the summary and the students' pages were saved in %1.")
                          .arg(QDir::toNativeSeparators(directory)),
                      backupMessage, m_messageBar->getText()};
    lines.removeAll(QString());
    if (lines.size() == 1)
        m_messageBar->showInfo(lines.first());
    else
        m_messageBar->showWarning(lines.join(u'\n'));
    const std::function<void()> continuation = std::exchange(m_saveContinuation, {});
    if (!continuation)
        return;
    if (backupMessage.isEmpty()) {
        continuation();
        return;
    }
    // `continuation` would hide the message bar, so show `backupMessage` in a message box first.
    showMessageBox(
        this,
        {.title = tr("The Marks Were Saved"), .text = backupMessage, .textFormat = Qt::PlainText},
        this, [continuation](QMessageBox::ButtonRole) { continuation(); });
}

void GradingWindow::setBusy(bool isBusy)
{
    m_isBusy = isBusy;
    const Gradebook &gradebook = m_session->getGradebook();
    m_gradeButton->setText(isBusy ? tr("&Cancel") : tr("&Grade the Class"));
    m_progressBar->setValue(0);
    m_progressBar->setVisible(isBusy);
    for (QPushButton *button : {m_weightsButton, m_saveButton})
        button->setEnabled(!isBusy && !gradebook.grades.isEmpty());
    m_runProgramsButton->setVisible(!isBusy && gradebook.countSourceOnlyGrades() > 0);
    if (const QStringList warnings = gradebook.listWarnings(); isBusy || warnings.isEmpty())
        m_messageBar->hide();
    else
        m_messageBar->showWarning(warnings.join(u' '));
}

void GradingWindow::updateResults()
{
    const Gradebook &gradebook = m_session->getGradebook();
    m_summaryLabel->setText(gradebook.grades.isEmpty() ? tr("Choose or drop the submissions.")
                                                       : gradebook.formatSummary());
    m_rulesLabel->setVisible(gradebook.assignment.rules != nullptr);
    if (gradebook.assignment.rules)
        m_rulesLabel->setText(
            gradebook.editionNote.isEmpty()
                ? tr("Rules: %1").arg(gradebook.assignment.rules->getDisplayTitle())
                : gradebook.editionNote);
    QList<BarChartList::Bar> bars;
    m_sharedFindings = gradebook.groupFindings().mid(0, 100);
    for (const Gradebook::SharedFinding &sharedFinding : std::as_const(m_sharedFindings)) {
        const auto studentCount = static_cast<int>(sharedFinding.studentIndices.size());
        bars += {sharedFinding.title,
                 studentCount / static_cast<double>(m_sharedFindings.first().studentIndices.size()),
                 tr("%Ln student(s)", nullptr, studentCount)};
    }
    m_findingsChart->setBars(bars);
    applyFindingFilter();
    updateStudentLabel();
}

void GradingWindow::applyFindingFilter()
{
    const int row = m_findingsChart->getSelectedRow();
    m_proxyModel->setFindingGroup(row < 0 ? std::nullopt
                                          : std::optional(m_sharedFindings.at(row).group));
    m_clearFilterButton->setEnabled(row >= 0);
}

const Grade *GradingWindow::getCurrentGrade() const
{
    const QModelIndex index = m_proxyModel->mapToSource(m_table->currentIndex());
    return index.isValid() ? &m_session->getGradebook().grades.at(index.row()) : nullptr;
}

void GradingWindow::updateStudentLabel()
{
    const Grade *grade = getCurrentGrade();
    const QStringList findings =
        grade ? (grade->notes + grade->findingTitles).mid(0, 3) : QStringList();
    m_studentLabel->setText(
        findings.isEmpty() ? tr("Double-click a student to see their output beside the reference.")
                           : findings.join(u' '));
}

void GradingWindow::openStudent()
{
    if (const Grade *grade = getCurrentGrade(); grade && grade->verdict)
        emit studentOpened(grade->student, grade->getOutputs(),
                           m_session->getGradebook().assignment.rules);
    else if (grade)
        m_messageBar->showWarning(tr("There is no output of %1 to show. %2")
                                      .arg(grade->student, grade->notes.join(u' ')));
}

void GradingWindow::showWeightsDialog()
{
    auto *dialog = new WeightsDialog(m_session->getGradebook().rubric, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this,
            [this, dialog] { m_session->setRubric(dialog->getRubric()); });
    dialog->open();
}

void GradingWindow::dragEnterEvent(QDragEnterEvent *event)
{
    if (getLocalFilePaths(*event->mimeData()).size() == 1)
        event->acceptProposedAction();
}

void GradingWindow::dropEvent(QDropEvent *event)
{
    m_form->setSource(getLocalFilePaths(*event->mimeData()).value(0));
    event->acceptProposedAction();
}

} // namespace meadow
