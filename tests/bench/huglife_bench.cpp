#include "model/huglife/builtin_creatures.h"
#include "model/simulation/transition.h"
#include "tests/bench/benchmark_groups.h"
#include "tests/bench/measurement.h"

namespace meadow::bench {

namespace {

/// Returns the mean time per tic over the first 20 cycles of `worldCount` random worlds, before
/// they fill up or become extinct.
double measureSecondsPerTic(int size, int worldCount)
{
    constexpr int cycleCount = 20;
    qint64 ticCount = 0;
    double seconds = 0;
    for (RunConfig config = makeHalfFullHugLifeConfig(size, cycleCount); config.seed <= worldCount;
         ++config.seed) {
        const auto timedState = config.makeInitialState();
        seconds += measureMedianSeconds(1, [&] { timedState->stepToCycle(cycleCount); });
    }
    // Counts tics in a separate pass: another thread deletes the transitions, which would affect
    // the measurement.
    for (RunConfig config = makeHalfFullHugLifeConfig(size, cycleCount); config.seed <= worldCount;
         ++config.seed) {
        for (std::shared_ptr<const SimulationState> state = config.makeInitialState();
             state->getCycle() < cycleCount;) {
            const auto transition = state->computeNextTransition(SimulationTime::completeCycle);
            ticCount += std::ssize(transition->getTics());
            state = transition->getSharedCurrentState();
        }
    }
    return seconds / static_cast<double>(ticCount);
}

} // namespace

RunConfig makeHalfFullHugLifeConfig(int size, int cycleCount)
{
    return {makeHugLifeRules(), size, cycleCount, 1, nullptr, {{'p', 0.4}, {'c', 0.1}}};
}

void timeHugLife()
{
    const double smallWorldSecondsPerTic = measureSecondsPerTic(100, 100);
    const double largeWorldSecondsPerTic = measureSecondsPerTic(1000, 2);
    printResultRow(
        "HugLife, half-full 100x100",
        QString("%1 million tics a second").arg(1e-6 / smallWorldSecondsPerTic, 0, 'f', 1),
        "17 million");
    printResultRow("HugLife, half-full 1000x1000",
                   QString("%1 times that cost per tic")
                       .arg(largeWorldSecondsPerTic / smallWorldSecondsPerTic, 0, 'f', 1),
                   "3 times");
}

} // namespace meadow::bench
