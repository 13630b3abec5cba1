#pragma once

#include "model/simulation/rule_set.h"

#include <QHash>

namespace meadow {

/// Maps each criterion key to the fraction earned, from 0 to 1.
using CriterionScores = QHash<QString, double>;

/// The grading criteria and their weights.
class Rubric
{
    Q_DECLARE_TR_FUNCTIONS(meadow::Rubric)

public:
    struct Criterion
    {
        QString key;         ///< A key from the `criteria` namespace.
        QString description; ///< The result text for a submission that earns full credit.
        QString failureText; ///< The result text for a submission with a finding that names the
                             ///< criterion.
        QString topic;       ///< A noun phrase, such as "the start".
        double weight = 1;

        /// Returns the criterion for following the rule `ruleInfo` of `rules`.
        static Criterion makeForRule(const RuleSet &rules, const RuleSet::RuleInfo &ruleInfo);

        /// Returns the result text for a submission that earned the fraction `credit`. `hasFinding`
        /// is true if a finding of the submission names the criterion.
        QString formatResult(double credit, bool hasFinding) const;
    };

    static constexpr double maxWeight = 1000;

    Rubric() = default;
    /// Keeps the first of `engineCriteria` with each key, and adds `completion` and `format`.
    explicit Rubric(const QList<Criterion> &engineCriteria);

    const QList<Criterion> &getCriteria() const { return m_criteria; }
    /// Sets the weight of the criterion `name`, or of all criteria of the species `name`. Throws
    /// UserError.
    void setWeight(const QString &name, double weight);
    /// Parses `assignment` as "NAME=WEIGHT" and sets that weight.
    void setWeight(const QString &assignment);

    /// Returns the maximum points for `criterion`, out of 100.
    double computePoints(const Criterion &criterion) const;
    /// Returns a score from 0 to 100, rounded to one decimal. The score is 100 only for full
    /// credit.
    double computeScore(const CriterionScores &criterionScores) const;

private:
    QList<Criterion> m_criteria;
};

} // namespace meadow
