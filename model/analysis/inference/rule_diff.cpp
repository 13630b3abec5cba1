#include "model/analysis/inference/rule_diff.h"

#include "model/analysis/inference/loop_diff.h"
#include "model/conditions/condition_formatter.h"
#include "model/core/limits.h"

namespace meadow {

namespace {

/// Returns the minimum age at which `condition` is true. `condition` must depend only on age.
std::optional<int> findAgeLimit(const Condition &condition)
{
    if (!condition.usesVariable(Term::Variable::Age)
        || condition.usesVariable(Term::Variable::Count) || condition.isSatisfied({}))
        return std::nullopt;
    for (int age = 1; age <= limits::maxStateCount; ++age) {
        if (condition.isSatisfied({.age = age}))
            return age;
    }
    return std::nullopt;
}

class SpeciesRuleDiff
{
public:
    SpeciesRuleDiff(const AutomatonRuleSet &reference, int typeIndex,
                    const MutatedSpeciesRules &mutatedRules,
                    std::span<const ProgramHypothesis> alternatives)
        : m_reference(reference)
        , m_typeIndex(typeIndex)
        , m_originalRules(ProgramHypothesis::fromReference(reference).speciesRules[typeIndex])
        , m_mutatedRules(mutatedRules)
        , m_alternatives(alternatives)

    {
    }

    QList<RuleDifference> listDifferences()
    {
        if (m_mutatedRules.birthAgeOffset + m_mutatedRules.initialAgeOffset > 0)
            addDifference(m_mutatedRules.birthAgeOffset > 0 ? FindingId::AgeOffsetAtBirth
                                                            : FindingId::AgeOffsetAtStart,
                          {}, Category::AgeOffset);
        for (int originalIndex = 0; originalIndex < std::ssize(m_originalRules.rules);
             ++originalIndex) {
            const auto it = std::ranges::find(m_mutatedRules.rules, originalIndex,
                                              &MutatedSpeciesRules::Rule::originalIndex);
            if (it == m_mutatedRules.rules.end())
                addMissingRule(originalIndex);
            else
                addChangedRule(static_cast<int>(it - m_mutatedRules.rules.begin()));
        }
        addOrderDifferences();
        for (int ruleIndex = 0; ruleIndex < std::ssize(m_mutatedRules.rules); ++ruleIndex) {
            if (m_mutatedRules.rules[ruleIndex].originalIndex < 0)
                addInsertedRule(ruleIndex);
        }
        return m_differences;
    }

private:
    using Category = RuleDifference::Category;

    void addDifference(FindingId id, FindingArguments arguments, Category category,
                       int referenceRuleIndex = -1, int mutatedRuleIndex = -1)
    {
        arguments.setValue(Argument::Species, m_reference.getCellTypes().at(m_typeIndex).name);
        if (referenceRuleIndex >= 0)
            arguments.setValue(Argument::RuleId,
                               m_reference.getRuleId(m_typeIndex, referenceRuleIndex));
        m_differences += {{id, std::move(arguments)},
                          category,
                          m_typeIndex,
                          referenceRuleIndex,
                          mutatedRuleIndex};
    }

    const QString &getOutcomeName(const MutatedSpeciesRules::Rule &rule) const
    {
        return m_reference.getCellTypes().at(rule.nextTypeIndex).name;
    }

    FindingArguments makeRuleArguments(const MutatedSpeciesRules::Rule &rule) const
    {
        return {{Argument::Rule, formatCondition(rule.condition)},
                {Argument::Outcome, getOutcomeName(rule)}};
    }

    std::optional<int> findLifespan(const MutatedSpeciesRules::Rule &rule) const
    {
        return rule.nextTypeIndex == m_reference.getEmptyTypeIndex()
                       && m_typeIndex != rule.nextTypeIndex
                   ? findAgeLimit(rule.condition)
                   : std::nullopt;
    }

