#pragma once

#include "model/core/progress_reporter.h"
#include "model/simulation/transition.h"

#include <QMutex>

#include <deque>
#include <map>
#include <memory>

namespace meadow {

/// Provides random access to the cycles of a run. Stores evenly spaced keyframes within a memory
/// budget and replays from the nearest keyframe. Thread-safe. Methods may be slow and must not be
/// called on the GUI thread.
class Timeline
{
public:
    static constexpr qsizetype defaultBudgetBytes = qsizetype{160} << 20;

    explicit Timeline(RunConfig config, qsizetype budgetBytes = defaultBudgetBytes);

    /// Reuses `state` from a run that differs only in later edits, so that an edit at a late cycle
    /// does not replay all earlier cycles. Must be called before any other method.
    void inheritState(std::shared_ptr<const SimulationState> state)
    {
        m_inheritedState = std::move(state);
    }

    const RunConfig &getConfig() const { return m_config; }

    /// Returns a copy of the state at `cycle`, which the caller may step.
    std::shared_ptr<SimulationState> computeState(int cycle, const ProgressReporter &progress = {});
    std::shared_ptr<const Transition> computeTransition(SimulationTime time,
                                                        const ProgressReporter &progress = {});

    /// Steps `state`, which belongs to this run, and stores a keyframe at each keyframe interval.
    void stepState(SimulationState &state);

    qsizetype getKeyframeByteCount() const;

private:
    using SharedState = std::shared_ptr<const SimulationState>;

    SharedState getSharedState(int cycle, const ProgressReporter &progress);
    SharedState findStateAtOrBefore(int cycle);
    void storeKeyframe(SharedState keyframe);
    void cacheRecentState(SharedState state);

    const RunConfig m_config;
    const qsizetype m_budgetBytes;

    mutable QMutex m_mutex;
    std::map<int, SharedState> m_keyframes;
    qsizetype m_keyframeByteCount = 0;
    int m_keyframeInterval;
    SharedState m_inheritedState;
    /// The states of the last transition, so that a single step needs no replay.
    std::deque<SharedState> m_recentStates;
};

} // namespace meadow
