#pragma once

#include <QtGlobal>

#include <map>
#include <vector>

namespace meadow {

/// Tests whether random choices follow their expected probabilities (the null hypothesis).
///
/// The statistic is the likelihood ratio of an estimate from the preceding outcomes to the expected
/// probabilities. Under the null hypothesis it is a martingale, so by Ville's inequality it ever
/// reaches k with a probability of at most 1/k. The bound is valid even if the number of choices
/// depends on their outcomes, as it does in a simulation.
class SequentialLikelihoodRatioTest
{
public:
    /// Records `count` occurrences of `outcomeIndex`. `probabilities` must be the same in every
    /// call with the same `context`.
    void recordOutcome(int context, const std::vector<double> &probabilities, size_t outcomeIndex,
                       qint64 count = 1);

    /// If the expected probabilities are correct, returns true with a probability of at most
    /// `significanceLevel`.
    bool rejectsNullHypothesis(double significanceLevel) const;

private:
    struct Context
    {
        std::vector<double> probabilities;
        std::vector<qint64> counts;
    };

    std::map<int, Context> m_contexts;
};

} // namespace meadow
