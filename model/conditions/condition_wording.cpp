#include "model/conditions/condition_wording.h"

#include "model/conditions/comparison_phrases.h"
#include "model/conditions/condition_formatter.h"
#include "model/core/string_utils.h"

#include <algorithm>

namespace meadow {

namespace {

bool isCompoundCondition(const Condition &condition)
{
    return condition.type == Condition::Type::Not ? isCompoundCondition(condition.operands.front())
                                                  : !condition.operands.empty();
}

class ConditionDescriber
{
    Q_DECLARE_TR_FUNCTIONS(meadow::ConditionDescriber)

public:
    explicit ConditionDescriber(const QList<CellType> &cellTypes)
        : m_phrases(cellTypes)
    {
    }

    /// Returns `condition` as a clause. `depth` is the number of enclosing `and` and `or` nodes.
    QString formatClause(const Condition &condition, bool isNegated, int depth) const
    {
        switch (condition.type) {
        case Condition::Type::Always:
            return isNegated ? tr("an earlier rule applies") : tr("no earlier rule applies");
        case Condition::Type::Compare:
            return formatComparison({condition.comparison, isNegated});
        case Condition::Type::Not:
            return formatClause(condition.operands.front(), !isNegated, depth);
        default:
            return formatOperands(condition, isNegated, depth);
        }
    }

private:
    /// "And also" or "or else" separates the outermost operands if any is compound. Parentheses
    /// group deeper levels.
    QString formatOperands(const Condition &condition, bool isNegated, int depth) const
    {
        const bool isConjunction = (condition.type == Condition::Type::And) != isNegated;
        QString lastTemplate =
            isConjunction ? tr("%1 and %2", "clauses") : tr("%1 or %2", "clauses");
        QString innerTemplate = tr("%1, %2", "clauses");
        if (depth == 0 && std::ranges::any_of(condition.operands, isCompoundCondition)) {
            lastTemplate = isConjunction ? tr("%1, and also %2") : tr("%1, or else %2");
            innerTemplate = lastTemplate;
        }
        QString text = formatClause(condition.operands.front(), isNegated, depth + 1);
        for (const Condition &operand : std::span(condition.operands).subspan(1))
            text = (&operand == &condition.operands.back() ? lastTemplate : innerTemplate)
                       .arg(text, formatClause(operand, isNegated, depth + 1));
        return depth < 2 ? text : tr("(%1)").arg(text);
    }

    QString formatComparison(const ComparisonShape &shape) const
    {
        const auto &[left, comparisonOperator, right] = shape.comparison;
        if (shape.type == ComparisonShape::Type::CountRatio)
            //: %1 is a ratio phrase, such as "more foxes than rabbits".
            return tr("there are %1 nearby").arg(m_phrases.formatRatio(shape, comparisonOperator));
        if (shape.type == ComparisonShape::Type::CountThreshold
            && comparisonOperator != ComparisonOperator::NotEqual)
            return formatCountThreshold(shape);
        if (const std::optional<double> probability = findProbability(shape))
            return tr("a random draw with %1% probability succeeds")
                .arg(*probability * 100, 0, 'g', 12);
        return ComparisonPhrases::formatRelation(m_phrases.formatExpression(left),
                                                 comparisonOperator,
                                                 m_phrases.formatExpression(right));
    }

    /// Returns the probability that `shape` is true, or nullopt unless `shape` is a threshold of
    /// `random` with a non-constant result.
    static std::optional<double> findProbability(const ComparisonShape &shape)
    {
        const double threshold = shape.getNumber();
        const bool isTrueAtZero = compareValues(0, shape.comparison.comparisonOperator, threshold);
        if (shape.type != ComparisonShape::Type::ValueThreshold
            || !shape.comparison.usesVariable(Term::Variable::Random) || threshold <= 0
            || threshold >= 1
            || isTrueAtZero == compareValues(1, shape.comparison.comparisonOperator, threshold))
            return std::nullopt;
        return isTrueAtZero ? threshold : 1 - threshold;
    }

    QString formatCountThreshold(const ComparisonShape &shape) const
    {
        const CellType cellType = m_phrases.findCountedType(shape.comparison.left.front());
        const auto count = static_cast<int>(shape.getNumber());
        if (count == 0)
            return ComparisonPhrases::formatAbsence(cellType);
        const QString amount = ComparisonPhrases::formatAmount(cellType, count);
        switch (shape.comparison.comparisonOperator) {
        case ComparisonOperator::Less:
            return tr("fewer than %1 are nearby").arg(amount);
        case ComparisonOperator::LessOrEqual:
            return (count == 1 ? tr("at most %1 is nearby") : tr("at most %1 are nearby"))
                .arg(amount);
        case ComparisonOperator::Equal:
            return (count == 1 ? tr("exactly %1 is nearby") : tr("exactly %1 are nearby"))
                .arg(amount);
        default:
            if (count == 1 && isMassNoun(cellType))
                return tr("there is some %1 nearby").arg(cellType.getDisplayName());
            return (count == 1 ? tr("at least %1 is nearby") : tr("at least %1 are nearby"))
                .arg(amount);
        }
    }

    ComparisonPhrases m_phrases;
};

} // namespace

QString describeCondition(const Condition &condition, const QList<CellType> &cellTypes)
{
    return ConditionDescriber(cellTypes).formatClause(condition, false, 0);
}

QString describeCondition(const QString &conditionText, const QList<CellType> &cellTypes)
{
    try {
        return describeCondition(parseCondition(conditionText), cellTypes);
    } catch (const ConditionSyntaxError &) {
        return conditionText;
    }
}

} // namespace meadow
