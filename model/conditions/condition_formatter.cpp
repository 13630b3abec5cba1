#include "model/conditions/condition_formatter.h"

#include "model/core/string_utils.h"

#include <QStringList>

#include <cmath>

namespace meadow {

namespace {

QString formatVariable(const Term &term)
{
    switch (term.variable) {
    case Term::Variable::One:
        break;
    case Term::Variable::Count:
        return u'#' + term.countedName;
    case Term::Variable::Age:
        return u"age"_s;
    case Term::Variable::Energy:
        return u"energy"_s;
    case Term::Variable::Random:
        return u"random"_s;
    }
    return {};
}

QString formatOperand(const Condition &operand)
{
    return operand.type == Condition::Type::Or ? u'(' + formatCondition(operand) + u')'
                                               : formatCondition(operand);
}

} // namespace

QString formatOperator(ComparisonOperator comparisonOperator)
{
    switch (comparisonOperator) {
    case ComparisonOperator::Less:
        return u"<"_s;
    case ComparisonOperator::LessOrEqual:
        return u"<="_s;
    case ComparisonOperator::Equal:
        return u"=="_s;
    case ComparisonOperator::NotEqual:
        return u"!="_s;
    case ComparisonOperator::GreaterOrEqual:
        return u">="_s;
    case ComparisonOperator::Greater:
        return u">"_s;
    }
    return {};
}

QString formatLinearExpression(const LinearExpression &expression)
{
    QString text;
    for (const Term &term : expression) {
        if (term.factor < 0)
            text += u'-';
        else if (!text.isEmpty())
            text += u'+';
        const double magnitude = std::abs(term.factor);
        if (term.variable == Term::Variable::One)
            text += formatExactDecimal(magnitude);
        else if (magnitude != 1)
            text += formatExactDecimal(magnitude) + u'*';
        text += formatVariable(term);
    }
    return text;
}

QString formatCondition(const Condition &condition)
{
    QStringList operandTexts;
    switch (condition.type) {
    case Condition::Type::Always:
        return u"else"_s;
    case Condition::Type::Compare: {
        const auto &[left, comparisonOperator, right] = condition.comparison;
        return formatLinearExpression(left) + formatOperator(comparisonOperator)
               + formatLinearExpression(right);
    }
    case Condition::Type::Not:
        return u"not("_s + formatCondition(condition.operands.front()) + u')';
    case Condition::Type::And:
    case Condition::Type::Or:
        for (const Condition &operand : condition.operands)
            operandTexts += formatOperand(operand);
        break;
    }
    return operandTexts.join(condition.type == Condition::Type::And ? u" and "_s : u" or "_s);
}

} // namespace meadow
