#pragma once

#include "model/analysis/analysis_report.h"
#include "model/huglife/huglife_rule_set.h"

#include <map>

namespace meadow {

/// Collects the individually legal random choices of a student's creatures, and reports significant
/// deviations from the expected distribution, over all choices or in one class of neighborhoods.
class RandomnessValidator
{
public:
    /// Creates the example for a finding. The validator stores the factory, which must stay valid
    /// until listFindings() returns.
    using ExampleFactory = std::function<TicExample()>;

    /// One or more calls of chooseAction with the same inputs and the same result.
    struct Sample
    {
        int typeIndex = 0;
        int ruleIndex = 0;
        std::array<int, 4> neighborTypeIndices{}; ///< Indexed by direction; -1 for an unknown name.
        double energy = 0;
        int count = 1;
    };

    /// `rules` must outlive this object.
    explicit RandomnessValidator(const HugLifeRuleSet &rules)
        : m_rules(rules)
    {
    }

    /// Records whether the rule of `sample`, which should fire with `probability`, did fire.
    void observeRule(const Sample &sample, double probability, bool hasFired,
                     const ExampleFactory &exampleFactory);
    void observeDirection(const Sample &sample, const NeighborNames &neighbors,
                          Direction chosenDirection, const ExampleFactory &exampleFactory);
    QList<Finding> listFindings() const;

private:
    struct RuleInput
    {
        std::array<int, 4> neighborTypeIndices{};
        int energyBucket = 0;
        double probability = 0;

        auto operator<=>(const RuleInput &) const = default;
    };

    struct RuleCounts
    {
        qint64 trialCount = 0;
        qint64 matchCount = 0;
        ExampleFactory exampleFactory;
    };

    struct DirectionCounts
    {
        std::array<qint64, 4> countsByDirection{};
        QSet<int> ruleIndices;
        ExampleFactory exampleFactory;
    };

    using RuleSamples = std::map<RuleInput, RuleCounts>;
    /// Keyed by the bit mask of the legal directions.
    using DirectionSamples = std::map<int, DirectionCounts>;
    struct RuleGroup;

    std::vector<RuleGroup> groupSamples(const RuleSamples &samples) const;
    /// Returns the FindingId for the grouping of `group`, and adds the sample class of `group` to
    /// `arguments`.
    FindingId identifyGroup(const RuleGroup &group, FindingArguments &arguments) const;
    std::optional<Finding> checkRule(int typeIndex, int ruleIndex,
                                     const RuleSamples &samples) const;
    std::optional<Finding> checkDirections(int typeIndex, ActionType action,
                                           const DirectionSamples &samples) const;
    /// Returns the fraction of `significanceLevel` allocated to one rule or one action.
    double divideAmongTests(double significanceLevel) const;
    QString getConditionText(int typeIndex, int ruleIndex) const;

    const HugLifeRuleSet &m_rules;
    std::map<std::pair<int, int>, RuleSamples> m_samplesByRule;
    std::map<std::pair<int, ActionType>, DirectionSamples> m_samplesByAction;
};

} // namespace meadow
