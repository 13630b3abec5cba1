#include "app/main_window.h"

#include "app/controllers/bookmark_controller.h"
#include "app/controllers/compare_controller.h"
#include "app/controllers/edit_controller.h"
#include "app/controllers/experiment_controller.h"
#include "app/controllers/export_controller.h"
#include "app/controllers/file_controller.h"
#include "app/controllers/help_controller.h"
#include "app/controllers/presentation_mode.h"
#include "app/controllers/teach_controller.h"
#include "app/examples.h"
#include "app/settings.h"
#include "model/assignment/assignment.h"
#include "model/builtin/builtin_registry.h"
#include "model/core/string_utils.h"
#include "model/core/translations.h"
#include "views/common/file_dialogs.h"
#include "views/common/interface_scale.h"
#include "views/common/message_bar.h"
#include "views/common/text_utils.h"
#include "views/common/theme.h"
#include "views/common/window_utils.h"
#include "views/controls/playback_bar.h"
#include "views/grid/brush_tool_bar.h"
#include "views/grid/grid_pane.h"
#include "views/workbench/bookmark_bar.h"
#include "views/workbench/run_config_tool_bar.h"
#include "views/workbench/workbench.h"

#include <QAction>
#include <QActionGroup>
#include <QCloseEvent>
#include <QDialog>
#include <QFileInfo>
#include <QMenu>
#include <QMimeData>

