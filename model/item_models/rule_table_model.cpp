#include "model/item_models/rule_table_model.h"

#include "model/core/string_utils.h"
#include "model/rule_file/rule_dialect.h"

namespace meadow {

RuleTableModel::RuleTableModel(RuleEditSession &session, QObject *parent)
    : RuleDocumentTableModel(session, parent)
{
    reloadDocument();
}

void RuleTableModel::setSpeciesIndex(int speciesIndex)
{
    m_speciesIndex = speciesIndex;
    reloadDocument();
}

QString RuleTableModel::getValue(int row, const QString &key) const
{
    return getDocument().species.value(m_speciesIndex).rules.value(row).value(key);
}

QList<ConditionNumber> RuleTableModel::listNumbers(int row) const
{
    return listConditionNumbers(getValue(row, u"when"_s), getDocument().engine);
}

QList<FieldInfo> RuleTableModel::listFields() const
{
    return {{u"when"_s, tr("If")},
            {u"then"_s, tr("Then"), FieldInfo::Type::Choice},
            {u"says"_s, tr("In plain words (optional)")}};
}

void RuleTableModel::updateChoices(QList<FieldInfo> &fields) const
{
    fields[ActionColumn].choices = getRuleDialect(getDocument().engine).listActions(getDocument());
}

qsizetype RuleTableModel::countDocumentRows() const
{
    return getDocument().species.value(m_speciesIndex).rules.size();
}

FieldPath RuleTableModel::getFieldPath(int row, const QString &key) const
{
    return {m_speciesIndex, row, key};
}

QString RuleTableModel::formatChoice(const QString &value, const QString &label) const
{
    //: An outcome in the handout's notation, and in words: "X (new: fox)".
    return tr("%1  (%2)").arg(value, label);
}

void RuleTableModel::setDocumentValue(RuleDocument &document, const QModelIndex &index,
                                      const QString &text) const
{
    RuleDocument::Values &rule = document.species[m_speciesIndex].rules[index.row()];
    rule[getField(index.column()).key] = text;
    // Changing the action invalidates the rule's description ("says").
    if (index.column() == ActionColumn)
        rule.remove(u"says"_s);
}

int RuleTableModel::insertDocumentRow(RuleDocument &document, int row) const
{
    if (m_speciesIndex >= document.species.size())
        return row;
    const bool endsInElse =
        getValue(rowCount() - 1, u"when"_s).trimmed().compare(u"else", Qt::CaseInsensitive) == 0;
    const int maxInsertRow = rowCount() - (endsInElse ? 1 : 0);
    row = row < 0 ? maxInsertRow : std::min(row, maxInsertRow);
    RuleDocument::SpeciesEntry &species = document.species[m_speciesIndex];
    species.rules.insert(row, getRuleDialect(document.engine).makeRuleTemplate(species));
    return row;
}

void RuleTableModel::removeDocumentRows(RuleDocument &document, int row, int count) const
{
    document.species[m_speciesIndex].rules.remove(row, count);
}

void RuleTableModel::swapDocumentRows(RuleDocument &document, int row, int otherRow) const
{
    document.species[m_speciesIndex].rules.swapItemsAt(row, otherRow);
}

} // namespace meadow
