#include "views/inspector/changes_pane.h"

#include "views/common/svg_icons.h"
#include "views/common/table_view_utils.h"
#include "views/common/widget_factory.h"

#include <QComboBox>
#include <QScopedValueRollback>
#include <QTableView>

namespace meadow {

ChangesPane::ChangesPane(const PlaybackController &player, CellSelection &selection,
                         QWidget *parent)
    : QWidget(parent)
    , m_player(player)
    , m_selection(selection)
    , m_model(new ChangesModel(player, this))
    , m_headingLabel(makeHeadingLabel())
    , m_filterComboBox(new QComboBox)
    , m_table(makeRowTableView(m_model, {11, 30}))
{
    m_headingLabel->setObjectName("changesHeading");
    m_filterComboBox->setObjectName("changesFilter");
    m_filterComboBox->setAccessibleName(tr("Which changes to list"));
    m_filterComboBox->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_filterComboBox->setMinimumContentsLength(24);
    m_filterComboBox->setMaxVisibleItems(24);

    m_table->setObjectName("changes");
    m_table->setAccessibleName(tr("Changes"));
    setUpPaneLayout(this, m_headingLabel, m_table)->addWidget(m_filterComboBox);

    connect(&player, &PlaybackController::transitionChanged, this, &ChangesPane::populateFilters);
    connect(m_filterComboBox, &QComboBox::currentIndexChanged, this,
            [this](int index) { m_model->setFilter(m_filters.value(index)); });
    connect(m_model, &QAbstractItemModel::modelReset, this,
            &ChangesPane::updateHeadingAndSelection);
    // Queued, because syncTableSelection() may reset the model, which must not happen while the
    // table handles a click.
    connect(&selection, &CellSelection::changed, this, &ChangesPane::syncTableSelection,
            Qt::QueuedConnection);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection &selectedRows) {
                if (m_isSyncingSelection || selectedRows.isEmpty())
                    return;
                m_selection.selectCell(m_model->getPosition(selectedRows.first().top()));
            });
}

void ChangesPane::populateFilters()
{
    const RuleSet &rules = m_player.getTransition()->getRules();
    if (&rules == m_filteredRules.get())
        return;
    m_filteredRules = rules.shared_from_this();

    m_filters.clear();
    m_filterComboBox->clear();
    const auto addFilter = [this](const QIcon &icon, const QString &text, ChangeFilter filter) {
        m_filters += filter;
        m_filterComboBox->addItem(icon, text);
    };
    addFilter({}, tr("All changes"), {});
    for (const int typeIndex : rules.getLivingTypeIndices())
        addFilter(makeCellTypeIcon(rules.getCellTypes().at(typeIndex)),
                  rules.getCellTypes().at(typeIndex).getCapitalizedPlural(),
                  {.typeIndex = typeIndex});
    m_filters += ChangeFilter();
    m_filterComboBox->insertSeparator(m_filterComboBox->count());
    const QList<RuleSet::RuleInfo> ruleInfos = rules.listRules();
    for (int ruleId = 0; ruleId < ruleInfos.size(); ++ruleId) {
        const RuleSet::RuleInfo &ruleInfo = ruleInfos.at(ruleId);
        addFilter(makeCellTypeIcon(rules.getCellTypes().at(ruleInfo.typeIndex)),
                  ruleInfo.formatLabel(), {.ruleId = ruleId});
    }
    m_filterComboBox->view()->setMinimumWidth(
        std::min(m_filterComboBox->view()->sizeHintForColumn(0) + 24, 640));
}

void ChangesPane::updateHeadingAndSelection()
{
    const int cycle = m_model->getTransition()->getTime().cycle;
    const int rowCount = m_model->getChangeCount();
    if (cycle == 0)
        m_headingLabel->setText(tr("Nothing has changed yet in cycle 0"));
    else if (m_filters.value(m_filterComboBox->currentIndex()).ruleId >= 0)
        m_headingLabel->setText(
            tr("This rule decided %Ln time(s) in cycle %1", nullptr, rowCount).arg(cycle));
    else if (!m_model->getTransition()->getTics().empty())
        m_headingLabel->setText(tr("%Ln tic(s) in cycle %1", nullptr, rowCount).arg(cycle));
    else if (rowCount > ChangesModel::maxRowCount)
        m_headingLabel->setText(
            tr("%Ln change(s) in cycle %1; the nearest are listed", nullptr, rowCount).arg(cycle));
    else
        m_headingLabel->setText(tr("%Ln change(s) in cycle %1", nullptr, rowCount).arg(cycle));
    syncTableSelection();
}

void ChangesPane::syncTableSelection()
{
    if (m_isSyncingSelection)
        return;
    const QScopedValueRollback syncGuard(m_isSyncingSelection, true);
    // Several rows can refer to the same cell, so keep the row that the user selected.
    const QModelIndexList selectedRows = m_table->selectionModel()->selectedRows();
    if (m_model->getChangeCount() <= ChangesModel::maxRowCount && !selectedRows.isEmpty()
        && m_model->getPosition(selectedRows.first().row()) == m_selection.getPosition())
        return;
    selectTableRow(*m_table, m_model->locateCell(m_selection.getPosition()));
}

} // namespace meadow
