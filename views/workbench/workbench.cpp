#include "views/workbench/workbench.h"

#include "model/core/string_utils.h"
#include "views/charts/population_chart_pane.h"
#include "views/common/action_factory.h"
#include "views/common/message_bar.h"
#include "views/controls/playback_bar.h"
#include "views/editor/rule_editor.h"
#include "views/editor/variant_chart_pane.h"
#include "views/grid/grid_pane.h"
#include "views/inspector/cell_history_view.h"
#include "views/inspector/changes_pane.h"
#include "views/inspector/creature_history_pane.h"
#include "views/inspector/explanation_pane.h"
#include "views/inspector/turn_queue_view.h"

#include <QAction>
#include <QSplitter>
#include <QStackedWidget>

namespace meadow {

Workbench::Workbench(PlaybackController &player, CellSelection &selection,
                     PlaybackTimer &playbackTimer, BaselineRun &baseline, QWidget *parent)
    : QWidget(parent)
    , m_player(player)
    , m_pinnedRun(baseline)
    , m_messageBar(new MessageBar)
    , m_gridPane(new GridPane(player, selection, baseline))
    , m_chartPane(new PopulationChartPane(player, baseline))
    , m_playbackBar(new PlaybackBar(player, playbackTimer))
    , m_mainSplitter(new QSplitter(Qt::Horizontal))
    , m_gridSplitter(new QSplitter(Qt::Vertical))
    , m_sideSplitter(new QSplitter(Qt::Vertical))
    , m_sideStack(new QStackedWidget)
{
    m_mainSplitter->setObjectName("columns");
    m_sideSplitter->setObjectName("side");
    for (QSplitter *splitter : {m_mainSplitter, m_gridSplitter, m_sideSplitter}) {
        splitter->setChildrenCollapsible(false);
        splitter->setHandleWidth(6);
    }
    CellListView *queueView = new TurnQueueView(player, selection);
    m_gridPane->layout()->addWidget(queueView);
    m_gridSplitter->addWidget(m_gridPane);
    m_mainSplitter->addWidget(m_gridSplitter);
    m_mainSplitter->addWidget(m_sideStack);
    m_sideStack->addWidget(m_sideSplitter);
    setUpRuleEditor();
    setFocusProxy(m_gridPane);

    auto *explanationPane = new ExplanationPane(player, selection);
    m_followAction = explanationPane->getFollowAction();
    CellListView *historyView = new CellHistoryView(player, selection);
    // While a creature is followed, its history replaces the table of changes.
    auto *tableStack = new QStackedWidget;
    tableStack->addWidget(new ChangesPane(player, selection));
    tableStack->addWidget(new CreatureHistoryPane(player, selection));
    connect(&selection, &CellSelection::trackedCreatureChanged, tableStack,
            [tableStack, &selection] {
                tableStack->setCurrentIndex(selection.getTrackedCreature() ? 1 : 0);
            });
    addPane(m_chartPane, "showCharts", tr("&Charts"), 3);
    addPane(explanationPane, "showExplanation", tr("&Explanation"), 3);
    addPane(tableStack, "showChanges", tr("C&hanges"), 2);
    addPane(historyView, "showHistory", tr("&Square's History"), 0);
    connect(m_gridPane->getSymbolModeAction(), &QAction::toggled, explanationPane,
            &ExplanationPane::setSymbolMode);
    for (CellListView *listView : {historyView, queueView})
        connect(m_gridPane->getSymbolModeAction(), &QAction::toggled, listView,
                &CellListView::setSymbolMode);
    connect(m_gridPane->getBeforeAfterAction(), &QAction::toggled, this,
            &Workbench::updatePresentedColumns);
    connect(&player, &PlaybackController::failed, m_messageBar, &MessageBar::showWarning);
    connect(&baseline, &BaselineRun::failed, m_messageBar, &MessageBar::showWarning);

    auto *columnLayout = new QVBoxLayout(this);
    columnLayout->setContentsMargins(8, 4, 8, 4);
    columnLayout->setSpacing(4);
    columnLayout->addWidget(m_messageBar);
    columnLayout->addWidget(m_mainSplitter, 1);
    columnLayout->addWidget(m_playbackBar);
    resetLayout();
}

void Workbench::addPane(QWidget *pane, const char *name, const QString &menuText, int stretch)
{
    m_sideSplitter->addWidget(pane);
    m_sideSplitter->setStretchFactor(m_sideSplitter->count() - 1, stretch);
    QAction *action = makeAction(this, menuText);
    action->setObjectName(name);
    action->setCheckable(true);
    action->setChecked(true);
    m_paneActions += action;
    connect(action, &QAction::toggled, this, [this, pane](bool isChecked) {
        pane->setVisible(isChecked);
        updateSidePanelVisibility();
    });
}

void Workbench::setUpRuleEditor()
{
    m_editRulesAction = makeAction(this, tr("Edit R&ules"), {}, u"rules"_s);
    m_editRulesAction->setCheckable(true);
    m_editRulesAction->setIconVisibleInMenu(false);
    connect(m_editRulesAction, &QAction::toggled, this, [this](bool isEditing) {
        // Create the editor lazily, because most users never open it.
        if (!m_ruleEditSession)
            createRuleEditor();
        setVariantChartShown(isEditing);
        m_sideStack->setCurrentIndex(isEditing ? 1 : 0);
        updateSidePanelVisibility();
        setFocus();
    });
}

void Workbench::createRuleEditor()
{
    m_ruleEditSession = new RuleEditSession(this);
    m_previousRulesRun = new PreviousRulesRun(m_player, this);
    m_sideStack->addWidget(new RuleEditor(*m_ruleEditSession, m_editRulesAction));
    connect(m_ruleEditSession, &RuleEditSession::rulesAccepted, this,
            [this](const std::shared_ptr<const RuleSet> &rules, const QString &mergeKey) {
                m_previousRulesRun->recordEdit(rules, mergeKey);
                emit rulesEdited(rules, mergeKey);
            });
    connect(m_ruleEditSession, &RuleEditSession::validationFailed, this,
            &Workbench::invalidRulesEdited);
    connect(&m_player, &PlaybackController::configChanged, m_ruleEditSession,
            [this] { m_ruleEditSession->setRunConfig(m_player.getConfig()); });
    m_ruleEditSession->setRunConfig(m_player.getConfig());
    m_ruleEditSession->loadRules(m_rules, m_invalidRuleText);
}

void Workbench::setVariantChartShown(bool isShown)
{
    // The editor occupies the entire side panel, so its chart is placed below the grid.
    delete std::exchange(m_variantChartPane, nullptr);
    m_previousRulesRun->setEnabled(isShown);
    if (!isShown)
        return;
    m_variantChartPane = new VariantChartPane(m_player, m_pinnedRun, *m_previousRulesRun);
    m_gridSplitter->addWidget(m_variantChartPane);
    m_gridSplitter->setSizes({6000, 4000});
}

PopulationChartPane &Workbench::getChartPane() const
{
    return m_variantChartPane ? m_variantChartPane->getChartPane() : *m_chartPane;
}

void Workbench::setEditorRules(const std::shared_ptr<const RuleSet> &rules,
                               const QString &invalidRuleText)
{
    m_rules = rules;
    m_invalidRuleText = invalidRuleText;
    if (m_ruleEditSession)
        m_ruleEditSession->loadRules(rules, invalidRuleText);
}

void Workbench::updateSidePanelVisibility()
{
    m_sideStack->setVisible(m_editRulesAction->isChecked()
                            || std::ranges::any_of(m_paneActions, &QAction::isChecked));
}

void Workbench::setPresenting(bool isPresenting)
{
    m_editRulesAction->setChecked(false);
    m_sideSplitter->findChild<ExplanationPane *>()->setPresenting(isPresenting);
    for (int index = 0; index < m_sideSplitter->count(); ++index) {
        QWidget *pane = m_sideSplitter->widget(index);
        pane->setVisible(isPresenting ? qobject_cast<ExplanationPane *>(pane) != nullptr
                                      : m_paneActions.at(index)->isChecked());
    }
    updateSidePanelVisibility();
    if (isPresenting) {
        m_sideStack->show();
        m_normalColumnsState = m_mainSplitter->saveState();
        updatePresentedColumns();
    } else {
        m_mainSplitter->restoreState(std::exchange(m_normalColumnsState, {}));
    }
}

void Workbench::setChartPresented(bool isChartShown)
{
    m_sideSplitter->findChild<ExplanationPane *>()->setVisible(!isChartShown);
    m_chartPane->setVisible(isChartShown);
}

void Workbench::updatePresentedColumns()
{
    if (m_normalColumnsState.isEmpty())
        return;
    const int gridShare = m_gridPane->getBeforeAfterAction()->isChecked() ? 6500 : 4600;
    m_mainSplitter->setSizes({gridShare, 10'000 - gridShare});
}

void Workbench::addBanner(QWidget *banner)
{
    qobject_cast<QBoxLayout *>(layout())->insertWidget(1, banner);
}

void Workbench::resetLayout()
{
    for (QAction *action : std::as_const(m_paneActions))
        action->setChecked(true);
    // QSplitter scales sizes that exceed the available space proportionally.
    m_mainSplitter->setSizes({4600, 5400});
    m_sideSplitter->setSizes({2800, 4300, 2300, 0});
}

} // namespace meadow
