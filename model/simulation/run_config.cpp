#include "model/simulation/run_config.h"

#include "model/core/string_utils.h"
#include "model/simulation/simulation_state.h"

#include <QRandomGenerator>

namespace meadow {

std::shared_ptr<SimulationState> RunConfig::makeInitialState() const
{
    std::shared_ptr<SimulationState> state = rules->makeState(*this);
    if (initialState)
        state->applyPlacements(initialState->placements, initialState->size);
    state->applyEditAndOverrides();
    return state;
}

bool RunConfig::hasSameTrajectory(const RunConfig &other) const
{
    RunConfig normalizedConfig = *this;
    normalizedConfig.cycleCount = other.cycleCount;
    return normalizedConfig == other;
}

bool RunConfig::isEquivalentUpTo(const RunConfig &other, int cycle) const
{
    const auto truncateEdits = [cycle](const RunConfig &config) {
        EditSchedule truncatedEdits = config.edits ? *config.edits : EditSchedule{config.size};
        truncatedEdits.byCycle.erase(truncatedEdits.byCycle.upper_bound(cycle),
                                     truncatedEdits.byCycle.end());
        return truncatedEdits;
    };
    RunConfig configWithOtherEdits = *this;
    configWithOtherEdits.edits = other.edits;
    return configWithOtherEdits.hasSameTrajectory(other)
           && truncateEdits(*this) == truncateEdits(other);
}

QString RunConfig::formatFileStem(int lastCycle) const
{
    const QString parameterText = u"%1_%2_%3"_s.arg(size).arg(lastCycle).arg(seed);
    return initialState && !initialState->name.isEmpty() ? initialState->name + u'_' + parameterText
                                                         : parameterText;
}

qint64 RunConfig::parseSeed(const QString &text)
{
    using LongLimits = std::numeric_limits<qint64>;
    return parseInteger(text, QCoreApplication::translate("meadow::RunConfig", "The seed"),
                        LongLimits::min(), LongLimits::max());
}

qint64 RunConfig::generateSeed()
{
    // The seed has at most 9 digits, so that students can copy it from a projector.
    return QRandomGenerator::global()->bounded(1'000'000'000);
}

} // namespace meadow
