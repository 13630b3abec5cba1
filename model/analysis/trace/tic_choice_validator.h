#pragma once

#include "model/analysis/trace/randomness_validator.h"
#include "model/analysis/trace/tic_violation.h"
#include "model/analysis/trace/trace_name_resolver.h"

namespace meadow {

/// Checks the action and the target that a creature chose in each tic, and collects the random
/// choices.
class TicChoiceValidator
{
public:
    explicit TicChoiceValidator(std::shared_ptr<const HugLifeRuleSet> rules)
        : m_rules(std::move(rules))
    {
    }

    /// Sets the trace for subsequent validateChoice() calls. `trace` and `nameResolver` must stay
    /// valid while this object is used.
    void setTrace(const Trace &trace, const TraceNameResolver &nameResolver);
    /// Returns the violation in the choice of `tic`, if any. The result references this object and
    /// `tic`, and is valid until the next setTrace().
    std::optional<TicViolation> validateChoice(int typeIndex, const TraceRecord &tic);

    QList<Finding> listRandomnessFindings() const { return m_randomnessValidator.listFindings(); }
    const QSet<int> &getExercisedRuleIds() const { return m_exercisedRuleIds; }
    /// Returns whether a tic was accepted only because of mayReplicateAtEnergyOne().
    bool hasReplicatedAtEnergyOne() const { return m_hasReplicatedAtEnergyOne; }

private:
    TicViolation makeActionViolation(int typeIndex, const TraceRecord &tic,
                                     const QList<int> &possibleRules) const;
    std::optional<TicViolation> validateTarget(int typeIndex, const TraceRecord &tic,
                                               const QList<int> &matchingRules,
                                               const NeighborNames &neighbors);
    FindingArguments makeRuleArguments(int typeIndex, int ruleIndex) const;
    const QString &getConditionText(int typeIndex, int ruleIndex) const;
    RandomnessValidator::Sample makeSample(int typeIndex, int ruleIndex,
                                           const TraceRecord &tic) const;
    RandomnessValidator::ExampleFactory makeExampleFactory(const TraceRecord &tic) const;

    std::shared_ptr<const HugLifeRuleSet> m_rules;
    QList<RuleSet::RuleInfo> m_ruleInfos = m_rules->listRules();
    const Trace *m_trace = nullptr;
    const TraceNameResolver *m_nameResolver = nullptr;
    RandomnessValidator m_randomnessValidator{*m_rules};
    QSet<int> m_exercisedRuleIds;
    bool m_hasReplicatedAtEnergyOne = false;
};

} // namespace meadow
