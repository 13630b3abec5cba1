#include "model/conditions/comparison_shape.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace meadow {

namespace {

/// The maximum count threshold. It exceeds every neighborhood size and fits in an int.
constexpr double maxCountThreshold = 1000;

ComparisonOperator mirrorOperator(ComparisonOperator comparisonOperator)
{
    using enum ComparisonOperator;
    switch (comparisonOperator) {
    case Less:
        return Greater;
    case LessOrEqual:
        return GreaterOrEqual;
    case GreaterOrEqual:
        return LessOrEqual;
    case Greater:
        return Less;
    default:
        return comparisonOperator;
    }
}

/// Returns the common factor if all terms of `expression` are counts with the same factor, and
/// otherwise 0.
double findCountFactor(const LinearExpression &expression)
{
    const double factor = expression.front().factor;
    const auto isScaledCount = [factor](const Term &term) {
        return term.variable == Term::Variable::Count && term.factor == factor;
    };
    return std::ranges::all_of(expression, isScaledCount) ? factor : 0;
}

bool isCountRatio(const LinearExpression &left, const LinearExpression &right)
{
    std::set<QString> countedNames;
    for (const LinearExpression *side : {&left, &right}) {
        for (const Term &term : *side)
            countedNames.insert(term.countedName);
    }
    return findCountFactor(left) == 1 && findCountFactor(right) >= 1
           && countedNames.size() == left.size() + right.size();
}

/// Normalizes `comparison`, which compares a count with a constant. Returns false, and leaves
/// `comparison` unchanged, if the constant is not a possible count or the result is the same for
/// every count.
bool normalizeCountThreshold(Comparison &comparison)
{
    using enum ComparisonOperator;
    ComparisonOperator &comparisonOperator = comparison.comparisonOperator;
    double &threshold = comparison.right.front().factor;
    if (threshold < 0 || threshold > maxCountThreshold || threshold != std::floor(threshold)
        || (threshold == 0 && (comparisonOperator == Less || comparisonOperator == GreaterOrEqual)))
        return false;
    if (comparisonOperator == Greater || (comparisonOperator == NotEqual && threshold == 0)) {
        comparisonOperator = GreaterOrEqual;
        ++threshold;
    } else if ((comparisonOperator == Less && threshold == 1)
               || (comparisonOperator == LessOrEqual && threshold == 0)) {
        comparisonOperator = Equal;
        threshold = 0;
    }
    return true;
}

} // namespace

ComparisonOperator negateOperator(ComparisonOperator comparisonOperator)
{
    using enum ComparisonOperator;
    switch (comparisonOperator) {
    case Less:
        return GreaterOrEqual;
    case LessOrEqual:
        return Greater;
    case Equal:
        return NotEqual;
    case NotEqual:
        return Equal;
    case GreaterOrEqual:
        return Less;
    case Greater:
        break;
    }
    return LessOrEqual;
}

ComparisonShape::ComparisonShape(Comparison original, bool isNegated)
    : comparison(std::move(original))
{
    auto &[left, comparisonOperator, right] = comparison;
    if (isNegated)
        comparisonOperator = negateOperator(comparisonOperator);
    isMirrored = (left.size() == 1 && left.front().variable == Term::Variable::One)
                 || (!isCountRatio(left, right) && isCountRatio(right, left));
    if (isMirrored) {
        std::swap(left, right);
        comparisonOperator = mirrorOperator(comparisonOperator);
    }

    if (isCountRatio(left, right))
        type = Type::CountRatio;
    else if (left.front().variable == Term::Variable::One || !comparison.findSimpleThreshold())
        type = Type::General;
    else if (left.front().variable != Term::Variable::Count)
        type = Type::ValueThreshold;
    else if (normalizeCountThreshold(comparison))
        type = Type::CountThreshold;
}

} // namespace meadow
