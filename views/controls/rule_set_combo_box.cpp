#include "views/controls/rule_set_combo_box.h"

#include "model/builtin/builtin_registry.h"
#include "model/builtin/huglife_edition.h"

namespace meadow {

RuleSetComboBox::RuleSetComboBox(const QString &autoDetectText, QWidget *parent)
    : QComboBox(parent)
{
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(20);
    addItem(autoDetectText, QString());
    for (const auto &[name, title] : builtin::getRuleSetTitles())
        addItem(title, name);
}

void RuleSetComboBox::selectRules(const std::shared_ptr<const RuleSet> &rules)
{
    if (!rules || !rules->getMetadata().isModified) {
        setCurrentIndex(rules ? findData(rules->getMetadata().name) : 0);
        return;
    }
    if (!std::exchange(m_customRules, rules))
        addItem({});
    setItemText(count() - 1, rules->getDisplayTitle());
    setCurrentIndex(count() - 1);
}

void RuleSetComboBox::selectWorkbenchRules(const std::shared_ptr<const RuleSet> &rules)
{
    const bool isDefaultEdition =
        !rules->getMetadata().isModified
        && rules->getMetadata().name == getEditions().front()->getMetadata().name;
    selectRules(isDefaultEdition ? nullptr : rules);
}

std::shared_ptr<const RuleSet> RuleSetComboBox::getRules() const
{
    return m_customRules && currentIndex() == count() - 1
               ? m_customRules
               : builtin::findRuleSet(currentData().toString());
}

} // namespace meadow
