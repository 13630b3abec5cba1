#pragma once

#include "model/simulation/rule_set.h"

namespace meadow {

/// All rules of a rule set, grouped by cell type and worded for display. All strings are plain
/// text.
struct RuleOverview
{
    Q_DECLARE_TR_FUNCTIONS(meadow::RuleOverview)

public:
    /// Limits the rule count, because laying out thousands of rules would block the GUI thread.
    static constexpr int maxRulesPerSection = 30;

    struct Rule
    {
        int ruleId = 0;    ///< An index into RuleSet::listRules().
        QString shorthand; ///< The condition in the handout's notation.
        QString
            conditionPhrase; ///< The condition as a phrase, such as "If there is no grass nearby:".
        QString description; ///< The rule's effect, such as "The rabbit starves."
    };

    struct Section
    {
        int typeIndex = 0;
        CellType cellType;
        QList<Rule> rules;
        /// The effects of actions on energy, and the number of omitted rules. May be empty.
        QString note;
    };

    static RuleOverview fromRules(const RuleSet &rules);

    /// Returns each section as a heading line, one line per rule, and its note.
    QStringList formatLines() const;

    QString title;
    QString introduction;
    QList<Section> sections;
};

} // namespace meadow
