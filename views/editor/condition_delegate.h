#pragma once

#include "model/item_models/rule_table_model.h"
#include "views/editor/rule_field_delegate.h"

namespace meadow {

/// Item delegate for the conditions of the rule table. Marks each number as draggable.
class ConditionDelegate final : public RuleFieldDelegate
{
    Q_OBJECT

public:
    ConditionDelegate(RuleTableModel &model, QAbstractItemView &view);

    /// Returns the viewport rectangle of each number in the condition of `row`, from left to right.
    /// Numbers that the column elides are omitted.
    QList<QRect> listNumberRects(int row) const;
    /// Returns the index of the number at the viewport `position` in its condition, or -1 if there
    /// is none.
    int findNumberIndex(QPoint position) const;

    /// Returns the index of the number in `row` that key presses change, or -1 if the row's
    /// condition has no number.
    int getCurrentNumberIndex(int row) const;
    void setCurrentNumberIndex(int numberIndex);

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override;
    bool helpEvent(QHelpEvent *event, QAbstractItemView *view, const QStyleOptionViewItem &option,
                   const QModelIndex &index) override;

private:
    RuleTableModel &m_rulesModel;
    QAbstractItemView &m_view;
    int m_currentNumberIndex = 0;
};

} // namespace meadow
