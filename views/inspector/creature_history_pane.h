#pragma once

#include "model/item_models/creature_history_model.h"

#include <QWidget>

class QLabel;
class QTableView;

namespace meadow {

/// Lists the events of the followed creature. Selecting an event seeks to its tic.
class CreatureHistoryPane : public QWidget
{
    Q_OBJECT

public:
    CreatureHistoryPane(PlaybackController &player, const CellSelection &selection,
                        QWidget *parent = nullptr);

private:
    void updateHeading();
    void syncTableSelection();

    PlaybackController &m_player;
    const CellSelection &m_selection;
    CreatureHistoryModel *m_model;
    QLabel *m_headingLabel;
    QTableView *m_table;
    bool m_isSyncingSelection = false;
};

} // namespace meadow
