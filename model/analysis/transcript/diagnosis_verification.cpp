#include "model/analysis/transcript/diagnosis_verification.h"

#include "model/analysis/criteria.h"
#include "model/analysis/transcript/error_heuristics.h"

namespace meadow {

namespace {

/// `errors` are the root errors of the first grid of `run`.
Finding makeInitialGridFinding(const AlignedTranscript &run, const OccurrenceCounter &errors,
                               const std::shared_ptr<const AutomatonRuleSet> &reference)
{
    // Two unrelated initial grids differ in most of their cells.
    const bool isUnrelatedGrid =
        qint64{errors.count} * 4 >= qint64{run.getSize() - 2} * (run.getSize() - 2)
        && !isCorrelatedWithSeed(*run.makeConfig(reference, true).makeInitialState(),
                                 run.getGrids().front().symbols);
    Finding finding{.id = FindingId::StartWrong,
                    .arguments = {{Argument::Count, errors.count}},
                    .type = Finding::Type::Unexplained,
                    .count = errors.count,
                    .location = errors.firstLocation,
                    .fileName = run.getTranscript().name,
                    .criterion = criteria::start};
    if (isUnrelatedGrid) {
        finding.id = FindingId::SeedIgnored;
        finding.arguments = {
            {Argument::Seed, run.getRunParameters().value_or(RunParameters()).seed}};
        finding.type = Finding::Type::Logic;
    }
    return finding;
}

} // namespace

ReplayResult verifyByReplay(const DiagnosisInput &input,
                            const std::shared_ptr<const AutomatonRuleSet> &rules, bool isTransposed)
{
    QList<Finding> findings;
    bool isVerified = true;
    for (int fileIndex = 0; fileIndex < std::ssize(input.runs); ++fileIndex) {
        const AlignedTranscript &run = *input.runs[fileIndex];
        if (run.getGrids().empty())
            continue;
        const bool isSeeded = run.hasSeededStart()
                              && run.countFirstGridDifferences(
                                     *run.makeConfig(rules, true).makeInitialState(), isTransposed)
                                     == 0;
        if (run.hasSeededStart() && !isSeeded) {
            findings +=
                makeInitialGridFinding(run, input.initialErrors[fileIndex], input.reference);
            // If the program ignores the seed, the diagnosis can still be verified by a replay from
            // the student's first grid.
            isVerified = isVerified && findings.last().id == FindingId::SeedIgnored;
        }
        isVerified = isVerified
                     && !run.findFirstDifferingGrid(run.makeConfig(rules, isSeeded, isTransposed),
                                                    isTransposed, input.progress);
    }
    return {isVerified, findings};
}

} // namespace meadow
