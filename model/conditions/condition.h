#pragma once

#include "model/core/java_random.h"

#include <QString>

#include <optional>
#include <span>
#include <vector>

namespace meadow {

/// Hash of the name after `#`, so that counting neighbors compares integers instead of strings.
using NameHash = size_t;
NameHash hashName(QStringView name);
NameHash hashName(char symbol);

/// The inputs for evaluating a condition.
struct EvaluationContext
{
    std::span<const NameHash> neighbors;
    int age = 0;
    double energy = 0;
    JavaRandom *random = nullptr; ///< Required only by conditions that use `random`.
};

/// One summand: `5`, `#R`, `2*#R`, `age`.
struct Term
{
    enum class Variable { One, Count, Age, Energy, Random };

    double factor = 1;
    Variable variable = Variable::One;
    QString countedName;   ///< The name after `#`, if `variable` is Count.
    NameHash nameHash = 0; ///< hashName(countedName), if `variable` is Count.
    int offset = 0;        ///< Character offset in the source text, for messages.
};

using LinearExpression = std::vector<Term>;

enum class ComparisonOperator { Less, LessOrEqual, Equal, NotEqual, GreaterOrEqual, Greater };

inline bool compareValues(double left, ComparisonOperator comparisonOperator, double right)
{
    switch (comparisonOperator) {
    case ComparisonOperator::Less:
        return left < right;
    case ComparisonOperator::LessOrEqual:
        return left <= right;
    case ComparisonOperator::Equal:
        return left == right;
    case ComparisonOperator::NotEqual:
        return left != right;
    case ComparisonOperator::GreaterOrEqual:
        return left >= right;
    case ComparisonOperator::Greater:
        return left > right;
    }
    return false;
}

struct Comparison
{
    LinearExpression left;
    ComparisonOperator comparisonOperator = ComparisonOperator::Equal;
    LinearExpression right;

    bool usesVariable(Term::Variable variable) const;
    /// Returns the constant of a comparison such as `energy>1` or `0.5>random`; nullopt for other
    /// forms.
    std::optional<double> findSimpleThreshold() const;
};

/// An evaluated comparison: the value of each term's variable, and the result.
struct ComparisonResult
{
    const Comparison *comparison = nullptr;
    std::vector<double> left;
    std::vector<double> right;
    bool isTrue = false;
};

/// Syntax tree of a condition in the handout's notation, such as `#G>2*#R and not(age>=3)`.
struct Condition
{
    enum class Type { Always, Compare, Not, And, Or };

    Type type = Type::Always;
    Comparison comparison;           ///< Used only by Type::Compare.
    std::vector<Condition> operands; ///< One operand for Not; two or more for And and Or.

    bool isAlways() const { return type == Type::Always; }

    /// Evaluates the condition with short-circuiting. If `results` is not null, appends each
    /// evaluated comparison to `results`.
    bool isSatisfied(const EvaluationContext &context,
                     std::vector<ComparisonResult> *results = nullptr) const;

    std::vector<const Comparison *> listComparisons() const;
    std::vector<const Term *> listTerms() const;
    bool usesVariable(Term::Variable variable) const;
};

/// Returns the index of the first of `rules` whose `condition` is true. The last rule always
/// matches.
template <typename Rule>
int findFirstMatchingRule(const std::vector<Rule> &rules, const EvaluationContext &context)
{
    const int lastIndex = static_cast<int>(rules.size()) - 1;
    int index = 0;
    while (index < lastIndex && !rules[index].condition.isSatisfied(context))
        ++index;
    return index;
}

} // namespace meadow
