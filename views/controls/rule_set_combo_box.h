#pragma once

#include "model/simulation/rule_set.h"

#include <QComboBox>

namespace meadow {

/// Selects a built-in rule set, a custom rule set, or none (automatic detection).
class RuleSetComboBox : public QComboBox
{
    Q_OBJECT

public:
    /// `autoDetectText` is the text of the first item, which selects no rule set.
    explicit RuleSetComboBox(const QString &autoDetectText, QWidget *parent = nullptr);

    /// Returns the selected rule set, or null if automatic detection is selected.
    std::shared_ptr<const RuleSet> getRules() const;
    /// Selects `rules`. A modified rule set gets a separate item, which replaces the previous
    /// custom item.
    void selectRules(const std::shared_ptr<const RuleSet> &rules);
    /// Selects the workbench's `rules`. The default HugLife rule set selects the first item
    /// instead, because it does not identify a lab's edition.
    void selectWorkbenchRules(const std::shared_ptr<const RuleSet> &rules);

private:
    std::shared_ptr<const RuleSet> m_customRules;
};

} // namespace meadow
