#pragma once

#include "model/simulation/run_config.h"

namespace meadow::test {

/// Blocks worker threads inside a simulation step, so that a test can act while a background task
/// is known to be running.
class StepGate
{
public:
    struct State;

    StepGate();

    /// Returns a HugLife run with one creature, which passes this gate once per cycle. The run has
    /// no steady state.
    RunConfig makeConfig(int size, int cycleCount) const;

    /// Resets the step count, and blocks every step after the first `stepCount` steps. The gate
    /// opens automatically after 2 * waitTimeoutMs, so that a failed test terminates.
    void closeAfterSteps(int stepCount);
    /// Processes events until a thread is blocked. Returns false after waitTimeoutMs.
    bool waitUntilBlocked() const;
    void openGate();

    int getStepCount() const;

private:
    std::shared_ptr<State> m_state;
};

} // namespace meadow::test
