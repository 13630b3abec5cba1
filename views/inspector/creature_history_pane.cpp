#include "views/inspector/creature_history_pane.h"

#include "views/common/table_view_utils.h"
#include "views/common/widget_factory.h"

#include <QScopedValueRollback>
#include <QTableView>

namespace meadow {

CreatureHistoryPane::CreatureHistoryPane(PlaybackController &player, const CellSelection &selection,
                                         QWidget *parent)
    : QWidget(parent)
    , m_player(player)
    , m_selection(selection)
    , m_model(new CreatureHistoryModel(player, selection, this))
    , m_headingLabel(makeHeadingLabel())
    , m_table(makeRowTableView(m_model, {14, 44}))
{
    m_headingLabel->setObjectName("lifeHeading");
    m_table->setObjectName("lifeStory");
    m_table->setAccessibleName(tr("Life story"));
    setUpPaneLayout(this, m_headingLabel, m_table);

    connect(&selection, &CellSelection::trackedCreatureChanged, this,
            &CreatureHistoryPane::updateHeading);
    connect(&player, &PlaybackController::transitionChanged, this,
            &CreatureHistoryPane::syncTableSelection);
    connect(m_model, &QAbstractItemModel::rowsInserted, this,
            &CreatureHistoryPane::syncTableSelection);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection &selectedRows) {
                if (!m_isSyncingSelection && !selectedRows.isEmpty())
                    m_player.seekTo(m_model->getTime(selectedRows.first().top()));
            });
}

void CreatureHistoryPane::updateHeading()
{
    const std::optional<CreatureIdentity> identity = m_selection.getTrackedCreature();
    if (!identity)
        return;
    const RuleSet &rules = m_player.getTransition()->getRules();
    const QString name = rules.formatCreatureName(identity->typeIndex, identity->id);
    m_headingLabel->setText(
        identity->parentId == 0
            ? tr("The life of %1").arg(name)
            : tr("The life of %1, born to %2 in cycle %3")
                  .arg(name, rules.formatCreatureName(identity->typeIndex, identity->parentId),
                       QString::number(identity->birthCycle)));
}

void CreatureHistoryPane::syncTableSelection()
{
    const QScopedValueRollback syncGuard(m_isSyncingSelection, true);
    selectTableRow(*m_table, m_model->findIndex(m_player.getTargetTime()));
}

} // namespace meadow
