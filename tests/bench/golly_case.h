#pragma once

#include "model/automaton/automaton_state.h"

#include <QTemporaryDir>

namespace meadow::bench {

/// Input files for running one simulation in bgolly: a rule tree derived from Meadow's rules, and
/// the initial state.
class GollyCase
{
public:
    /// Requires `rules` with empty edges and the 8-cell Moore neighborhood.
    GollyCase(const std::shared_ptr<const AutomatonRuleSet> &rules, int size, int cycleCount,
              qint64 seed);

    void runGolly() const;
    /// Runs bgolly again and throws UserError unless its final grid equals Meadow's, including
    /// ages.
    void verifyFinalState() const;

private:
    QStringList makeArguments() const;
    QByteArray buildRuleTree() const;
    /// Returns the cells of `state` in row-major order, as Golly's state letters.
    QByteArray encodeCells(const AutomatonState &state) const;

    std::shared_ptr<const AutomatonRuleSet> m_rules;
    RunConfig m_config;
    /// The index is Golly's state number: 0 is the empty cell, and `m_states.size()` denotes an
    /// edge cell.
    QList<CellState> m_states;
    QTemporaryDir m_directory;
};

} // namespace meadow::bench
