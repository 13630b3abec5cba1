#include "model/conditions/because_clause_table.h"

#include "model/conditions/condition_formatter.h"

namespace meadow {

void BecauseClauseTable::addRule(const Condition &condition, bool shouldNegate)
{
    const std::string text = formatCondition(condition).toStdString();
    Clause &clause = m_clauses.emplace_back(Clause{m_negations.size()});
    if (condition.isAlways())
        return;
    if (m_negations.empty())
        clause.conditionSuffix = text;
    else
        clause.conditionSuffix =
            condition.type == Condition::Type::Or ? " but (" + text + ')' : " but " + text;
    if (shouldNegate)
        m_negations += (m_negations.empty() ? "not(" : " and not(") + text + ')';
}

void BecauseClauseTable::appendClause(std::string &text, int ruleIndex) const
{
    const Clause &clause = m_clauses[ruleIndex];
    if (clause.negationsLength > 0 || !clause.conditionSuffix.empty())
        text.append(" because ")
            .append(m_negations, 0, clause.negationsLength)
            .append(clause.conditionSuffix);
}

} // namespace meadow
