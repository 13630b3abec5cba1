#pragma once

#include "model/core/background_task.h"
#include "model/simulation/simulation_state.h"

#include <QDeadlineTimer>

#include <chrono>

namespace meadow {

/// Replays a run in the background, in time slices, and delivers one `Result` per slice so that
/// views can show partial results. `State` is SimulationState if the step function modifies the
/// state in place, and `const SimulationState` if it replaces the state.
template <typename State, typename Result>
class SlicedReplay
{
public:
    /// Advances `state` by one cycle, or sets it to the first state if it is null, and adds that
    /// cycle's data to `result`. Returns false to finish the replay. Runs on the worker thread, so
    /// it must own all data that it uses.
    using StepFunction = std::function<bool(std::shared_ptr<State> &state, Result &result,
                                            const ProgressReporter &progress)>;
    using ResultHandler = std::function<void(const Result &)>;

    SlicedReplay(QObject *parent, std::chrono::milliseconds sliceDuration,
                 ResultHandler handleResult)
        : m_sliceDuration(sliceDuration)
        , m_handleResult(std::move(handleResult))
        , m_task(parent)
    {
    }

    /// Discards all progress. The next replayToCycle() starts with a null state, unless
    /// `stepFunction` is empty.
    void resetReplay(StepFunction stepFunction)
    {
        m_task.cancelTask();
        m_stepFunction = std::move(stepFunction);
        m_state.reset();
        m_cycle = 0;
        m_isFinished = false;
    }

    /// Starts or continues the replay, until it reaches `lastCycle` or finishes.
    void replayToCycle(int lastCycle)
    {
        m_lastCycle = lastCycle;
        startNextSlice();
    }

    /// Discards the running slice. replayToCycle() continues from the last delivered slice.
    void pauseReplay()
    {
        static_assert(std::is_const_v<State>, "The discarded slice may have stepped the state.");
        m_task.cancelTask();
    }

    /// Discards the running slice. No further slice starts until resetReplay() is called.
    void finishReplay()
    {
        m_task.cancelTask();
        m_isFinished = true;
    }

    /// Returns whether the step function returned false, or finishReplay() was called.
    bool isFinished() const { return m_isFinished; }
    /// Returns the last cycle of the last delivered slice, or 0 if there is none.
    int getCycle() const { return m_cycle; }
    const BackgroundTask &getTask() const { return m_task; }

private:
    /// Bounds the result handler's time on the GUI thread when steps are very fast.
    static constexpr int maxStepsPerSlice = 50'000;

    struct Slice
    {
        std::shared_ptr<State> state;
        Result result;
        bool isFinished = false;
    };

    void startNextSlice()
    {
        if (!m_stepFunction || m_isFinished || m_task.isRunning()
            || (m_state && m_cycle >= m_lastCycle))
            return;
        m_task.startTask(
            [stepFunction = m_stepFunction, state = m_state, lastCycle = m_lastCycle,
             duration = m_sliceDuration](const ProgressReporter &progress) {
                Slice slice{state};
                const QDeadlineTimer deadline(duration);
                for (int stepCount = 0; stepCount < maxStepsPerSlice; ++stepCount) {
                    slice.isFinished = !stepFunction(slice.state, slice.result, progress);
                    if (slice.isFinished || slice.state->getCycle() >= lastCycle
                        || deadline.hasExpired())
                        break;
                }
                return slice;
            },
            [this](const Slice &slice) { deliverSlice(slice); });
    }

    void deliverSlice(const Slice &slice)
    {
        m_state = slice.state;
        m_cycle = m_state ? m_state->getCycle() : 0;
        m_isFinished = slice.isFinished;
        startNextSlice();
        m_handleResult(slice.result);
    }

    std::chrono::milliseconds m_sliceDuration;
    ResultHandler m_handleResult;
    StepFunction m_stepFunction;
    std::shared_ptr<State> m_state; ///< During a slice, only the worker thread may access m_state.
    int m_cycle = 0;
    int m_lastCycle = 0;
    bool m_isFinished = false;
    BackgroundTask m_task;
};

} // namespace meadow