namespace meadow {

namespace {

ActionRegistry::ActionMap collectExternalActions(Document &document, const Workbench &workbench,
                                                 const RunConfigToolBar &configToolBar,
                                                 QObject *parent)
{
    const GridPane &gridPane = workbench.getGridPane();
    const QList<QAction *> optionActions = gridPane.getOptionActions();
    const QList<QAction *> zoomActions = gridPane.getZoomActions();
    return {
        {ActionId::Undo, {document.getUndoStack().createUndoAction(parent)}},
        {ActionId::Redo, {document.getUndoStack().createRedoAction(parent)}},
        {ActionId::Paint, {gridPane.getPaintAction()}},
        {ActionId::EditRules, {workbench.getEditRulesAction()}},
        {ActionId::PlaybackGroup, workbench.getPlaybackBar().getMenuActions()},
        {ActionId::FollowCreature, {workbench.getFollowAction()}},
        {ActionId::PinRun, {gridPane.getPinAction()}},
        {ActionId::RandomizeSeed, {configToolBar.getNewSeedAction()}},
        {ActionId::ShowSymbols, {optionActions.at(0)}},
        {ActionId::HighlightChanges, {optionActions.at(1)}},
        {ActionId::ShowBeforeAndAfter, {optionActions.at(2)}},
        {ActionId::ZoomOut, {zoomActions.at(0)}},
        {ActionId::ZoomIn, {zoomActions.at(1)}},
        {ActionId::ZoomToFit, {zoomActions.at(2)}},
        {ActionId::PaneGroup, workbench.getPaneActions()},
    };
}

} // namespace

MainWindow::MainWindow(Document &document, QWidget *parent)
    : QMainWindow(parent)
    , m_document(document)
    , m_configToolBar(new RunConfigToolBar)
    , m_workbench(new Workbench(document.getPlayer(), document.getSelection(),
                                document.getPlaybackTimer(), document.getBaselineRun()))
    , m_actions(*this, collectExternalActions(document, *m_workbench, *m_configToolBar, this))
    , m_fileController(new FileController(m_actions, document, m_workbench->getMessageBar(), this))
    , m_compareController(new CompareController(m_actions, document, *m_fileController,
                                                m_workbench->getMessageBar(), this))
{
    // The window owns the controllers, and each controller connects its own actions.
    new ExportController(m_actions, document.getPlayer(), document.getSelection(), *m_workbench,
                         this);
    new EditController(m_actions, document, m_workbench->getMessageBar(), this);
    new ExperimentController(m_actions, document, *m_fileController, this);
    new TeachController(m_actions, document, *m_fileController, *m_workbench, this);
    new HelpController(m_actions, this);
    const auto *bookmarkController = new BookmarkController(m_actions, document, this);
    auto *interfaceScale = new InterfaceScale(this);
    new PresentationMode(m_actions, *m_workbench, *interfaceScale, this);

    setCentralWidget(m_workbench);
    addToolBar(m_configToolBar);
    setContextMenuPolicy(Qt::NoContextMenu);
    setAcceptDrops(true);
    m_configToolBar->addToolActions({m_workbench->getEditRulesAction(),
                                     m_workbench->getGridPane().getPaintAction(),
                                     m_workbench->getGridPane().getPinAction()});
    m_workbench->addBanner(bookmarkController->getBookmarkBar());
    m_workbench->getGridPane().getBrushToolBar().addSeparator();
    for (const ActionId id : {ActionId::ClearGrid, ActionId::ResizeGrid, ActionId::PasteGrid})
        m_workbench->getGridPane().getBrushToolBar().addAction(m_actions.getAction(id));

    m_actions.connectAction(ActionId::Quit, this, &QWidget::close);
    connectViewActions(*interfaceScale);
    populateLanguageMenu();
    populateExamplesMenu();
    connectDocument();
    m_workbench->setFocus();
    resizeWithinScreen(*this, {1280, 720});
}

MainWindow::~MainWindow()
{
    // An input field commits its text when it is hidden, which must happen before its window is
    // partially destroyed.
    for (QMainWindow *childWindow : findChildren<QMainWindow *>())
        childWindow->hide();
    for (QDialog *dialog : findChildren<QDialog *>())
        dialog->hide();
    hide();
}

void MainWindow::showWarning(const QString &message)
{
    m_workbench->getMessageBar().showWarning(message);
}

void MainWindow::showLessonHint()
{
    MessageBar &messageBar = m_workbench->getMessageBar();
    messageBar.showHint(
        tr("New to Meadow? Start with a lesson. You can find them later in the Examples menu."),
        m_lessonActions);
    // Hides the lesson hint when presentation mode is toggled.
    connect(m_actions.getAction(ActionId::TogglePresentation), &QAction::toggled, &messageBar,
            &QWidget::hide, Qt::SingleShotConnection);
}

void MainWindow::exitPresentationMode()
{
    m_actions.getAction(ActionId::TogglePresentation)->setChecked(false);
}

void MainWindow::connectDocument()
{
    PlaybackController &player = m_document.getPlayer();
    connect(&player, &PlaybackController::configChanged, this,
            [this, &player] { m_configToolBar->setConfig(player.getConfig()); });
    connect(&player.getStatistics(), &StatisticsCollector::restarted, &m_workbench->getMessageBar(),
            &QWidget::hide);
    connect(&player.getStatistics(), &StatisticsCollector::failed, this, &MainWindow::showWarning);
    m_workbench->getMessageBar().monitorTaskFailures(*this);
    connect(&m_document, &Document::changed, this, &MainWindow::updateTitle);
    connect(m_configToolBar, &RunConfigToolBar::configEdited, this, &MainWindow::changeConfig);
    connect(m_configToolBar, &RunConfigToolBar::rulesSelected, this,
            [this, &player](const QString &name) {
                confirmAndOpenRun(
                    {builtin::makeConfigForRules(builtin::findRuleSet(name), player.getConfig())});
            });
    connect(m_configToolBar, &RunConfigToolBar::inputRejected, this, &MainWindow::showWarning);
    connect(m_configToolBar, &RunConfigToolBar::inputCommitted, m_workbench,
            qOverload<>(&QWidget::setFocus));
    connect(&m_workbench->getGridPane(), &GridPane::cellsPainted, &m_document,
            &Document::applyGridEdit);
    connect(&m_document, &Document::warningRaised, this, &MainWindow::showWarning);
    connect(&m_document, &Document::changed, this, [this, &player] {
        m_workbench->setEditorRules(player.getConfig().rules,
                                    m_document.getLesson().invalidRuleText);
    });
    connect(m_compareController, &CompareController::diagnosisOpened, this,
            [this] { m_workbench->getEditRulesAction()->setChecked(true); });
    connect(m_workbench, &Workbench::invalidRulesEdited, &m_document,
            &Document::setUnfinishedRules);
    connect(m_workbench, &Workbench::rulesEdited, &m_document, &Document::changeRules);
}

void MainWindow::connectViewActions(InterfaceScale &scale)
{
    m_actions.connectAction(ActionId::IncreaseScale, &scale, &InterfaceScale::increaseFactor);
    m_actions.connectAction(ActionId::DecreaseScale, &scale, &InterfaceScale::decreaseFactor);
    m_actions.connectAction(ActionId::ResetScale, &scale, &InterfaceScale::resetFactor);
    m_actions.connectAction(ActionId::ResetLayout, m_workbench, &Workbench::resetLayout);
    addThemeActions(m_actions.getMenu(ActionId::ThemeMenu));
}

void MainWindow::populateLanguageMenu()
{
    QMenu &menu = m_actions.getMenu(ActionId::LanguageMenu);
    auto *group = new QActionGroup(&menu);
    for (const Language &language :
         QList<Language>{{{}, tr("Follow the &System")}} + listLanguages()) {
        QAction *action = group->addAction(menu.addAction(language.nativeName));
        action->setCheckable(true);
        connect(action, &QAction::triggered, this, [this, languageCode = language.code] {
            emit languageChangeRequested(languageCode);
        });
        connect(&menu, &QMenu::aboutToShow, action, [action, languageCode = language.code] {
            action->setChecked(languageCode == loadLanguageSetting());
        });
    }
}

void MainWindow::populateExamplesMenu()
{
    QMenu &menu = m_actions.getMenu(ActionId::ExamplesMenu);
    for (const Example &example : listExamples())
        menu.addAction(example.title, this,
                       [this, example] { confirmAndOpenRun(example.viewState); });
    menu.addSeparator();
    for (const auto &lesson : builtin::getLessons()) {
        QAction *action = menu.addAction(tr("Lesson: %1").arg(lesson.first), this, [this, lesson] {
            m_fileController->loadFile(lesson.second);
        });
        action->setIconText(lesson.first);
        m_lessonActions += action;
    }
}

void MainWindow::changeConfig(const RunConfig &config)
{
    const RunConfig &previousConfig = m_document.getPlayer().getConfig();
    const bool discardsUserData =
        (previousConfig.edits && !config.edits)
        || (previousConfig.initialState && previousConfig.initialState->name.isEmpty()
            && config.initialState != previousConfig.initialState);
    const auto applyConfig = [this, config] { m_document.changeConfig(config); };
    if (discardsUserData)
        m_fileController->confirmUnsavedChanges(applyConfig);
    else
        applyConfig();
}

void MainWindow::confirmAndOpenRun(const ViewState &viewState)
{
    m_fileController->confirmUnsavedChanges([this, viewState] { m_document.openRun(viewState); });
}

void MainWindow::updateTitle()
{
    const QString rulesTitle =
        escapeWindowTitle(m_document.getPlayer().getConfig().rules->getDisplayTitle());
    const QString fileTitle = escapeWindowTitle(QFileInfo(m_document.getPath()).completeBaseName());
    //: %1 is the lesson's file name and %2 is the title of its rule set.
    setWindowTitle(fileTitle.isEmpty() ? rulesTitle + u" [*]"_s
                                       : tr("%1: %2").arg(fileTitle + u"[*]"_s, rulesTitle));
    setWindowModified(m_document.isModified());
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    // Leaves presentation mode first, so that the normal window layout is saved for the next
    // launch.
    exitPresentationMode();
    if (m_isCloseConfirmed
        || (!m_document.isModified() && !m_compareController->hasUnsavedGrades()))
        return;
    event->ignore();
    m_compareController->confirmUnsavedGrades([this] {
        m_fileController->confirmUnsavedChanges([this] {
            m_isCloseConfirmed = true;
            close();
        });
    });
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    if (!getLocalFilePaths(*event->mimeData()).isEmpty())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent *event)
{
    const QStringList paths = getLocalFilePaths(*event->mimeData());
    if (isStudentOutput(paths.value(0)))
        m_compareController->compareFiles(paths);
    else
        m_fileController->loadFile(paths.value(0));
    event->acceptProposedAction();
}

} // namespace meadow
