#pragma once

#include "model/session/baseline_run.h"
#include "model/session/cell_selection.h"
#include "model/session/playback_timer.h"

#include <QWidget>

class QSplitter;
class QStackedWidget;

namespace meadow {

class PopulationChartPane;
class GridPane;
class MessageBar;
class RuleEditSession;
class PlaybackBar;
class PreviousRulesRun;
class VariantChartPane;

/// Lays out the panes of one run: the grid, the charts and explanation beside it, and the playback
/// bar below.
class Workbench : public QWidget
{
    Q_OBJECT

public:
    Workbench(PlaybackController &player, CellSelection &selection, PlaybackTimer &playbackTimer,
              BaselineRun &baseline, QWidget *parent = nullptr);

    GridPane &getGridPane() const { return *m_gridPane; }
    MessageBar &getMessageBar() const { return *m_messageBar; }
    PlaybackBar &getPlaybackBar() const { return *m_playbackBar; }
    QAction *getEditRulesAction() const { return m_editRulesAction; }
    QAction *getFollowAction() const { return m_followAction; }
    /// Returns the checkable actions that show and hide the panes.
    QList<QAction *> getPaneActions() const { return m_paneActions; }

    void resetLayout();
    /// Returns the rule editor's chart while the editor is open, and otherwise the side panel's
    /// chart.
    PopulationChartPane &getChartPane() const;
    /// If `isPresenting` is true, shows only the grid and the explanation, without changing the
    /// pane actions' state.
    void setPresenting(bool isPresenting);
    /// While presenting, shows the chart instead of the explanation if `isChartShown` is true.
    void setChartPresented(bool isChartShown);
    /// Sets the content of the rule editor.
    void setEditorRules(const std::shared_ptr<const RuleSet> &rules,
                        const QString &invalidRuleText);
    /// Inserts `banner` at full width above the panes.
    void addBanner(QWidget *banner);

signals:
    void rulesEdited(const std::shared_ptr<const meadow::RuleSet> &rules, const QString &mergeKey);

    void invalidRulesEdited(const QString &text, const QString &mergeKey);

private:
    void setUpRuleEditor();
    void createRuleEditor();
    void setVariantChartShown(bool isShown);
    void updateSidePanelVisibility();
    void updatePresentedColumns();
    void addPane(QWidget *pane, const char *name, const QString &menuText, int stretch);

    PlaybackController &m_player;
    const BaselineRun &m_pinnedRun;
    MessageBar *m_messageBar;
    GridPane *m_gridPane;
    PopulationChartPane *m_chartPane;
    PlaybackBar *m_playbackBar;
    QSplitter *m_mainSplitter;
    QSplitter *m_gridSplitter;
    QSplitter *m_sideSplitter;
    QStackedWidget *m_sideStack;
    RuleEditSession *m_ruleEditSession = nullptr;
    PreviousRulesRun *m_previousRulesRun = nullptr;
    VariantChartPane *m_variantChartPane =
        nullptr; ///< The rule editor's chart; null while the editor is closed.
    std::shared_ptr<const RuleSet> m_rules;
    QString m_invalidRuleText;
    QAction *m_editRulesAction = nullptr;
    QAction *m_followAction = nullptr;
    QList<QAction *> m_paneActions;
    /// The state of `m_mainSplitter` before presenting; empty if not presenting.
    QByteArray m_normalColumnsState;
};

} // namespace meadow
