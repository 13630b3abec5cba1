#pragma once

#include "model/item_models/rule_document_table_model.h"

namespace meadow {

/// The species of a rule document, one per row. A new species is always appended.
class SpeciesTableModel final : public RuleDocumentTableModel
{
    Q_OBJECT

public:
    explicit SpeciesTableModel(RuleEditSession &session, QObject *parent = nullptr);

    bool requiresExplicitCommit(int column) const override;
    QString getValue(int row, const QString &key) const override;

private:
    QList<FieldInfo> listFields() const override;
    qsizetype countDocumentRows() const override;
    FieldPath getFieldPath(int row, const QString &key) const override;
    QString formatChoice(const QString &value, const QString &label) const override;
    bool isEditable(const QModelIndex &index) const override;
    void setDocumentValue(RuleDocument &document, const QModelIndex &index,
                          const QString &text) const override;
    int insertDocumentRow(RuleDocument &document, int row) const override;
    void removeDocumentRows(RuleDocument &document, int row, int count) const override;
    void swapDocumentRows(RuleDocument &document, int row, int otherRow) const override;
};

} // namespace meadow
