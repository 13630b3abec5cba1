#pragma once

#include "model/item_models/rule_document_table_model.h"
#include "model/rule_file/condition_number.h"

namespace meadow {

/// The rules of one species of a rule document, one per row. A new rule is never inserted after a
/// final `else` rule.
class RuleTableModel final : public RuleDocumentTableModel
{
    Q_OBJECT

public:
    enum Column { ConditionColumn, ActionColumn, DescriptionColumn };

    explicit RuleTableModel(RuleEditSession &session, QObject *parent = nullptr);

    /// Selects the species whose rules are listed; initially 0.
    void setSpeciesIndex(int speciesIndex);

    QString getValue(int row, const QString &key) const override;
    bool shouldEditNewRow() const override { return true; }
    /// Returns the numeric literals in the condition of `row`.
    QList<ConditionNumber> listNumbers(int row) const;

private:
    QList<FieldInfo> listFields() const override;
    void updateChoices(QList<FieldInfo> &fields) const override;
    qsizetype countDocumentRows() const override;
    FieldPath getFieldPath(int row, const QString &key) const override;
    QString formatChoice(const QString &value, const QString &label) const override;
    void setDocumentValue(RuleDocument &document, const QModelIndex &index,
                          const QString &text) const override;
    int insertDocumentRow(RuleDocument &document, int row) const override;
    void removeDocumentRows(RuleDocument &document, int row, int count) const override;
    void swapDocumentRows(RuleDocument &document, int row, int otherRow) const override;

    int m_speciesIndex = 0;
};

} // namespace meadow