    void addMissingRule(int originalIndex)
    {
        const MutatedSpeciesRules::Rule &rule = m_originalRules.rules[originalIndex];
        addDifference(findLifespan(rule) ? FindingId::LifespanMissing : FindingId::RuleMissing,
                      makeRuleArguments(rule), Category::Missing, originalIndex);
    }

    bool hasLongerLifespanAlternative(int originalIndex, int lifespan) const
    {
        return std::ranges::any_of(m_alternatives, [&](const ProgramHypothesis &alternative) {
            const std::vector<MutatedSpeciesRules::Rule> &rules =
                alternative.speciesRules[m_typeIndex].rules;
            const auto it =
                std::ranges::find(rules, originalIndex, &MutatedSpeciesRules::Rule::originalIndex);
            return it == rules.end() || findLifespan(*it) > lifespan;
        });
    }

    void addLifespanDifference(int ruleIndex, int expectedLifespan, int actualLifespan)
    {
        const int originalIndex = m_mutatedRules.rules[ruleIndex].originalIndex;
        FindingId id = FindingId::LifespanTooShort;
        if (actualLifespan > expectedLifespan)
            id = hasLongerLifespanAlternative(originalIndex, actualLifespan)
                     ? FindingId::LifespanTooLongAtLeast
                     : FindingId::LifespanTooLong;
        addDifference(id,
                      {{Argument::Expected, expectedLifespan}, {Argument::Actual, actualLifespan}},
                      Category::Condition, originalIndex, ruleIndex);
    }

    void addChangedRule(int ruleIndex)
    {
        const MutatedSpeciesRules::Rule &rule = m_mutatedRules.rules[ruleIndex];
        const MutatedSpeciesRules::Rule &referenceRule = m_originalRules.rules[rule.originalIndex];
        const QString expectedText = formatCondition(referenceRule.condition);
        const QString actualText = formatCondition(rule.condition);
        if (rule.nextTypeIndex != referenceRule.nextTypeIndex) {
            addDifference(referenceRule.condition.isAlways() ? FindingId::DefaultOutcomeWrong
                                                             : FindingId::OutcomeWrong,
                          {{Argument::Rule, expectedText},
                           {Argument::Expected, getOutcomeName(referenceRule)},
                           {Argument::Actual, getOutcomeName(rule)}},
                          Category::Action, rule.originalIndex, ruleIndex);
        }
        if (actualText == expectedText)
            return;
        const std::optional<int> expectedLifespan = findLifespan(referenceRule);
        const std::optional<int> actualLifespan = findAgeLimit(rule.condition);
        if (expectedLifespan && actualLifespan && expectedLifespan != actualLifespan) {
            addLifespanDifference(ruleIndex, *expectedLifespan, *actualLifespan);
            return;
        }
        addDifference(getConditionFindingId(rule.mutationType),
                      {{Argument::Expected, expectedText},
                       {Argument::Actual, actualText},
                       {Argument::Outcome, getOutcomeName(referenceRule)}},
                      Category::Condition, rule.originalIndex, ruleIndex);
    }

    static FindingId getConditionFindingId(MutationType mutationType)
    {
        switch (mutationType) {
        case MutationType::Boundary:
            return FindingId::ConditionBoundary;
        case MutationType::Threshold:
            return FindingId::ConditionThreshold;
        case MutationType::Connective:
            return FindingId::ConditionConnective;
        case MutationType::ReversedComparison:
            return FindingId::ConditionReversed;
        case MutationType::Factor:
            return FindingId::ConditionFactor;
        case MutationType::Species:
            return FindingId::ConditionSpecies;
        case MutationType::DroppedOperand:
            return FindingId::ConditionOperandMissing;
        case MutationType::AddedOperand:
            return FindingId::ConditionOperandAdded;
        case MutationType::Operator:
            return FindingId::ConditionOperator;
        default:
            return FindingId::ConditionReplaced;
        }
    }

