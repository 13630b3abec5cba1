#pragma once

#include "model/conditions/condition.h"

namespace meadow {

/// Returns the operator that is true exactly where `comparisonOperator` is false.
ComparisonOperator negateOperator(ComparisonOperator comparisonOperator);

/// The normal form of a comparison, which selects its wording. It is equivalent to `original`, or
/// to the negation of `original` if `isNegated` is true.
struct ComparisonShape
{
    enum class Type {
        CountThreshold, ///< Such as `#R>=3`. Excludes `>`, `<1`, `<=0`, `!=0` and constant results.
        CountRatio,     ///< `#G>2*#R`, `#B+#F>#R`. Only the right side has a factor.
        ValueThreshold, ///< `age>=3`, `energy>1`, `random<0.5`.
        General
    };

    ComparisonShape(Comparison original, bool isNegated);

    /// Returns the constant of a threshold, or the factor of a ratio.
    double getNumber() const { return comparison.right.front().factor; }

    Type type = Type::General;
    Comparison comparison;
    bool isMirrored = false; ///< True if the sides of the original comparison are swapped.
};

} // namespace meadow
