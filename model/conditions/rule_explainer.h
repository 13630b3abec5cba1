#pragma once

#include "model/conditions/comparison_phrases.h"
#include "model/conditions/rule_evaluation.h"

namespace meadow {

/// Evaluates the rules of one decision in order, and formats each result as a sentence. The
/// sentence states the actual values, and the rule's requirement if the values alone do not show
/// it.
class RuleExplainer
{
    Q_DECLARE_TR_FUNCTIONS(meadow::RuleExplainer)

public:
    RuleExplainer(QList<CellType> cellTypes, const EvaluationContext &context);

    /// Evaluates the next rule of the list. Rules after the first match are not evaluated.
    /// `newbornType` is the type that only this rule of the list creates; null if there is none.
    RuleEvaluation evaluateRule(const Condition &condition, const QString &actionText,
                                const QString &conclusion, const CellType *newbornType = nullptr);

    /// Returns a sentence such as "Only 2 rabbits are nearby; this rule needs at least 3." for a
    /// comparison that is the entire condition of a rule.
    QString formatComparison(const ComparisonResult &result) const;

private:
    struct Fact;

    QString formatFindingMessage(const Fact &fact) const;
    QString formatCountFact(const Fact &fact) const;
    QString formatRatioFact(const Fact &fact) const;
    QString formatValueFact(const Fact &fact) const;
    static QString formatPresence(const QStringList &amounts, bool isSingular);
    static QString appendRequirement(const QString &clause, const Fact &fact,
                                     const QString &requirement);

    ComparisonPhrases m_phrases;
    EvaluationContext m_context;
    bool m_hasMatched = false;
};

} // namespace meadow