    void addOrderDifferences()
    {
        for (int first = 0; first < std::ssize(m_mutatedRules.rules); ++first) {
            for (int second = first + 1; second < std::ssize(m_mutatedRules.rules); ++second) {
                const MutatedSpeciesRules::Rule &earlierRule = m_mutatedRules.rules[first];
                const MutatedSpeciesRules::Rule &laterRule = m_mutatedRules.rules[second];
                if (laterRule.originalIndex < 0
                    || earlierRule.originalIndex < laterRule.originalIndex
                    || earlierRule.nextTypeIndex == laterRule.nextTypeIndex)
                    continue;
                FindingArguments arguments = makeRuleArguments(earlierRule);
                arguments.setValue(Argument::PreemptedRule, formatCondition(laterRule.condition));
                arguments.setValue(Argument::PreemptedOutcome, getOutcomeName(laterRule));
                addDifference(FindingId::RuleOrder, std::move(arguments), Category::Order,
                              laterRule.originalIndex, first);
            }
        }
    }

    void addInsertedRule(int ruleIndex)
    {
        const MutatedSpeciesRules::Rule &rule = m_mutatedRules.rules[ruleIndex];
        if (const std::optional<int> lifespan = findLifespan(rule);
            lifespan && !m_reference.getSpecies(m_typeIndex).isAnimal()) {
            addDifference(FindingId::LifespanAdded, {{Argument::Actual, *lifespan}},
                          Category::Added, -1, ruleIndex);
            return;
        }
        addDifference(FindingId::RuleAdded, makeRuleArguments(rule), Category::Added, -1,
                      ruleIndex);
    }

    const AutomatonRuleSet &m_reference;
    int m_typeIndex;
    MutatedSpeciesRules m_originalRules;
    const MutatedSpeciesRules &m_mutatedRules;
    std::span<const ProgramHypothesis> m_alternatives;

    QList<RuleDifference> m_differences;
};

} // namespace

bool RuleDifference::affectsObservation(const Observation &observation,
                                        const AutomatonRuleSet &reference,
                                        const AutomatonRuleSet &mutatedRules) const
{
    const bool isReferenceRuleSelected =
        observation.evaluateRules(reference, typeIndex).first == referenceRuleIndex;
    const bool isMutatedRuleSelected =
        observation.evaluateRules(mutatedRules, typeIndex).first == mutatedRuleIndex;
    switch (category) {
    case Category::AgeOffset:
        break;
    case Category::Condition:
        return (isReferenceRuleSelected || isMutatedRuleSelected)
               && observation.satisfiesRule(reference, typeIndex, referenceRuleIndex)
                      != observation.satisfiesRule(mutatedRules, typeIndex, mutatedRuleIndex);
    case Category::Missing:
        return isReferenceRuleSelected;
    case Category::Order:
        return isMutatedRuleSelected
               && observation.satisfiesRule(reference, typeIndex, referenceRuleIndex);
    case Category::Action:
    case Category::Added:
        return isMutatedRuleSelected;
    }
    return true;
}

QList<RuleDifference> listRuleDifferences(const ProgramHypothesis &hypothesis,
                                          const AutomatonRuleSet &reference,
                                          std::span<const ProgramHypothesis> alternatives)
{
    QList<RuleDifference> differences = listLoopDifferences(hypothesis, reference);
    for (int typeIndex = 0; typeIndex < std::ssize(hypothesis.speciesRules); ++typeIndex)
        differences +=
            SpeciesRuleDiff(reference, typeIndex, hypothesis.speciesRules[typeIndex], alternatives)
                .listDifferences();
    return differences;
}

QList<Finding> listDifferenceFindings(const ProgramHypothesis &hypothesis,
                                      const AutomatonRuleSet &reference)
{
    QList<Finding> findings;
    for (const RuleDifference &difference : listRuleDifferences(hypothesis, reference))
        findings += difference.finding;
    return findings;
}

} // namespace meadow
