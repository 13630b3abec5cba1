#include "model/huglife/rule_probability.h"

#include <limits>

namespace meadow {

double computeProbability(const Condition &condition, const EvaluationContext &context)
{
    if (!condition.operands.empty()) {
        // The operands' random values are independent, so their probabilities are multiplied.
        const bool isOr = condition.type == Condition::Type::Or;
        double product = 1;
        for (const Condition &operand : condition.operands) {
            const double probability = computeProbability(operand, context);
            const double factor = isOr ? 1 - probability : probability;
            product = factor == 0 || product == 0 ? 0 : product * factor;
        }
        return condition.type == Condition::Type::And ? product : 1 - product;
    }
    const Comparison &comparison = condition.comparison;
    if (!comparison.usesVariable(Term::Variable::Random))
        return condition.isSatisfied(context) ? 1 : 0;
    const std::optional<double> threshold = comparison.findSimpleThreshold();
    if (!threshold)
        return std::numeric_limits<double>::quiet_NaN();
    const bool isRandomOnLeft = comparison.left.front().variable == Term::Variable::Random;
    const double probabilityBelow = std::clamp(*threshold, 0.0, 1.0);
    const auto evaluateComparison = [&](double randomValue) {
        return compareValues(isRandomOnLeft ? randomValue : 0, comparison.comparisonOperator,
                             isRandomOnLeft ? 0 : randomValue);
    };
    return (evaluateComparison(-1) ? probabilityBelow : 0)
           + (evaluateComparison(1) ? 1 - probabilityBelow : 0);
}

std::vector<double> computeRuleProbabilities(const CreatureSpecies &species,
                                             const NeighborNames &neighbors, double energy)
{
    std::vector<double> probabilities;
    double reachProbability = 1;
    for (const CreatureRule &rule : species.rules) {
        const double matchProbability =
            reachProbability == 0
                ? 0
                : computeProbability(rule.condition, {.neighbors = neighbors, .energy = energy});
        probabilities.push_back(matchProbability == 0 ? 0 : reachProbability * matchProbability);
        reachProbability = matchProbability == 1 ? 0 : reachProbability * (1 - matchProbability);
    }
    return probabilities;
}

} // namespace meadow
