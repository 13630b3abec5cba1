#include "model/conditions/rule_explainer.h"

#include "model/conditions/condition_formatter.h"
#include "model/core/string_utils.h"

#include <algorithm>
#include <map>

namespace meadow {

namespace {

constexpr int minDecimalCount = 2;
constexpr int minRandomDecimalCount = 4;
constexpr int maxDecimalCount = 17;

/// The logical role of a comparison in its condition: whether it is negated and whether it is
/// required.
struct ComparisonRole
{
    bool isNegated = false;
    bool isRequired = true; ///< False if the condition can be true without this comparison.
};

void collectRoles(const Condition &condition, ComparisonRole role,
                  std::map<const Comparison *, ComparisonRole> &roles)
{
    if (condition.type == Condition::Type::Compare)
        roles[&condition.comparison] = role;
    else if (condition.type == Condition::Type::Not)
        role.isNegated = !role.isNegated;
    else if ((condition.type == Condition::Type::Or) != role.isNegated)
        role.isRequired = false;
    for (const Condition &operand : condition.operands)
        collectRoles(operand, role, roles);
}

bool isConstantExpression(const LinearExpression &expression)
{
    return expression.size() == 1 && expression.front().variable == Term::Variable::One;
}

double computeTotal(const LinearExpression &expression, const std::vector<double> &values)
{
    double total = 0;
    for (size_t index = 0; index < expression.size(); ++index)
        total += expression[index].factor * values[index];
    return total;
}

ComparisonOperator findRelation(double left, double right)
{
    if (left == right)
        return ComparisonOperator::Equal;
    return left < right ? ComparisonOperator::Less : ComparisonOperator::Greater;
}

/// Rounds the totals of `comparison` to the fewest decimals that preserve their order. A constant
/// side is not rounded.
std::pair<double, double> roundTotals(const Comparison &comparison, double left, double right)
{
    for (int decimalCount = comparison.usesVariable(Term::Variable::Random) ? minRandomDecimalCount
                                                                            : minDecimalCount;
         decimalCount <= maxDecimalCount; ++decimalCount) {
        const auto roundTotal = [decimalCount](const LinearExpression &expression, double total) {
            // Adding 0 converts a negative zero, which would be printed with its sign.
            return isConstantExpression(expression)
                       ? total
                       : QString::number(total, 'f', decimalCount).toDouble() + 0.0;
        };
        const std::pair totals{roundTotal(comparison.left, left),
                               roundTotal(comparison.right, right)};
        if (findRelation(totals.first, totals.second) == findRelation(left, right))
            return totals;
    }
    return {left, right};
}

} // namespace

/// An evaluated comparison in its normal form.
struct RuleExplainer::Fact
{
    Fact(const ComparisonResult &result, bool isNegated, QString requirerText)
        : shape(*result.comparison, isNegated)
        , leftValues(shape.isMirrored ? result.right : result.left)
        , rightValues(shape.isMirrored ? result.left : result.right)
        , leftTotal(computeTotal(shape.comparison.left, leftValues))
        , rightTotal(computeTotal(shape.comparison.right, rightValues))
        , isSatisfied(result.isTrue != isNegated)
        , requirer(std::move(requirerText))
    {
    }

