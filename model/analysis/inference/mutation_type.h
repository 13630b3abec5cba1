#pragma once

namespace meadow {

/// The type of a mutation of one rule.
enum class MutationType {
    None,
    Boundary,   ///< a different boundary, such as > instead of >=
    Threshold,  ///< an incorrect constant
    Connective, ///< `and` instead of `or`
    MissingRule,
    ReversedComparison,
    Factor, ///< a factor with an incorrect value, or on the opposite side of the comparison
    RuleOrder,
    DroppedOperand, ///< an operand is removed from the condition
    Operator,       ///< a different operator, such as == instead of >
    Species,
    Action,
    AddedOperand,      ///< an operand is added to the condition
    ReplacedCondition, ///< a different predicate, or several mutations of one condition
    AddedRule,         ///< a rule that the reference does not have
};

/// Returns the cost of `mutationType`, which is higher for less likely mutations. The simplest
/// diagnosis has the lowest total cost. Two of the most common mutations together cost less than an
/// added rule.
inline int getMutationCost(MutationType mutationType)
{
    switch (mutationType) {
    case MutationType::None:
        return 0;
    case MutationType::Boundary:
    case MutationType::MissingRule:
        return 10;
    case MutationType::Threshold:
    case MutationType::Connective:
        return 11;
    case MutationType::ReversedComparison:
    case MutationType::Factor:
    case MutationType::RuleOrder:
    case MutationType::DroppedOperand:
        return 12;
    case MutationType::Operator:
    case MutationType::Species:
        return 13;
    case MutationType::Action:
        return 14;
    case MutationType::AddedOperand:
        return 17;
    case MutationType::ReplacedCondition:
    case MutationType::AddedRule:
        break;
    }
    return 22;
}

} // namespace meadow
