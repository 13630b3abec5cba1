#include "model/conditions/reachability.h"

#include <algorithm>
#include <cmath>
#include <optional>
#include <set>

namespace meadow {

namespace {

constexpr qint64 maxEvaluationCount = 3'000'000;

class ReachabilityAnalyzer
{
public:
    ReachabilityAnalyzer(const std::vector<const Condition *> &rules, const ContextDomain &domain,
                         const std::function<void(int, const EvaluationContext &)> &reportMatch)
        : m_rules(rules)
        , m_domain(domain)
        , m_reportMatch(reportMatch)
    {
        std::set<NameHash> countedNames(domain.trackedNames.begin(), domain.trackedNames.end());
        for (const Condition *condition : rules) {
            for (const Term *term : condition->listTerms())
                countedNames.insert(term->nameHash);
            for (const Comparison *comparison : condition->listComparisons())
                addBoundaryEnergies(*comparison);
        }
        // One uncounted name represents all uncounted names and a missing neighbor.
        std::optional<NameHash> uncountedName =
            domain.allowsFewerNeighbors ? std::optional<NameHash>(0) : std::nullopt;
        for (const NameHash name : domain.neighborNames) {
            if (countedNames.contains(name))
                m_names.push_back(name);
            else
                uncountedName = name;
        }
        if (uncountedName)
            m_names.push_back(*uncountedName);
    }

    /// Extends m_neighbors with names from `firstNameIndex` on, in order, so that each multiset is
    /// visited once.
    bool enumerateNeighborhoods(size_t firstNameIndex)
    {
        if (std::ssize(m_neighbors) == m_domain.neighborCount)
            return evaluateNeighborhood();
        for (size_t nameIndex = firstNameIndex; nameIndex < m_names.size(); ++nameIndex) {
            m_neighbors.push_back(m_names[nameIndex]);
            const bool isComplete = enumerateNeighborhoods(nameIndex);
            m_neighbors.pop_back();
            if (!isComplete)
                return false;
        }
        return true;
    }

private:
    void addBoundaryEnergies(const Comparison &comparison)
    {
        const std::optional<double> threshold = comparison.findSimpleThreshold();
        if (!threshold || !comparison.usesVariable(Term::Variable::Energy))
            return;
        for (const double energy : {std::nextafter(*threshold, -HUGE_VAL), *threshold,
                                    std::nextafter(*threshold, HUGE_VAL)})
            m_energies.insert(std::clamp(energy, 0.0, std::max(0.0, m_domain.maxEnergy)));
    }

    bool evaluateNeighborhood()
    {
        for (int age = 0; age <= m_domain.maxAge; ++age) {
            for (const double energy : m_energies) {
                const EvaluationContext context{m_neighbors, age, energy};
                for (int ruleIndex = 0; ruleIndex < std::ssize(m_rules); ++ruleIndex) {
                    if (canEvaluateTo(true, *m_rules[ruleIndex], context))
                        m_reportMatch(ruleIndex, context);
                    if (!canEvaluateTo(false, *m_rules[ruleIndex], context))
                        break;
                }
                if (m_evaluationCount > maxEvaluationCount)
                    return false;
            }
        }
        return true;
    }

    bool canEvaluateTo(bool expected, const Condition &condition, const EvaluationContext &context)
    {
        const auto canOperandMatch = [&](const Condition &operand) {
            return canEvaluateTo(expected, operand, context);
        };
        switch (condition.type) {
        case Condition::Type::Always:
            ++m_evaluationCount;
            return expected;
        case Condition::Type::Not:
            return canEvaluateTo(!expected, condition.operands.front(), context);
        case Condition::Type::And:
        case Condition::Type::Or:
            return (condition.type == Condition::Type::And) == expected
                       ? std::ranges::all_of(condition.operands, canOperandMatch)
                       : std::ranges::any_of(condition.operands, canOperandMatch);
        case Condition::Type::Compare:
            break;
        }
        const Comparison &comparison = condition.comparison;
        m_evaluationCount += std::ssize(comparison.left) + std::ssize(comparison.right);
        const std::optional<double> threshold = comparison.findSimpleThreshold();
        if (comparison.usesVariable(Term::Variable::Random)) {
            if (!threshold)
                return true;
            const bool isRandomOnLeft = comparison.left.front().variable == Term::Variable::Random;
            const double maxRandomValue = std::nextafter(1.0, 0.0);
            return std::ranges::any_of(
                std::array{0.0, std::clamp(*threshold, 0.0, maxRandomValue), maxRandomValue},
                [&](double randomValue) {
                    return compareValues(isRandomOnLeft ? randomValue : *threshold,
                                         comparison.comparisonOperator,
                                         isRandomOnLeft ? *threshold : randomValue)
                           == expected;
                });
        }
        return (comparison.usesVariable(Term::Variable::Energy) && !threshold)
               || condition.isSatisfied(context) == expected;
    }

    const std::vector<const Condition *> &m_rules;
    const ContextDomain &m_domain;
    const std::function<void(int, const EvaluationContext &)> &m_reportMatch;
    std::vector<NameHash> m_names;
    std::set<double> m_energies{0};
    std::vector<NameHash> m_neighbors;
    qint64 m_evaluationCount = 0;
};

} // namespace

bool forEachReachableRule(
    const std::vector<const Condition *> &rules, const ContextDomain &domain,
    const std::function<void(int ruleIndex, const EvaluationContext &)> &reportMatch)
{
    return ReachabilityAnalyzer(rules, domain, reportMatch).enumerateNeighborhoods(0);
}

} // namespace meadow
