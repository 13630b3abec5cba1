#pragma once

#include "model/automaton/automaton_rule_set.h"
#include "model/simulation/cell_explanation.h"

#include <span>

namespace meadow {

/// Fills a grid from a seed, and explains which random value determined each cell.
class RandomInitializer
{
    Q_DECLARE_TR_FUNCTIONS(meadow::RandomInitializer)

public:
    /// Fills `cells`, which must all be empty. `rules` must outlive this object.
    RandomInitializer(const AutomatonRuleSet &rules, int size, qint64 seed,
                      std::span<CellState> cells);

    DecisionExplanation explainCell(Position position) const;

private:
    struct Threshold
    {
        double upperBound = 0;
        int typeIndex = 0;
    };

    double sampleValue(JavaRandom &random) const;
    QList<RuleEvaluation> evaluateThresholds(const std::vector<double> &randomValues,
                                             size_t selectedIndex) const;
    /// Returns the index of the first threshold that the random value is below, or the threshold
    /// count. Calls `observeValue` with the value used in each comparison.
    template <typename Observer>
    size_t selectThreshold(JavaRandom &random, Observer observeValue) const;

    const AutomatonRuleSet &m_rules;
    AutomatonOptions::InitOptions m_initOptions;
    qint64 m_seed;
    int m_size;
    int m_firstSampledIndex; ///< The index of the first row and column that consume random values.
    std::vector<Threshold> m_thresholds;
    /// The generator state at the start of each row, or of each column in column-major order.
    std::vector<JavaRandom> m_lineGenerators;
};

} // namespace meadow
