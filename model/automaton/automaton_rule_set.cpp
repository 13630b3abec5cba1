#include "model/automaton/automaton_rule_set.h"

#include "model/automaton/automaton_state.h"
#include "model/conditions/condition_formatter.h"
#include "model/core/string_utils.h"

namespace meadow {

namespace {

QList<CellType> listCellTypes(const std::vector<RuleBasedLiving> &prototypes)
{
    QList<CellType> cellTypes;
    for (const RuleBasedLiving &prototype : prototypes)
        cellTypes += prototype.getSpecies().cellType;
    return cellTypes;
}

/// Returns whether `condition` tests only the age. The handout omits such a condition from a
/// because clause if it is false.
bool isAgeTest(const Condition &condition)
{
    return condition.usesVariable(Term::Variable::Age)
           && !condition.usesVariable(Term::Variable::Count);
}

} // namespace

AutomatonRuleSet::AutomatonRuleSet(Metadata metadata, std::vector<RuleBasedLiving> prototypes,
                                   AutomatonOptions options)
    : RuleSet(std::move(metadata), listCellTypes(prototypes))
    , m_prototypes(std::move(prototypes))
    , m_options(options)
    , m_stateTable(m_prototypes, getCellTypes())
{
    int ruleCount = 0;
    for (const RuleBasedLiving &prototype : m_prototypes) {
        m_firstRuleIds.push_back(std::exchange(
            ruleCount, ruleCount + static_cast<int>(prototype.getSpecies().rules.size())));
        BecauseClauseTable &clauses = m_becauseClauses.emplace_back();
        for (const TransitionRule &rule : prototype.getSpecies().rules)
            clauses.addRule(rule.condition, !isAgeTest(rule.condition));
    }
    m_compiledRules = CompiledRules::compileRules(*this);
}

int AutomatonRuleSet::findMatchingRule(CellState state, const Neighbors &neighbors) const
{
    return findFirstMatchingRule(getSpecies(m_stateTable.getTypeIndex(state)).rules,
                                 neighbors.makeContext(m_stateTable.getAge(state)));
}

CellState AutomatonRuleSet::computeNextState(CellState state, const Neighbors &neighbors) const
{
    const int typeIndex = m_stateTable.getTypeIndex(state);
    const RuleAction action =
        getSpecies(typeIndex).rules[findMatchingRule(state, neighbors)].action;
    if (action.type == RuleAction::Type::Becomes)
        return getNewbornState(findTypeIndex(action.symbol));
    return action == RuleAction::makeAge()
               ? m_stateTable.getState(typeIndex, m_stateTable.getAge(state) + 1)
               : state;
}

QString AutomatonRuleSet::formatConclusion(int typeIndex, int ruleIndex) const
{
    const TransitionRule &rule = getSpecies(typeIndex).rules[ruleIndex];
    if (!rule.description.isEmpty())
        return translateRuleText(rule.description);

    const CellType &oldType = getCellTypes().at(typeIndex);
    if (rule.action.type == RuleAction::Type::Becomes) {
        const CellType &newType = getCellTypes().at(findTypeIndex(rule.action.symbol));
        if (!oldType.isEmpty() && newType.isEmpty())
            return tr("The %1 dies.").arg(oldType.getDisplayName());
        if (!oldType.isEmpty())
            return tr("The new %1 replaces the %2.")
                .arg(newType.getDisplayName(), oldType.getDisplayName());
        if (!newType.isEmpty())
            return tr("The %1 appears.").arg(newType.getDisplayName());
    }
    if (oldType.isEmpty())
        return tr("The square stays empty.");
    return (rule.action == RuleAction::makeAge() ? tr("The %1 grows one cycle older.")
                                                 : tr("The %1 stays."))
        .arg(oldType.getDisplayName());
}

void AutomatonRuleSet::appendShorthand(std::string &text, int typeIndex, int ruleIndex) const
{
    const RuleAction action = getSpecies(typeIndex).rules[ruleIndex].action;
    text += getSpecies(typeIndex).cellType.symbol;
    if (action.type == RuleAction::Type::Becomes)
        (text += "->") += action.symbol;
    else
        text += action == RuleAction::makeAge() ? " ages" : " stays";
    m_becauseClauses[typeIndex].appendClause(text, ruleIndex);
}

QList<RuleSet::RuleInfo> AutomatonRuleSet::listRules() const
{
    QList<RuleInfo> ruleInfos;
    for (int typeIndex = 0; typeIndex < getCellTypes().size(); ++typeIndex) {
        const std::vector<TransitionRule> &rules = getSpecies(typeIndex).rules;
        for (int ruleIndex = 0; ruleIndex < std::ssize(rules); ++ruleIndex)
            ruleInfos += RuleInfo{typeIndex, formatCondition(rules[ruleIndex].condition),
                                  formatConclusion(typeIndex, ruleIndex)};
    }
    return ruleInfos;
}

std::optional<RuleSet::AttributeRange> AutomatonRuleSet::getAttributeRange(int typeIndex) const
{
    const int maxAge = m_stateTable.getStateRange(typeIndex).span;
    if (maxAge == 0)
        return std::nullopt;
    return AttributeRange{tr("Age"), 0, static_cast<double>(maxAge),
                          static_cast<double>(getSpecies(typeIndex).birthAge)};
}

std::shared_ptr<SimulationState> AutomatonRuleSet::makeState(const RunConfig &config) const
{
    return std::make_shared<AutomatonState>(*this, config);
}

} // namespace meadow
