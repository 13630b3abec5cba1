#include "views/compare/compare_window.h"

#include "model/analysis/inference/aligned_transcript.h"
#include "model/analysis/wording/report_wording.h"
#include "model/automaton/automaton_rule_set.h"
#include "model/core/string_utils.h"
#include "views/charts/population_chart_pane.h"
#include "views/common/action_factory.h"
#include "views/common/file_dialogs.h"
#include "views/common/message_bar.h"
#include "views/common/text_utils.h"
#include "views/common/widget_factory.h"
#include "views/common/window_utils.h"
#include "views/compare/check_tool_bar.h"
#include "views/compare/compare_tool_bar.h"
#include "views/compare/findings_pane.h"
#include "views/compare/grid_diff_pane.h"
#include "views/controls/playback_bar.h"

#include <QClipboard>
#include <QDropEvent>
#include <QGuiApplication>
#include <QMimeData>
#include <QProgressBar>
#include <QPushButton>
#include <QSplitter>
#include <QStackedWidget>

namespace meadow {

CompareWindow::CompareWindow(QWidget *parent)
    : QMainWindow(parent)
    , m_session(new ComparisonSession)
    , m_checkSession(new CheckSession(this))
    , m_checkToolBar(new CheckToolBar(*m_checkSession))
    , m_noticeBar(new MessageBar)
    , m_verdictLabel(makeSummaryLabel())
    , m_summaryLabel(makePlainLabel())
    , m_progressBar(makeTaskProgressBar())
    , m_pages(new QStackedWidget)
    , m_diffPane(new GridDiffPane(*m_session))
    , m_populationPane(new PopulationChartPane(m_session->getPlayer(), m_session->getBaseline()))
    , m_playbackBar(new PlaybackBar(m_session->getPlayer(), m_session->getPlaybackTimer()))
{
    setWindowTitle(tr("Compare"));
    setAcceptDrops(true);
    m_noticeBar->monitorTaskFailures(*this);
    setContextMenuPolicy(Qt::NoContextMenu);
    createActions();
    setUpCheckToolBar();
    setCentralWidget(createCentralWidget());
    // Children are destroyed in insertion order, and the views must be destroyed before
    // `m_session`.
    m_session->setParent(this);

    connect(m_session, &ComparisonSession::analysisStarted, this,
            [this] { showProgress(tr("Comparing…")); });
    connect(m_session, &ComparisonSession::progressChanged, m_progressBar, &QProgressBar::setValue);
    connect(m_session, &ComparisonSession::errorOccurred, m_noticeBar, &MessageBar::showWarning);
    connect(&m_session->getPlayer().getStatistics(), &StatisticsCollector::failed, m_noticeBar,
            &MessageBar::showWarning);
    connect(m_session, &ComparisonSession::reportChanged, this, &CompareWindow::updateReport);
    connect(m_session, &ComparisonSession::fileShown, this, &CompareWindow::updateControls);
    connect(&m_session->getPlayer(), &PlaybackController::transitionChanged, this,
            &CompareWindow::updateControls);
    connect(&m_session->getSelection(), &CellSelection::changed, this,
            &CompareWindow::updateControls);
    updateReport();
    resizeWithinScreen(*this, {1280, 720});
}

void CompareWindow::createActions()
{
    const auto addCommand = [this](const QString &text, const QKeySequence &shortcut,
                                   auto handler) {
        QAction *action = makeConnectedAction(this, text, {shortcut}, handler);
        addAction(action);
        return action;
    };
    const auto goToError = [this](bool isForward) {
        if (const std::optional<CellLocation> errorLocation =
                m_session->findAdjacentError(isForward))
            m_session->showFile(errorLocation->fileIndex, errorLocation);
    };
    m_previousErrorAction =
        addCommand(tr("Previous Error"), Qt::SHIFT | Qt::Key_N, [=] { goToError(false); });
    m_nextErrorAction = addCommand(tr("Next Error"), Qt::Key_N, [=] { goToError(true); });
    m_openAsRulesAction =
        addCommand(tr("Open as Rules"), Qt::CTRL | Qt::Key_U, &CompareWindow::openDiagnosedRules);
    addCommand(tr("Close"), QKeySequence::Close, &QWidget::close);

    m_compareToolBar = new CompareToolBar(
        *m_session, {addCommand(tr("Open…"), QKeySequence::Open, &CompareWindow::showOpenDialog),
                     addCommand(tr("Paste"), QKeySequence::Paste, &CompareWindow::pasteOutput),
                     addCommand(tr("Check a Program"), Qt::CTRL | Qt::SHIFT | Qt::Key_K,
                                &CompareWindow::showCheckToolBar)});
    connect(m_compareToolBar, &CompareToolBar::inputRejected, m_noticeBar,
            &MessageBar::showWarning);
    connect(m_compareToolBar, &CompareToolBar::rulesSelected, this, &CompareWindow::applyRules);
    connect(m_compareToolBar, &CompareToolBar::runSelected, this,
            [this](const std::optional<RunParameters> &run) {
                if (m_checkSession->isActive())
                    startCheck(run);
                else
                    m_session->setRunParameters(run);
            });
    addToolBar(m_compareToolBar);
}

void CompareWindow::setUpCheckToolBar()
{
    addToolBarBreak();
    addToolBar(m_checkToolBar);
    m_checkToolBar->hide();
    connect(m_checkToolBar, &CheckToolBar::checkRequested, this, [this] {
        setWindowTitle(tr("Compare"));
        // Clears the previous verdict, which does not apply to this program.
        m_session->openOutputs({}, m_compareToolBar->getRules());
        startCheck();
    });
    connect(m_checkToolBar, &CheckToolBar::programDetected, m_compareToolBar,
            &CompareToolBar::setProgramIsLab);
    connect(m_checkSession, &CheckSession::started, this,
            [this] { showProgress(tr("Running your program…")); });
    connect(m_checkSession, &CheckSession::progressChanged, m_progressBar, &QProgressBar::setValue);
    connect(m_checkSession, &CheckSession::finished, m_session, &ComparisonSession::openWithReport);
    connect(m_checkSession, &CheckSession::stopped, this,
            [this] { m_session->openOutputs({}, m_compareToolBar->getRules()); });
    connect(m_checkSession, &CheckSession::failed, m_noticeBar, &MessageBar::showWarning);
}

void CompareWindow::showCheckToolBar()
{
    m_checkToolBar->show();
    if (m_checkToolBar->getRequest().directory.isEmpty())
        m_checkToolBar->showProgramDialog();
}

void CompareWindow::showProgress(const QString &text)
{
    m_noticeBar->hide();
    m_verdictLabel->setText(text);
    m_progressBar->setValue(0);
    m_progressBar->show();
}

void CompareWindow::openOutputs(const QList<ProgramOutput> &outputs, const QString &title)
{
    m_checkSession->stopCheck();
    setWindowTitle(title);
    m_session->openOutputs(outputs, m_compareToolBar->getRules());
}

void CompareWindow::openStudentOutputs(const QString &name, const QList<ProgramOutput> &outputs,
                                       const std::shared_ptr<const RuleSet> &rules)
{
    m_compareToolBar->setRules(rules);
    m_checkToolBar->hide();
    openOutputs(outputs, tr("Compare: %1").arg(escapeWindowTitle(name)));
}

void CompareWindow::closeEvent(QCloseEvent * /*event*/)
{
    m_checkSession->stopCheck();
}

void CompareWindow::syncWorkbenchRules(const std::shared_ptr<const RuleSet> &rules)
{
    if (std::exchange(m_workbenchRules, rules) == rules)
        return;
    m_compareToolBar->setWorkbenchRules(rules);
    applyRules();
}

void CompareWindow::setRules(const std::shared_ptr<const RuleSet> &rules)
{
    m_compareToolBar->setRules(rules);
    applyRules();
}

void CompareWindow::applyRules()
{
    if (m_checkSession->isActive())
        startCheck();
    else
        m_session->setRules(m_compareToolBar->getRules());
}

QWidget *CompareWindow::createCentralWidget()
{
    auto *findingsPane = new FindingsPane(*m_session);
    connect(findingsPane, &FindingsPane::findingSelected, this,
            [this](const Finding &finding, bool isUserInitiated) {
                if (finding.example)
                    m_diffPane->showTicExample(*finding.example);
                else if (finding.location && isUserInitiated)
                    m_session->showFile(finding.location->fileIndex, finding.location);
            });
    connect(findingsPane, &FindingsPane::runActivated, this, [this](const RunParameters &run) {
        if (m_checkSession->isActive())
            startCheck(run);
        else
            m_session->showSuggestedRun(run);
    });
    m_populationPane->setToolTip(tr(
        "The strong lines are your output. The faint lines, and the numbers in brackets, are the reference."));
    auto *sideSplitter = new QSplitter(Qt::Vertical);
    sideSplitter->addWidget(findingsPane);
    sideSplitter->addWidget(m_populationPane);
    sideSplitter->setSizes({6400, 3600});
    auto *mainSplitter = new QSplitter;
    mainSplitter->addWidget(m_diffPane);
    mainSplitter->addWidget(sideSplitter);
    mainSplitter->setSizes({5800, 4200});
    for (QSplitter *splitter : {sideSplitter, mainSplitter})
        splitter->setChildrenCollapsible(false);

    QLabel *placeholderLabel = makePlainLabel(tr(
        "Drop your program's output here, paste it, or open it. Or have Meadow run the program.\n\n"
        "A name such as 10_1_765.txt tells Meadow the size, the cycles and the seed.\n"
        "Several runs together give a surer diagnosis. For HugLife, give it a trace."));
    placeholderLabel->setAlignment(Qt::AlignCenter);
    m_pages->addWidget(placeholderLabel);
    m_pages->addWidget(mainSplitter);

    auto *headerLayout = new QHBoxLayout;
    headerLayout->addWidget(m_verdictLabel, 1);
    headerLayout->addWidget(m_progressBar);
    for (QAction *action : {m_previousErrorAction, m_nextErrorAction, m_openAsRulesAction})
        headerLayout->addWidget(makeRaisedButton(action));

    auto *bodyWidget = new QWidget;
    auto *bodyLayout = new QVBoxLayout(bodyWidget);
    bodyLayout->setContentsMargins(8, 6, 8, 4);
    bodyLayout->addWidget(m_noticeBar);
    bodyLayout->addLayout(headerLayout);
    m_verdictLabel->setWordWrap(true);
    m_summaryLabel->setWordWrap(true);
    bodyLayout->addWidget(m_summaryLabel);
    bodyLayout->addWidget(m_pages, 1);
    bodyLayout->addWidget(m_playbackBar);
    return bodyWidget;
}

void CompareWindow::showOpenDialog()
{
    showOpenFilesDialog(this, tr("Open a Student's Output"),
                        {FileFormatId::AnyStudentOutput, FileFormatId::AnyFile},
                        [this](const QStringList &paths) { openFiles(paths); });
}

void CompareWindow::openFiles(const QStringList &paths)
{
    QList<ProgramOutput> outputs;
    for (const QString &path : paths)
        outputs += ProgramOutput{path};
    openOutputs(outputs, tr("Compare"));
}

void CompareWindow::pasteOutput()
{
    const QMimeData *mimeData = QGuiApplication::clipboard()->mimeData();
    if (mimeData && !getLocalFilePaths(*mimeData).isEmpty())
        openFiles(getLocalFilePaths(*mimeData));
    else
        openPastedText(QGuiApplication::clipboard()->text());
}

void CompareWindow::openPastedText(const QString &text)
{
    if (text.isEmpty())
        m_noticeBar->showWarning(tr("There is no text on the clipboard."));
    else
        openOutputs({{tr("Pasted text"), text}}, tr("Compare"));
}

void CompareWindow::dragEnterEvent(QDragEnterEvent *event)
{
    if (event->mimeData()->hasText() || !getLocalFilePaths(*event->mimeData()).isEmpty())
        event->acceptProposedAction();
}

void CompareWindow::dropEvent(QDropEvent *event)
{
    if (const QStringList paths = getLocalFilePaths(*event->mimeData()); !paths.isEmpty())
        openFiles(paths);
    else
        openPastedText(event->mimeData()->text());
    event->acceptProposedAction();
}

void CompareWindow::updateReport()
{
    const AnalysisReport *report = m_session->getReport();
    m_progressBar->hide();
    m_pages->setCurrentIndex(report ? 1 : 0);
    m_verdictLabel->setText(
        report ? (report->verdict == AnalysisReport::Verdict::Match ? u"✓ "_s : u"✗ "_s)
                     + formatVerdict(*report)
               : QString());
    m_summaryLabel->setText(report ? report->summary : QString());
    m_summaryLabel->setVisible(!m_summaryLabel->text().isEmpty());
    // A report from an automatic rerun must not take keyboard focus from a line edit.
    if (!focusWidget() || !focusWidget()->inherits("QLineEdit"))
        m_diffPane->setFocus();
    updateControls();
}

void CompareWindow::updateControls()
{
    const AnalysisReport *report = m_session->getReport();
    const bool hasRun = m_session->getCurrentTranscript() != nullptr;
    const bool hasErrors = report && report->rootErrorCount > 0;
    m_diffPane->setVisible(
        hasRun || (report && std::ranges::any_of(report->findings, [](const Finding &finding) {
                       return bool(finding.example);
                   })));
    // An output submitted for a required run must not be analyzed with other run parameters.
    m_compareToolBar->setRunEditable(m_checkSession->isActive()
                                         || (!m_session->getOutputs().value(0).isRequiredRun
                                             && !m_session->isDiagnosedRunShown()),
                                     !m_checkSession->isActive());
    m_populationPane->setVisible(hasRun);
    m_playbackBar->setVisible(hasRun);
    for (QAction *action : {m_previousErrorAction, m_nextErrorAction, m_openAsRulesAction})
        action->setVisible(hasErrors);
    m_previousErrorAction->setEnabled(m_session->findAdjacentError(false).has_value());
    m_nextErrorAction->setEnabled(m_session->findAdjacentError(true).has_value());
    m_openAsRulesAction->setEnabled(hasRun && hasErrors
                                    && report->studentRules->getMetadata().isModified);
}

void CompareWindow::openDiagnosedRules()
{
    RunConfig referenceConfig = m_session->getPlayer().getConfig();
    referenceConfig.overrides.reset();
    RunConfig studentConfig = referenceConfig;
    studentConfig.rules = m_session->getReport()->studentRules;
    emit rulesComparisonRequested(studentConfig, referenceConfig);
}

void CompareWindow::startCheck(std::optional<RunParameters> firstRun)
{
    CheckSession::Request request = m_checkToolBar->getRequest();
    request.assignment.rules = m_compareToolBar->getRules();
    request.firstRun = firstRun;
    m_checkSession->startCheck(request);
}

} // namespace meadow
