#pragma once

#include "model/analysis/analysis_report.h"
#include "model/automaton/automaton_rule_set.h"
#include "model/core/progress_reporter.h"
#include "model/formats/transcript.h"
#include "model/simulation/simulation_state.h"

namespace meadow {

/// The result of aligning a transcript with a given initial state or cycle count.
struct AlignmentResult
{
    bool isInitialStateGiven = false;
    bool isCycleCountGiven = false;
    /// True if only the last grid could be checked and it differs, so the error cannot be
    /// attributed to a step.
    bool hasLastGridMismatch = false;
    QList<Finding> findings;
};

/// A student's transcript, aligned with its expected run.
class AlignedTranscript
{
public:
    /// Called for each incorrect cell. `previousState` is the student's previous grid, or null for
    /// the first grid.
    using RootErrorCallback = std::function<void(int cycle, Position position, char expected,
                                                 const SimulationState *previousState)>;

    AlignedTranscript(std::shared_ptr<const AutomatonRuleSet> rules, Transcript transcript,
                      std::optional<RunParameters> runParameters, AlignmentResult alignment = {});

    const Transcript &getTranscript() const { return m_transcript; }
    int getSize() const { return m_transcript.size; }
    const std::vector<ParsedGrid> &getGrids() const { return m_transcript.grids; }
    const std::optional<RunParameters> &getRunParameters() const { return m_runParameters; }
    /// Returns whether the initial state and the cycle count were given, as run parameters or
    /// separately.
    bool isStartKnown() const
    {
        return m_runParameters
               || (m_alignment.isInitialStateGiven && m_alignment.isCycleCountGiven);
    }
    bool hasLastGridMismatch() const { return m_alignment.hasLastGridMismatch; }
    /// Returns whether any cell could be compared with the reference.
    bool hasCheckedCells() const;
    /// Returns whether the first grid is expected to be the initial state of getRunParameters().
    bool hasSeededStart() const
    {
        return m_runParameters && m_runParameters->size == getSize() && m_firstCycle == 0
               && !getGrids().empty();
    }
    /// Returns the cycle of the first grid.
    int getFirstCycle() const { return m_firstCycle; }
    /// Returns the age, in cycles, of the occupant of each cell of the first grid.
    const std::vector<quint8> &getInitialAges() const { return m_initialAges; }

    const AlignmentResult &getAlignment() const { return m_alignment; }
    /// Returns whether the output has every cycle of its run.
    bool isComplete() const;
    /// Returns whether the grid size is the run's cycle count, and the cycle count is the run's
    /// size.
    bool hasSwappedArguments() const;
    /// Returns whether the output omits the initial grid, so that the reference's initial grid was
    /// inserted as the first grid.
    bool isInitialGridImplied() const { return m_isInitialGridImplied; }
    /// If the first grid is a later cycle, returns the number of its cells that differ from the
    /// reference.
    int getFirstGridDifferenceCount() const { return m_firstGridDifferenceCount; }

    /// Returns a config with `rules` that starts from the seed if `isSeeded`, and otherwise from
    /// the student's first grid.
    RunConfig makeConfig(const std::shared_ptr<const AutomatonRuleSet> &rules, bool isSeeded,
                         bool isTransposed = false) const;
    /// Returns the index of the first printed grid that differs from the run of `config`.
    std::optional<int> findFirstDifferingGrid(const RunConfig &config, bool isTransposed,
                                              const ProgressReporter &progress = {}) const;
    /// Returns the number of cells of the first grid that differ from `state`.
    int countFirstGridDifferences(const SimulationState &state, bool isTransposed) const;

    /// Calls `callback` for each incorrect cell. Each step is computed from the student's own
    /// previous grid.
    void forEachRootError(const RootErrorCallback &callback,
                          const ProgressReporter &progress) const;

    /// Returns a copy with only the first `gridCount` grids.
    AlignedTranscript copyFirstGrids(size_t gridCount) const;
    /// Returns the symbols of grid `gridIndex` with its root errors corrected.
    QByteArray computeCorrectedGrid(int gridIndex) const;
    /// Returns the config of the correct run, from the seed or from the student's first grid.
    RunConfig makeReferenceConfig() const { return makeConfig(m_rules, hasSeededStart()); }

private:
    void restoreEdges();
    /// Detects a program that uses the correct seed but steps before it prints, or prints only the
    /// last cycles.
    bool recognizeLaterCycle(int printedCycle);
    void findFirstCycle();
    void inferAges();
    void applyPrintedAges();
    bool isInitialGridCorrect() const;

    std::shared_ptr<const AutomatonRuleSet> m_rules;
    Transcript m_transcript;
    std::optional<RunParameters> m_runParameters;
    AlignmentResult m_alignment;
    int m_firstCycle = 0;
    bool m_isInitialGridImplied = false;
    int m_firstGridDifferenceCount = 0;
    std::vector<quint8> m_initialAges;
};

/// Copies all rows of `state` into `symbols`, in row-major order.
void copyAllSymbols(const SimulationState &state, QByteArray &symbols);

/// Returns the state for the complete grid `grid`. An animal with no printed age gets its initial
/// age.
std::shared_ptr<SimulationState> makeState(const std::shared_ptr<const AutomatonRuleSet> &rules,
                                           const ParsedGrid &grid, int size);

/// Returns the transcript that a correct program prints for `runParameters`.
std::shared_ptr<const AlignedTranscript>
makeReferenceTranscript(const std::shared_ptr<const AutomatonRuleSet> &rules,
                        const RunParameters &runParameters);

} // namespace meadow