    ComparisonShape shape;
    std::vector<double> leftValues;
    std::vector<double> rightValues;
    double leftTotal;
    double rightTotal;
    bool isSatisfied;
    QString requirer; ///< The subject of "needs", such as "a new fox".
};

RuleExplainer::RuleExplainer(QList<CellType> cellTypes, const EvaluationContext &context)
    : m_phrases(std::move(cellTypes))
    , m_context(context)
{
}

RuleEvaluation RuleExplainer::evaluateRule(const Condition &condition, const QString &actionText,
                                           const QString &conclusion, const CellType *newbornType)
{
    RuleEvaluation evaluation{.condition = formatCondition(condition), .action = actionText};
    if (m_hasMatched)
        return evaluation;

    std::vector<ComparisonResult> results;
    m_hasMatched = condition.isSatisfied(m_context, &results);
    std::map<const Comparison *, ComparisonRole> roles;
    collectRoles(condition, {}, roles);
    const QString requirer =
        newbornType ? ComparisonPhrases::formatNewborn(*newbornType) : tr("this rule");
    QStringList sentences;
    for (const ComparisonResult &result : results) {
        const ComparisonRole role = roles.at(result.comparison);
        sentences += formatFindingMessage(
            {result, role.isNegated, role.isRequired ? requirer : tr("this part of the rule")});
    }
    sentences.removeDuplicates();
    evaluation.evaluationText = sentences.join(u' ');
    evaluation.status = m_hasMatched ? RuleEvaluation::Status::True : RuleEvaluation::Status::False;
    if (m_hasMatched)
        evaluation.description = conclusion;
    return evaluation;
}

QString RuleExplainer::formatComparison(const ComparisonResult &result) const
{
    return formatFindingMessage({result, false, tr("this rule")});
}

QString RuleExplainer::formatFindingMessage(const Fact &fact) const
{
    QString clause;
    if (fact.shape.type == ComparisonShape::Type::CountThreshold)
        clause = formatCountFact(fact);
    else if (fact.shape.type == ComparisonShape::Type::CountRatio)
        clause = formatRatioFact(fact);
    else
        clause = formatValueFact(fact);
    return capitalizeText(tr("%1.", "ends a sentence").arg(clause));
}

QString RuleExplainer::formatPresence(const QStringList &amounts, bool isSingular)
{
    return (isSingular ? tr("%1 is nearby") : tr("%1 are nearby"))
        .arg(ComparisonPhrases::joinWithAnd(amounts));
}

QString RuleExplainer::appendRequirement(const QString &clause, const Fact &fact,
                                         const QString &requirement)
{
    if (fact.isSatisfied)
        //: %1 is a clause ("4 rabbits are nearby"), %2 is "this rule" or a newborn ("a new fox"),
        //: and %3 is a bound ("at least 3").
        return tr("%1, and %2 needs %3").arg(clause, fact.requirer, requirement);
    //: %1 is a clause ("only 2 rabbits are nearby"), %2 is "this rule" or a newborn ("a new fox"),
    //: and %3 is a bound ("at least 3").
    return tr("%1; %2 needs %3").arg(clause, fact.requirer, requirement);
}

QString RuleExplainer::formatCountFact(const Fact &fact) const
{
    const CellType cellType = m_phrases.findCountedType(fact.shape.comparison.left.front());
    const auto count = static_cast<int>(fact.leftTotal);
    if (count == 0)
        return ComparisonPhrases::formatAbsence(cellType);

    const ComparisonOperator comparisonOperator = fact.shape.comparison.comparisonOperator;
    const QString amount = ComparisonPhrases::formatAmount(cellType, count);
    if (fact.isSatisfied && comparisonOperator == ComparisonOperator::Equal)
        return (count == 1 ? tr("exactly %1 is nearby") : tr("exactly %1 are nearby")).arg(amount);
    QString clause = formatPresence({amount}, count == 1);
    const bool testsPresence =
        fact.rightTotal == 0
        || (fact.rightTotal == 1 && comparisonOperator == ComparisonOperator::GreaterOrEqual);
    if (testsPresence)
        return clause;
    if (!fact.isSatisfied && count < fact.rightTotal)
        clause = (count == 1 ? tr("only %1 is nearby") : tr("only %1 are nearby")).arg(amount);
    return appendRequirement(clause, fact, ComparisonPhrases::formatBound(fact.shape));
}

QString RuleExplainer::formatRatioFact(const Fact &fact) const
{
    const auto &[left, comparisonOperator, right] = fact.shape.comparison;
    QStringList amounts;
    QList<CellType> absentTypes;
    int totalCount = 0;
    const auto collectCounts = [&](const LinearExpression &side,
                                   const std::vector<double> &values) {
        for (size_t index = 0; index < side.size(); ++index) {
            const auto count = static_cast<int>(values[index]);
            totalCount += count;
            if (count > 0)
                amounts +=
                    ComparisonPhrases::formatAmount(m_phrases.findCountedType(side[index]), count);
            else
                absentTypes += m_phrases.findCountedType(side[index]);
        }
    };
    collectCounts(left, fact.leftValues);
    // With operator `>` and a left total of 0, the comparison is false for all counts on the right
    // side.
    const bool isDecidedByLeft =
        totalCount == 0 && comparisonOperator == ComparisonOperator::Greater;
    if (!isDecidedByLeft)
        collectCounts(right, fact.rightValues);

    QString clause = amounts.isEmpty() ? ComparisonPhrases::formatAbsence(absentTypes.takeFirst())
                                       : formatPresence(amounts, totalCount == 1);
    for (const CellType &cellType : std::as_const(absentTypes))
        //: %1 is a clause such as "2 rabbits are nearby", and %2 is an absent species such as
        //: "foxes".
        clause = tr("%1, and no %2").arg(clause, ComparisonPhrases::formatAbsentName(cellType));
    if (isDecidedByLeft)
        return clause;
    if (!fact.isSatisfied)
        return appendRequirement(clause, fact,
                                 m_phrases.formatRatio(fact.shape, comparisonOperator));
    //: %1 is a clause such as "3 foxes and 2 rabbits are nearby", and %2 is a ratio phrase such as
    //: "more foxes than rabbits".
    return tr("%1, so there are %2")
        .arg(clause,
             m_phrases.formatRatio(fact.shape, findRelation(fact.leftTotal, fact.rightTotal)));
}

QString RuleExplainer::formatValueFact(const Fact &fact) const
{
    const auto &[left, comparisonOperator, right] = fact.shape.comparison;
    const auto [leftTotal, rightTotal] =
        roundTotals(fact.shape.comparison, fact.leftTotal, fact.rightTotal);
    const ComparisonOperator relation = findRelation(leftTotal, rightTotal);
    const QString subject = m_phrases.formatExpression(left);
    const QString value = formatExactDecimal(leftTotal);
    if (!isConstantExpression(right)) {
        //: %1 is a quantity and %2 is its value, as in "its age (3)".
        const QString valueTemplate = tr("%1 (%2)");
        return ComparisonPhrases::formatRelation(
            valueTemplate.arg(subject, value), relation,
            valueTemplate.arg(m_phrases.formatExpression(right), formatExactDecimal(rightTotal)));
    }
    if (fact.isSatisfied && relation != ComparisonOperator::Equal)
        return (relation == ComparisonOperator::Less ? tr("%1 is %2, which is less than %3")
                                                     : tr("%1 is %2, which is more than %3"))
            .arg(subject, value, formatExactDecimal(rightTotal));
    if (fact.isSatisfied && comparisonOperator == ComparisonOperator::Equal)
        return ComparisonPhrases::formatRelation(subject, relation, value);
    const QString clause = !fact.isSatisfied && relation == ComparisonOperator::Equal
                               ? ComparisonPhrases::formatRelation(subject, relation, value)
                               //: %1 is a quantity such as "its age", and %2 is its numeric value.
                               : tr("%1 is %2").arg(subject, value);
    return appendRequirement(clause, fact, ComparisonPhrases::formatBound(fact.shape));
}

} // namespace meadow
