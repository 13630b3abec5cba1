#pragma once

#include "model/item_models/rule_document_table_model.h"

#include <QStyledItemDelegate>

namespace meadow {

/// Item delegate for the rule editor's tables. Commits values during typing and highlights cells
/// that have a diagnostic.
class RuleFieldDelegate : public QStyledItemDelegate
{
    Q_OBJECT

public:
    RuleFieldDelegate(RuleDocumentTableModel &model, QObject *parent);

    QWidget *createEditor(QWidget *parent, const QStyleOptionViewItem &option,
                          const QModelIndex &index) const override;
    void setEditorData(QWidget *editor, const QModelIndex &index) const override;
    void setModelData(QWidget *editor, QAbstractItemModel *model,
                      const QModelIndex &index) const override;
    bool helpEvent(QHelpEvent *event, QAbstractItemView *view, const QStyleOptionViewItem &option,
                   const QModelIndex &index) override;

protected:
    void initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const override;

private:
    QIcon makeSpriteIcon(int row, const QString &spriteName) const;
    void showColorDialog(QWidget *parent, const QModelIndex &index) const;
    QWidget *createComboBox(QWidget *parent, const QModelIndex &index) const;

    RuleDocumentTableModel &m_model;
    /// Non-const `this`, for emitting signals from editors that const methods create.
    RuleFieldDelegate *m_self = this;
};

} // namespace meadow
