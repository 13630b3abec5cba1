#include "model/conditions/condition.h"

#include <QHashFunctions>

#include <algorithm>

namespace meadow {

namespace {

double evaluateVariable(const Term &term, const EvaluationContext &context)
{
    switch (term.variable) {
    case Term::Variable::One:
        return 1;
    case Term::Variable::Count: {
        int count = 0;
        for (const NameHash neighbor : context.neighbors)
            count += neighbor == term.nameHash ? 1 : 0;
        return count;
    }
    case Term::Variable::Age:
        return context.age;
    case Term::Variable::Energy:
        return context.energy;
    case Term::Variable::Random:
        return context.random->nextDouble();
    }
    return 0;
}

template <typename Observer>
double evaluateExpression(const LinearExpression &expression, const EvaluationContext &context,
                          Observer observeValue)
{
    double total = 0;
    for (const Term &term : expression) {
        const double value = evaluateVariable(term, context);
        observeValue(value);
        total += term.factor * value;
    }
    return total;
}

template <typename LeftObserver, typename RightObserver>
bool evaluateComparison(const Comparison &comparison, const EvaluationContext &context,
                        LeftObserver observeLeft, RightObserver observeRight)
{
    const double left = evaluateExpression(comparison.left, context, observeLeft);
    return compareValues(left, comparison.comparisonOperator,
                         evaluateExpression(comparison.right, context, observeRight));
}

Q_NEVER_INLINE bool evaluateAndRecord(const Comparison &comparison,
                                      const EvaluationContext &context,
                                      std::vector<ComparisonResult> &results)
{
    ComparisonResult &result = results.emplace_back(ComparisonResult{.comparison = &comparison});
    result.isTrue = evaluateComparison(
        comparison, context, [&](double value) { result.left.push_back(value); },
        [&](double value) { result.right.push_back(value); });
    return result.isTrue;
}

} // namespace

NameHash hashName(QStringView name)
{
    return name.size() == 1 ? name.front().unicode() : qHash(name, 0);
}

NameHash hashName(char symbol)
{
    return static_cast<unsigned char>(symbol);
}

bool Comparison::usesVariable(Term::Variable variable) const
{
    return std::ranges::count(left, variable, &Term::variable)
               + std::ranges::count(right, variable, &Term::variable)
           > 0;
}

std::optional<double> Comparison::findSimpleThreshold() const
{
    if (left.size() != 1 || right.size() != 1)
        return std::nullopt;
    const bool isConstantOnLeft = left.front().variable == Term::Variable::One;
    const Term &variable = isConstantOnLeft ? right.front() : left.front();
    const Term &constant = isConstantOnLeft ? left.front() : right.front();
    return variable.factor == 1 && constant.variable == Term::Variable::One
               ? std::optional(constant.factor)
               : std::nullopt;
}

bool Condition::isSatisfied(const EvaluationContext &context,
                            std::vector<ComparisonResult> *results) const
{
    const auto evaluateOperand = [&](const Condition &operand) {
        return operand.isSatisfied(context, results);
    };
    const auto ignoreValue = [](double) {};
    switch (type) {
    case Type::Always:
        return true;
    case Type::Compare:
        return results ? evaluateAndRecord(comparison, context, *results)
                       : evaluateComparison(comparison, context, ignoreValue, ignoreValue);
    case Type::Not:
        return !evaluateOperand(operands.front());
    case Type::And:
        return std::ranges::all_of(operands, evaluateOperand);
    case Type::Or:
        return std::ranges::any_of(operands, evaluateOperand);
    }
    return false;
}

std::vector<const Comparison *> Condition::listComparisons() const
{
    if (type == Type::Compare)
        return {&comparison};
    std::vector<const Comparison *> result;
    for (const Condition &operand : operands)
        std::ranges::copy(operand.listComparisons(), std::back_inserter(result));
    return result;
}

std::vector<const Term *> Condition::listTerms() const
{
    std::vector<const Term *> result;
    for (const Comparison *leafComparison : listComparisons()) {
        for (const LinearExpression *side : {&leafComparison->left, &leafComparison->right}) {
            for (const Term &term : *side)
                result.push_back(&term);
        }
    }
    return result;
}

bool Condition::usesVariable(Term::Variable variable) const
{
    return comparison.usesVariable(variable)
           || std::ranges::any_of(
               operands, [=](const Condition &operand) { return operand.usesVariable(variable); });
}

} // namespace meadow
