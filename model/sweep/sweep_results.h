#pragma once

#include "model/core/progress_reporter.h"
#include "model/sweep/sweep_parameter.h"

namespace meadow {

/// A parameter and its ascending values.
struct SweepAxis
{
    SweepParameter parameter;
    QList<double> values;
};

/// A parameter sweep: `seedCount` runs for each combination of the values of `axes`. A value index
/// identifies one combination; the last axis varies fastest.
struct SweepConfig
{
    static constexpr int maxAxisCount = 2;

    /// Returns the number of combinations, which is 1 if there is no axis.
    int getValueCount() const;
    /// Returns, for each axis, the index of its value in the combination `valueIndex`.
    QList<int> splitValueIndex(int valueIndex) const;
    /// Returns the value index for the per-axis `indices`; the inverse of splitValueIndex().
    int joinValueIndices(const QList<int> &indices) const;
    /// Returns the parameter and the value of each axis. The result points into `axes`.
    QList<SweepParameter::Setting> listSettings(int valueIndex) const;

    RunConfig config; ///< `config.seed` is the first seed; the other runs use consecutive seeds.
    int seedCount = 100;
    QList<SweepAxis> axes;
};

/// The populations of all runs of a sweep. The results do not depend on the thread count.
class SweepResults
{
    Q_DECLARE_TR_FUNCTIONS(meadow::SweepResults)

public:
    struct Quartiles
    {
        double lowerQuartile = 0;
        double median = 0;
        double upperQuartile = 0;
    };

    /// Runs `sweep` on all cores. Throws UserError.
    explicit SweepResults(SweepConfig sweep, const ProgressReporter &progress = {});

    const SweepConfig &getSweepConfig() const { return m_sweep; }
    const RuleSet &getRules() const { return *m_sweep.config.rules; }
    /// Returns the number of parameter values, or 1 if the sweep has no parameter.
    int getValueCount() const { return static_cast<int>(m_configs.size()); }
    RunConfig makeRunConfig(int valueIndex, int seedIndex) const;
    /// Returns every cycle for runs of up to 1000 cycles; otherwise evenly spaced cycles and the
    /// last cycle.
    const QList<int> &getSampledCycles() const { return m_sampledCycles; }
    /// Returns the indices into RuleSet::getLivingTypeIndices() of the species that occur in at
    /// least one run.
    const QList<int> &getObservedSpecies() const { return m_observedSpecies; }
    const CellType &getCellType(int speciesIndex) const
    {
        return getRules().getCellTypes().at(getRules().getLivingTypeIndices().at(speciesIndex));
    }

    /// `sampleIndex` is an index into getSampledCycles().
    int getPopulation(int valueIndex, int seedIndex, int speciesIndex, int sampleIndex) const
    {
        return m_populations[getRowIndex(valueIndex, seedIndex, speciesIndex)
                                 * m_sampledCycles.size()
                             + sampleIndex];
    }
    /// Returns the cycle from which the population stays 0, or nullopt if the species survives the
    /// run.
    std::optional<int> findExtinctionCycle(int valueIndex, int seedIndex, int speciesIndex) const;
    double computeExtinctionRate(int valueIndex, int speciesIndex) const;
    Quartiles computeQuartiles(int valueIndex, int speciesIndex, int sampleIndex) const;

private:
    qsizetype getRowIndex(int valueIndex, int seedIndex, int speciesIndex) const
    {
        return (qsizetype{valueIndex} * m_sweep.seedCount + seedIndex)
                   * getRules().getLivingTypeIndices().size()
               + speciesIndex;
    }
    void validateAxes() const;
    void runSimulation(int valueIndex, int seedIndex, const ProgressReporter &progress);

    SweepConfig m_sweep;
    QList<RunConfig> m_configs;
    QList<int> m_sampledCycles;
    QList<int> m_observedSpecies;
    std::vector<int> m_populations;
    std::vector<int> m_lastAliveCycles; ///< The last cycle with a nonzero population, indexed by
                                        ///< getRowIndex(); -1 if the species never occurs.
};

} // namespace meadow
