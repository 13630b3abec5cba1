#pragma once

#include "model/item_models/rule_table_model.h"
#include "model/item_models/species_table_model.h"
#include "views/editor/editable_table.h"

class QGridLayout;
class QLineEdit;

namespace meadow {

/// Form view of a rule document: the title, the species table, the selected species' rules, and the
/// rule set's options.
class RuleFormPage : public QWidget
{
    Q_OBJECT

public:
    explicit RuleFormPage(RuleEditSession &session, QWidget *parent = nullptr);

private:
    void updateTitle();
    void setRuleSetValue(const QString &key, const QString &value, const QString &mergeKey);
    void rebuildOptions();
    void showSpeciesRules(int speciesIndex);
    void updateSpeciesLabels();
    void addOption(const FieldInfo &field, const QString &defaultValue);

    RuleEditSession &m_session;
    QLineEdit *m_titleEdit;
    SpeciesTableModel *m_speciesModel;
    RuleTableModel *m_rulesModel;
    EditableTable *m_speciesTable;
    EditableTable *m_rulesTable;
    QLabel *m_hintLabel;
    QGridLayout *m_optionsLayout;
};

} // namespace meadow
