#include "model/analysis/trace/likelihood_ratio.h"

#include <cmath>

namespace meadow {

namespace {

/// Returns log(x (x + 1) ... (x + count - 1)). Avoids std::lgamma, which writes a global variable,
/// because grading is multithreaded.
double computeLogRisingFactorial(double x, qint64 count)
{
    constexpr qint64 exactTermCount = 16;
    double sum = 0;
    for (qint64 term = 0; term < std::min(count, exactTermCount); ++term)
        sum += std::log(x + static_cast<double>(term));
    if (count <= exactTermCount)
        return sum;
    // Stirling's series for log Gamma, without its constant. The error is below 1e-6.
    const auto computeLogGamma = [](double z) {
        return (z - 0.5) * std::log(z) - z + 1 / (12 * z);
    };
    return sum + computeLogGamma(x + static_cast<double>(count))
           - computeLogGamma(x + exactTermCount);
}

} // namespace

void SequentialLikelihoodRatioTest::recordOutcome(int context,
                                                  const std::vector<double> &probabilities,
                                                  size_t outcomeIndex, qint64 count)
{
    Context &entry = m_contexts[context];
    if (entry.counts.empty())
        entry = {probabilities, std::vector<qint64>(probabilities.size())};
    entry.counts[outcomeIndex] += count;
}

bool SequentialLikelihoodRatioTest::rejectsNullHypothesis(double significanceLevel) const
{
    // The numerator is the Krichevsky-Trofimov estimate, whose product depends only on the counts.
    double logLikelihoodRatio = 0;
    for (const auto &[key, context] : m_contexts) {
        qint64 total = 0;
        for (size_t outcome = 0; outcome < context.counts.size(); ++outcome) {
            const qint64 count = context.counts[outcome];
            logLikelihoodRatio +=
                computeLogRisingFactorial(0.5, count)
                - static_cast<double>(count) * std::log(context.probabilities[outcome]);
            total += count;
        }
        logLikelihoodRatio -=
            computeLogRisingFactorial(0.5 * static_cast<double>(context.counts.size()), total);
    }
    return logLikelihoodRatio >= -std::log(significanceLevel);
}

} // namespace meadow
