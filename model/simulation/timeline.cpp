#include "model/simulation/timeline.h"

#include <algorithm>

namespace meadow {

namespace {

/// The number of cell updates between keyframes. Replaying a small grid is fast, so a shorter
/// interval would only increase memory use.
constexpr int cellStepsBetweenKeyframes = 1 << 18;
constexpr int maxInitialKeyframeInterval = 256;

} // namespace

Timeline::Timeline(RunConfig config, qsizetype budgetBytes)
    : m_config(std::move(config))
    , m_budgetBytes(budgetBytes)
    , m_keyframeInterval(std::clamp(cellStepsBetweenKeyframes / (m_config.size * m_config.size), 1,
                                    maxInitialKeyframeInterval))
{
}

std::shared_ptr<SimulationState> Timeline::computeState(int cycle, const ProgressReporter &progress)
{
    std::shared_ptr<SimulationState> state = findStateAtOrBefore(cycle)->cloneState();
    const int firstCycle = state->getCycle();
    while (state->getCycle() < cycle) {
        progress.reportProgress(state->getCycle() - firstCycle, cycle - firstCycle);
        if (state->getSteadyStateCycle() && !m_config.edits && !m_config.overrides)
            state->stepToCycle(cycle);
        else
            stepState(*state);
    }
    return state;
}

std::shared_ptr<const Transition> Timeline::computeTransition(SimulationTime time,
                                                              const ProgressReporter &progress)
{
    if (time.cycle == 0)
        return findStateAtOrBefore(0)->makeInitialTransition();

    const SharedState previousState = getSharedState(time.cycle - 1, progress);
    std::shared_ptr<const Transition> transition = previousState->computeNextTransition(time.tic);
    cacheRecentState(previousState);
    if (transition->isCycleComplete())
        cacheRecentState(transition->getSharedCurrentState());
    return transition;
}

void Timeline::stepState(SimulationState &state)
{
    state.stepCycle();
    QMutexLocker lock(&m_mutex);
    if (state.getCycle() % m_keyframeInterval != 0 || state.getSteadyStateCycle()
        || m_keyframes.contains(state.getCycle()))
        return;
    lock.unlock();
    SharedState keyframe = state.cloneState();
    lock.relock();
    storeKeyframe(std::move(keyframe));
}

qsizetype Timeline::getKeyframeByteCount() const
{
    const QMutexLocker lock(&m_mutex);
    return m_keyframeByteCount;
}

Timeline::SharedState Timeline::getSharedState(int cycle, const ProgressReporter &progress)
{
    const SharedState nearestState = findStateAtOrBefore(cycle);
    return nearestState->getCycle() == cycle ? nearestState : computeState(cycle, progress);
}

Timeline::SharedState Timeline::findStateAtOrBefore(int cycle)
{
    const QMutexLocker lock(&m_mutex);
    if (m_keyframes.empty())
        storeKeyframe(m_config.makeInitialState());
    if (m_inheritedState) {
        const std::shared_ptr<SimulationState> inheritedCopy =
            std::exchange(m_inheritedState, nullptr)->cloneState();
        inheritedCopy->setEdits(m_config.edits);
        storeKeyframe(inheritedCopy);
    }
    SharedState nearestState = std::prev(m_keyframes.upper_bound(cycle))->second;
    for (const SharedState &state : m_recentStates) {
        if (state->getCycle() <= cycle && state->getCycle() > nearestState->getCycle())
            nearestState = state;
    }
    return nearestState;
}

void Timeline::storeKeyframe(SharedState keyframe)
{
    const qsizetype byteCount = keyframe->estimateByteSize();
    const int cycle = keyframe->getCycle();
    if (m_keyframes.emplace(cycle, std::move(keyframe)).second)
        m_keyframeByteCount += byteCount;
    // Cycle 0 is a multiple of every interval, so it is kept even if it alone exceeds the budget.
    while (m_keyframeByteCount > m_budgetBytes && m_keyframes.size() > 1) {
        m_keyframeInterval *= 2;
        std::erase_if(m_keyframes, [this](const auto &entry) {
            const bool isEvicted = entry.first % m_keyframeInterval != 0;
            m_keyframeByteCount -= isEvicted ? entry.second->estimateByteSize() : 0;
            return isEvicted;
        });
    }
}

void Timeline::cacheRecentState(SharedState state)
{
    const QMutexLocker lock(&m_mutex);
    std::erase(m_recentStates, state);
    m_recentStates.push_back(std::move(state));
    if (m_recentStates.size() > 2)
        m_recentStates.pop_front();
}

} // namespace meadow
