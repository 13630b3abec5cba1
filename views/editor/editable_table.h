#pragma once

#include "model/item_models/rule_document_table_model.h"

#include <QWidget>

class QLabel;
class QTableView;

namespace meadow {

/// A table view with a heading and buttons that add, remove and reorder rows.
class EditableTable : public QWidget
{
    Q_OBJECT

public:
    /// Takes ownership of `model`.
    EditableTable(RuleDocumentTableModel *model, const QString &addText, const QString &removeText,
                  QWidget *parent = nullptr);

    QTableView &getTableView() const { return *m_tableView; }
    void setHeading(const QString &text);
    int getCurrentRow() const { return m_currentRow; }
    void setCurrentRow(int row);

signals:
    void currentRowChanged(int row);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void insertRow();
    void moveCurrentRow(int rowOffset);
    void updateActions();

    RuleDocumentTableModel *m_model;
    QLabel *m_headingLabel;
    QTableView *m_tableView;
    QAction *m_removeAction;
    QAction *m_moveUpAction;
    QAction *m_moveDownAction;
    int m_currentRow = 0; ///< The current row index, preserved across model resets.
};

} // namespace meadow
