#include "views/editor/rule_form_page.h"

#include "model/core/string_utils.h"
#include "model/rule_file/rule_dialect.h"
#include "views/common/widget_factory.h"
#include "views/editor/number_drag_controller.h"

#include <QComboBox>
#include <QGridLayout>
#include <QHeaderView>
#include <QLineEdit>

namespace meadow {

RuleFormPage::RuleFormPage(RuleEditSession &session, QWidget *parent)
    : QWidget(parent)
    , m_session(session)
    , m_titleEdit(new QLineEdit)
    , m_speciesModel(new SpeciesTableModel(session))
    , m_rulesModel(new RuleTableModel(session))
    , m_speciesTable(new EditableTable(m_speciesModel, tr("Add Species"), tr("Remove the Species")))
    , m_rulesTable(new EditableTable(m_rulesModel, tr("Add Rule"), tr("Remove the Rule")))
    , m_hintLabel(makePlainLabel())
    , m_optionsLayout(new QGridLayout)
{
    m_speciesTable->setHeading(tr("Species"));
    m_speciesTable->getTableView().setObjectName("speciesTable");
    m_speciesTable->getTableView().horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_speciesTable->getTableView().horizontalHeader()->setMinimumSectionSize(1);
    m_speciesTable->getTableView().setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(m_speciesModel, &QAbstractItemModel::modelReset, this, [this] {
        m_speciesTable->getTableView().horizontalHeader()->setSectionResizeMode(
            0, QHeaderView::Interactive);
        m_speciesTable->getTableView().setColumnWidth(0,
                                                      15 * fontMetrics().horizontalAdvance(u'0'));
        // currentRowChanged is not emitted when the species table is empty.
        showSpeciesRules(m_speciesTable->getCurrentRow());
    });
    m_rulesTable->getTableView().setObjectName("rulesTable");
    m_rulesTable->getTableView().verticalHeader()->show();
    new NumberDragController(*m_rulesModel, m_rulesTable->getTableView());
    m_hintLabel->setWordWrap(true);
    m_titleEdit->setObjectName("ruleSetTitle");

    auto *columnLayout = new QVBoxLayout(this);
    columnLayout->addWidget(makeLabeledField(tr("Title"), m_titleEdit));
    columnLayout->addWidget(m_speciesTable, 1);
    columnLayout->addWidget(m_rulesTable, 1);
    columnLayout->addWidget(m_hintLabel);
    columnLayout->addLayout(m_optionsLayout);

    connect(m_speciesTable, &EditableTable::currentRowChanged, this,
            &RuleFormPage::showSpeciesRules);
    connect(m_speciesModel, &QAbstractItemModel::dataChanged, this,
            &RuleFormPage::updateSpeciesLabels);
    connect(&session, &RuleEditSession::documentReplaced, this, &RuleFormPage::rebuildOptions);
    connect(&session, &RuleEditSession::documentReplaced, this, &RuleFormPage::updateTitle);
    connect(m_titleEdit, &QLineEdit::textEdited, this,
            [this](const QString &title) { setRuleSetValue(u"title"_s, title, u"title"_s); });
}

void RuleFormPage::updateTitle()
{
    const RuleDocument::Values &values = m_session.getDocument().values;
    m_titleEdit->setText(values.value(u"title"_s));
    // A rule set without a title is displayed by its name.
    m_titleEdit->setPlaceholderText(values.value(u"name"_s));
}

void RuleFormPage::setRuleSetValue(const QString &key, const QString &value,
                                   const QString &mergeKey)
{
    RuleDocument document = m_session.getDocument();
    document.values[key] = value;
    m_session.editDocument(document, mergeKey);
}

void RuleFormPage::rebuildOptions()
{
    while (QLayoutItem *item = m_optionsLayout->takeAt(0)) {
        item->widget()->hide();
        item->widget()->deleteLater();
        delete item;
    }
    for (const Field<RuleSetProperties> &field :
         getRuleDialect(m_session.getDocument().engine).makeRuleSetFields()) {
        if (!field.isAdvanced && !field.choices.isEmpty())
            addOption(field, field.getValue({}));
    }
}

void RuleFormPage::addOption(const FieldInfo &field, const QString &defaultValue)
{
    auto *comboBox = new QComboBox;
    comboBox->setObjectName(field.key);
    for (const auto &[value, label] : field.choices)
        comboBox->addItem(label, value);
    const QString currentValue =
        m_session.getDocument().values.value(field.key, defaultValue).toLower();
    if (comboBox->findData(currentValue) < 0)
        comboBox->addItem(currentValue.toUpper(), currentValue);
    comboBox->setCurrentIndex(comboBox->findData(currentValue));
    connect(comboBox, &QComboBox::activated, this, [this, comboBox, key = field.key] {
        setRuleSetValue(key, comboBox->currentData().toString(), {});
    });

    QLabel *label = makePlainLabel(field.label);
    label->setBuddy(comboBox);
    const int column = m_optionsLayout->count() / 2;
    m_optionsLayout->addWidget(label, 0, column);
    m_optionsLayout->addWidget(comboBox, 1, column);
}

void RuleFormPage::showSpeciesRules(int speciesIndex)
{
    m_rulesModel->setSpeciesIndex(speciesIndex);
    const int digitWidth = fontMetrics().horizontalAdvance(u'0');
    // An elided number cannot be dragged, so the column grows with its conditions.
    const QAbstractItemView &rulesView = m_rulesTable->getTableView();
    m_rulesTable->getTableView().setColumnWidth(
        0, std::clamp(rulesView.sizeHintForColumn(0) + 4 * digitWidth, 26 * digitWidth,
                      44 * digitWidth));
    m_rulesTable->getTableView().setColumnWidth(1, 24 * digitWidth);
    updateSpeciesLabels();
}

void RuleFormPage::updateSpeciesLabels()
{
    const QString name = m_speciesModel->getValue(m_speciesTable->getCurrentRow(), u"name"_s);
    m_rulesTable->setHeading(tr("Rules for \"%1\": the first that holds decides").arg(name));
    m_hintLabel->setText(
        getRuleDialect(m_session.getDocument().engine).formatConditionHint(m_session.getDocument())
        + u'\n' + tr("Drag an underlined number sideways, or press Alt+Up or Alt+Down."));
}

} // namespace meadow
