#include "model/analysis/transcript/counterexample_selection.h"

#include "model/analysis/inference/counterexample.h"

namespace meadow {

std::optional<RunParameters>
selectCounterexample(const DiagnosisInput &input, const QList<Finding> &findings,
                     const std::shared_ptr<const AutomatonRuleSet> &verifiedRules)
{
    std::optional<RunParameters> best;
    const auto updateCounterexample = [&best](const RunParameters &run) {
        if (!best || std::pair(run.size, run.cycleCount) < std::pair(best->size, best->cycleCount))
            best = run;
    };
    for (const Finding &finding : findings) {
        const CellLocation location = finding.location.value_or(CellLocation());
        if (const std::optional<RunParameters> &run =
                input.runs[location.fileIndex]->getRunParameters();
            finding.location && run && input.runs[location.fileIndex]->hasSeededStart())
            updateCounterexample({run->size, location.cycle, run->seed});
    }
    if (const auto counterexample =
            verifiedRules ? findMinimalCounterexample(input.reference, verifiedRules,
                                                      seedsPerCounterexampleSearch, input.progress)
                          : std::nullopt)
        updateCounterexample(*counterexample);
    return best;
}

} // namespace meadow
