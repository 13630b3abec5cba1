#pragma once

#include <QString>

namespace meadow::test {

/// Evaluates English sentences about the foxes rule set for given inputs. It shares no code with
/// their generator. Its methods throw std::invalid_argument for text outside the grammar.
struct SentenceInterpreter
{
    /// Returns whether `clause`, a result of describeCondition(), is true.
    bool evaluateCondition(const QString &clause) const;
    /// Returns whether all claims of `sentence` about the inputs are true.
    bool evaluateFact(const QString &sentence) const;
    /// Returns whether the inputs meet the requirement that `sentence` states for the entire rule;
    /// true if `sentence` states no such requirement.
    bool meetsRuleRequirement(const QString &sentence) const;

    int foxCount = 0;
    int rabbitCount = 0;
    int grassCount = 0;
    int age = 0;
    double energy = 0;

private:
    double evaluateQuantity(const QString &text) const;
    bool evaluateRatio(const QString &text) const;
    bool evaluateRequirement(const QString &factClause, const QString &requirement) const;
    bool evaluateClause(const QString &clause) const;
    bool evaluateCompoundClause(QString clause) const;
};

} // namespace meadow::test
