#pragma once

#include "model/analysis/inference/mutation_type.h"
#include "model/automaton/automaton_rule_set.h"
#include "model/automaton/linear_form.h"

#include <QHash>

#include <deque>

namespace meadow {

/// Interns the comparisons that a diagnosis tests, and derives the mutated variants of each
/// comparison.
class PredicateTable
{
public:
    struct Variant
    {
        int predicateIndex = 0;
        MutationType mutationType = MutationType::None;
        int cost = 0;
    };

    explicit PredicateTable(const AutomatonRuleSet &rules);

    int internComparison(const Comparison &comparison);
    const QString &getText(int predicateIndex) const { return m_predicates[predicateIndex].text; }
    bool usesAge(int predicateIndex) const
    {
        return m_predicates[predicateIndex].linearForm.ageCoefficient != 0;
    }
    bool evaluatePredicate(int predicateIndex, const std::array<quint8, 9> &neighborCounts,
                           int age) const;

    const std::vector<Variant> &getVariants(int predicateIndex);
    /// Returns the simple predicates that can be inserted into any rule. A predicate's cost is
    /// added to the cost of the mutation type.
    const std::vector<Variant> &getInsertablePredicates() const { return m_insertablePredicates; }

private:
    struct Predicate
    {
        Comparison comparison;
        LinearForm linearForm;
        QString text;
        std::optional<std::vector<Variant>> variants;
    };

    Term makeCountTerm(int typeIndex) const;
    void mutateOperator(const Comparison &original, std::vector<Variant> &variants);
    void mutateTerm(const Comparison &original, LinearExpression Comparison::*side,
                    size_t termIndex, std::vector<Variant> &variants);
    void mutateSides(const Comparison &original, std::vector<Variant> &variants);
    void addVariant(const Comparison &comparison, MutationType mutationType, int extraCost,
                    std::vector<Variant> &variants);

    const AutomatonRuleSet &m_rules;
    /// A deque keeps references valid when predicates are appended.
    std::deque<Predicate> m_predicates;
    QHash<QString, int> m_indices;
    std::vector<Variant> m_insertablePredicates;
};

} // namespace meadow
