#include "model/sweep/sweep_results.h"

#include "model/core/limits.h"
#include "model/core/parallel.h"
#include "model/core/string_utils.h"
#include "model/simulation/simulation_state.h"

namespace meadow {

namespace {

constexpr int maxSampledStepCount = 1000;

} // namespace

int SweepConfig::getValueCount() const
{
    int valueCount = 1;
    for (const SweepAxis &axis : axes)
        valueCount *= static_cast<int>(axis.values.size());
    return valueCount;
}

QList<int> SweepConfig::splitValueIndex(int valueIndex) const
{
    QList<int> indices(axes.size());
    for (qsizetype axisIndex = axes.size() - 1; axisIndex >= 0; --axisIndex) {
        const int axisSize = static_cast<int>(axes.at(axisIndex).values.size());
        indices[axisIndex] = valueIndex % axisSize;
        valueIndex /= axisSize;
    }
    return indices;
}

int SweepConfig::joinValueIndices(const QList<int> &indices) const
{
    int valueIndex = 0;
    for (qsizetype axisIndex = 0; axisIndex < axes.size(); ++axisIndex)
        valueIndex =
            valueIndex * static_cast<int>(axes.at(axisIndex).values.size()) + indices.at(axisIndex);
    return valueIndex;
}

QList<SweepParameter::Setting> SweepConfig::listSettings(int valueIndex) const
{
    QList<SweepParameter::Setting> settings;
    for (const int index : splitValueIndex(valueIndex)) {
        const SweepAxis &axis = axes.at(settings.size());
        settings += {&axis.parameter, axis.values.at(index)};
    }
    return settings;
}

SweepResults::SweepResults(SweepConfig sweep, const ProgressReporter &progress)
    : m_sweep(std::move(sweep))
{
    const RunConfig &config = m_sweep.config;
    validateAxes();
    for (int valueIndex = 0; valueIndex < m_sweep.getValueCount(); ++valueIndex) {
        progress.reportProgress(0, 1);
        m_configs += SweepParameter::applyValues(config, m_sweep.listSettings(valueIndex));
    }
    const int stride = 1 + std::max(0, config.cycleCount - 1) / maxSampledStepCount;
    for (int cycle = 0; cycle < config.cycleCount; cycle += stride)
        m_sampledCycles += cycle;
    m_sampledCycles += config.cycleCount;

    const qsizetype rowCount = getRowIndex(getValueCount(), 0, 0);
    if (rowCount * (m_sampledCycles.size() + 1) > limits::maxSweepSampleCount)
        throw UserError(
            tr("This experiment would keep more than the limit of %L1 populations. Take fewer seeds, values or cycles.")
                .arg(limits::maxSweepSampleCount));
    m_populations.resize(rowCount * m_sampledCycles.size());
    m_lastAliveCycles.resize(rowCount, -1);
    parallelFor(
        getValueCount() * m_sweep.seedCount,
        [this](int index, const ProgressReporter &taskProgress) {
            runSimulation(index / m_sweep.seedCount, index % m_sweep.seedCount, taskProgress);
        },
        progress);

    for (int speciesIndex = 0; speciesIndex < getRules().getLivingTypeIndices().size();
         ++speciesIndex) {
        for (qsizetype row = speciesIndex;
             row < rowCount && !m_observedSpecies.endsWith(speciesIndex);
             row += getRules().getLivingTypeIndices().size()) {
            if (m_lastAliveCycles[row] >= 0)
                m_observedSpecies += speciesIndex;
        }
    }
}

void SweepResults::validateAxes() const
{
    const QList<SweepAxis> &axes = m_sweep.axes;
    if (axes.size() > SweepConfig::maxAxisCount)
        throw UserError(tr("An experiment can vary at most two parameters."));
    if (axes.size() > 1 && axes.first().parameter.key == axes.last().parameter.key)
        throw UserError(tr("Both parameters are %1. Choose two different ones.")
                            .arg(axes.first().parameter.key));
    if (m_sweep.getValueCount() > limits::maxSweepValueCount)
        throw UserError(tr("This experiment has %L1 pairs of values, and the limit is %L2.")
                            .arg(m_sweep.getValueCount())
                            .arg(limits::maxSweepValueCount));
}

RunConfig SweepResults::makeRunConfig(int valueIndex, int seedIndex) const
{
    RunConfig config = m_configs.at(valueIndex);
    config.seed = static_cast<qint64>(static_cast<quint64>(config.seed) + seedIndex);
    return config;
}

void SweepResults::runSimulation(int valueIndex, int seedIndex, const ProgressReporter &progress)
{
    const RunConfig config = makeRunConfig(valueIndex, seedIndex);
    const std::shared_ptr<SimulationState> state = config.makeInitialState();
    PopulationStats stats = state->computePopulationStats();
    const int speciesCount = static_cast<int>(getRules().getLivingTypeIndices().size());
    // The m_lastAliveCycles entries of adjacent runs share a cache line, so each run updates a
    // local vector and copies it once.
    std::vector<int> lastAliveCycles(speciesCount, -1);
    for (qsizetype sampleIndex = 0;;) {
        const bool isSampled = state->getCycle() == m_sampledCycles.at(sampleIndex);
        for (int speciesIndex = 0; speciesIndex < speciesCount; ++speciesIndex) {
            lastAliveCycles[speciesIndex] =
                stats[speciesIndex] > 0 ? state->getCycle() : lastAliveCycles[speciesIndex];
            if (isSampled)
                m_populations[getRowIndex(valueIndex, seedIndex, speciesIndex)
                                  * m_sampledCycles.size()
                              + sampleIndex] = static_cast<int>(stats[speciesIndex]);
        }
        if (isSampled && ++sampleIndex == m_sampledCycles.size())
            break;
        progress.reportProgress(0, 1);
        if (state->getSteadyStateCycle() && !state->hasEdits()) {
            state->stepToCycle(m_sampledCycles.at(sampleIndex));
            continue;
        }
        try {
            state->stepCycle();
        } catch (const UserError &error) {
            throw UserError(tr("The run with the seed %1 cannot go on. %2")
                                .arg(QString::number(config.seed), error.getMessage()));
        }
        stats = state->computePopulationStats();
    }
    std::ranges::copy(lastAliveCycles,
                      m_lastAliveCycles.begin() + getRowIndex(valueIndex, seedIndex, 0));
}

std::optional<int> SweepResults::findExtinctionCycle(int valueIndex, int seedIndex,
                                                     int speciesIndex) const
{
    const int lastAliveCycle = m_lastAliveCycles[getRowIndex(valueIndex, seedIndex, speciesIndex)];
    return lastAliveCycle < m_sampledCycles.last() ? std::optional(lastAliveCycle + 1)
                                                   : std::nullopt;
}

double SweepResults::computeExtinctionRate(int valueIndex, int speciesIndex) const
{
    int extinctCount = 0;
    for (int seedIndex = 0; seedIndex < m_sweep.seedCount; ++seedIndex)
        extinctCount += findExtinctionCycle(valueIndex, seedIndex, speciesIndex) ? 1 : 0;
    return static_cast<double>(extinctCount) / m_sweep.seedCount;
}

SweepResults::Quartiles SweepResults::computeQuartiles(int valueIndex, int speciesIndex,
                                                       int sampleIndex) const
{
    std::vector<int> sortedPopulations(m_sweep.seedCount);
    for (int seedIndex = 0; seedIndex < m_sweep.seedCount; ++seedIndex)
        sortedPopulations[seedIndex] =
            getPopulation(valueIndex, seedIndex, speciesIndex, sampleIndex);
    std::ranges::sort(sortedPopulations);
    // Linear interpolation between the two nearest ranks, as in spreadsheets.
    const auto computeQuantile = [&](double fraction) {
        const double rank = fraction * (m_sweep.seedCount - 1);
        return std::lerp(sortedPopulations[static_cast<size_t>(std::floor(rank))],
                         sortedPopulations[static_cast<size_t>(std::ceil(rank))],
                         rank - std::floor(rank));
    };
    return {computeQuantile(0.25), computeQuantile(0.5), computeQuantile(0.75)};
}

} // namespace meadow
