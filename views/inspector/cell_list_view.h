#pragma once

#include "model/item_models/cell_list_model.h"
#include "views/grid/cell_painter.h"

#include <QWidget>

class QLabel;
class QListView;

namespace meadow {

/// A label followed by a horizontal list of selectable cells.
class CellListView : public QWidget
{
    Q_OBJECT

public:
    /// Takes ownership of `model`.
    explicit CellListView(CellListModel *model, QWidget *parent = nullptr);

    void setLabel(const QString &text);
    /// Reserves height for a scroll bar, which is visible only while the cells overflow.
    void addScrollBar();
    void setSymbolMode(bool isSymbolMode);
    /// Selects the row of `index` without emitting rowSelected().
    void highlightRow(const QModelIndex &index, bool shouldCenter);

signals:
    void rowSelected(int row);

protected:
    void changeEvent(QEvent *event) override;

private:
    QLabel *m_label;
    QListView *m_listView;
    CellPainter m_cellPainter;
    bool m_isSyncingSelection = false;
};

} // namespace meadow
