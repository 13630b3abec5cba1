#pragma once

#include "model/conditions/condition.h"
#include "model/core/user_error.h"

namespace meadow {

/// A syntax error at character `offset` in the text of a condition.
class ConditionSyntaxError : public UserError
{
public:
    ConditionSyntaxError(const QString &message, int offset)
        : UserError(message)
        , m_offset(offset)
    {
    }

    int getOffset() const { return m_offset; }

private:
    int m_offset;
};

/// Parses `text` in the handout's notation; `else` is always true. Within an `and`, operands that
/// use `random` move to the end, so a random number is consumed only if all preceding operands are
/// true. Throws ConditionSyntaxError.
Condition parseCondition(const QString &text);

/// Formats `condition` in the handout's notation, which parseCondition() accepts. Never translated.
QString formatCondition(const Condition &condition);
QString formatLinearExpression(const LinearExpression &expression);
QString formatOperator(ComparisonOperator comparisonOperator);

} // namespace meadow
