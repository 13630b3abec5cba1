#include "model/item_models/species_table_model.h"

#include "model/core/string_utils.h"
#include "model/rule_file/rule_dialect.h"
#include "model/rule_file/rule_editing.h"

namespace meadow {

SpeciesTableModel::SpeciesTableModel(RuleEditSession &session, QObject *parent)
    : RuleDocumentTableModel(session, parent)
{
    reloadDocument();
}

bool SpeciesTableModel::requiresExplicitCommit(int column) const
{
    return getField(column).key == u"name" || getField(column).key == u"symbol";
}

QString SpeciesTableModel::getValue(int row, const QString &key) const
{
    return getDocument().species.value(row).values.value(key);
}

QList<FieldInfo> SpeciesTableModel::listFields() const
{
    QList<FieldInfo> fields;
    for (const FieldInfo &field : getRuleDialect(getDocument().engine).makeSpeciesFields()) {
        if (!field.isAdvanced)
            fields += field;
    }
    return fields;
}

qsizetype SpeciesTableModel::countDocumentRows() const
{
    return getDocument().species.size();
}

FieldPath SpeciesTableModel::getFieldPath(int row, const QString &key) const
{
    return {row, -1, key};
}

QString SpeciesTableModel::formatChoice(const QString & /*value*/, const QString &label) const
{
    return label;
}

bool SpeciesTableModel::isEditable(const QModelIndex &index) const
{
    // The empty cell type has only a name and a symbol.
    return !isEmptyName(getValue(index.row(), u"name"_s)) || requiresExplicitCommit(index.column());
}

void SpeciesTableModel::setDocumentValue(RuleDocument &document, const QModelIndex &index,
                                         const QString &text) const
{
    const QString &key = getField(index.column()).key;
    // Changing the name invalidates the plural.
    if (key == u"name")
        document.species[index.row()].values.remove(u"plural"_s);
    setSpeciesValue(document, index.row(), key,
                    requiresExplicitCommit(index.column()) ? text.trimmed() : text);
}

int SpeciesTableModel::insertDocumentRow(RuleDocument &document, int /*row*/) const
{
    return addPresetSpecies(document);
}

void SpeciesTableModel::removeDocumentRows(RuleDocument &document, int row, int count) const
{
    document.species.remove(row, count);
}

void SpeciesTableModel::swapDocumentRows(RuleDocument &document, int row, int otherRow) const
{
    document.species.swapItemsAt(row, otherRow);
}

} // namespace meadow
