#pragma once

#include "model/item_models/changes_model.h"
#include "model/session/cell_selection.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QTableView;

namespace meadow {

/// Table of the current cycle's changes. Its current row is synchronized with the selected cell in
/// both directions.
class ChangesPane : public QWidget
{
    Q_OBJECT

public:
    ChangesPane(const PlaybackController &player, CellSelection &selection,
                QWidget *parent = nullptr);

    QSize sizeHint() const override { return {480, 130}; }

private:
    void populateFilters();
    void updateHeadingAndSelection();
    void syncTableSelection();

    const PlaybackController &m_player;
    CellSelection &m_selection;
    ChangesModel *m_model;
    QLabel *m_headingLabel;
    QComboBox *m_filterComboBox;
    QTableView *m_table;
    std::shared_ptr<const RuleSet> m_filteredRules;
    QList<ChangeFilter> m_filters; ///< The filter for each item of m_filterComboBox.
    /// True while the table is being updated from `m_selection`.
    bool m_isSyncingSelection = false;
};

} // namespace meadow
