#include "model/analysis/inference/counterexample.h"

#include "model/analysis/inference/observation_table.h"
#include "model/conditions/reachability.h"

namespace meadow {

namespace {

constexpr int maxCounterexampleCycleCount = 30;
/// Java's generator returns nearly the same first value for seeds that are close together.
constexpr qint64 seedStep = 1009;

std::optional<int> findDivergenceCycle(SimulationState &first, SimulationState &second,
                                       int lastCycle)
{
    QByteArray firstSymbols;
    QByteArray secondSymbols;
    for (; first.getCycle() <= lastCycle
           && !(first.getSteadyStateCycle() && second.getSteadyStateCycle());
         first.stepCycle(), second.stepCycle()) {
        copyAllSymbols(first, firstSymbols);
        copyAllSymbols(second, secondSymbols);
        if (firstSymbols != secondSymbols)
            return first.getCycle();
    }
    return std::nullopt;
}

} // namespace

std::optional<RunParameters>
findMinimalCounterexample(const std::shared_ptr<const AutomatonRuleSet> &first,
                          const std::shared_ptr<const AutomatonRuleSet> &second, int seedCount,
                          const ProgressReporter &progress)
{
    for (const int size : {3, 4, 5, 6, 7, 8, 10, 14, 20, 30}) {
        std::optional<RunParameters> best;
        for (qint64 trial = 0; trial < std::max(2, seedCount * 36 / std::max(36, size * size));
             ++trial) {
            progress.reportProgress(0, 1);
            const qint64 seed = 1 + trial * seedStep;
            const auto cycle =
                findDivergenceCycle(*RunConfig{first, size, 0, seed}.makeInitialState(),
                                    *RunConfig{second, size, 0, seed}.makeInitialState(),
                                    best ? best->cycleCount - 1 : maxCounterexampleCycleCount);
            if (cycle)
                best = RunParameters{size, *cycle, seed};
        }
        if (best)
            return best;
    }
    return std::nullopt;
}

bool areEquivalent(const AutomatonRuleSet &first, const AutomatonRuleSet &second)
{
    if (first.getOptions() != second.getOptions())
        return false;
    ContextDomain domain{.neighborCount = static_cast<int>(first.getOptions().neighborhood.count()),
                         .allowsFewerNeighbors = first.getOptions().boundaryMode
                                                 == AutomatonOptions::BoundaryMode::Live};
    for (const CellType &cellType : first.getCellTypes())
        domain.neighborNames.push_back(hashName(cellType.symbol));

    bool isEquivalent = true;
    const Condition alwaysTrue;
    for (int typeIndex = 0; typeIndex < first.getCellTypes().size() && isEquivalent; ++typeIndex) {
        const std::array speciesPair{&first.getSpecies(typeIndex), &second.getSpecies(typeIndex)};
        domain.trackedNames.clear();
        for (const Species *species : speciesPair) {
            for (const TransitionRule &rule : species->rules)
                std::ranges::transform(rule.condition.listTerms(),
                                       std::back_inserter(domain.trackedNames), &Term::nameHash);
        }
        const int maxAge = std::max(first.getStateTable().getStateRange(typeIndex).span,
                                    second.getStateTable().getStateRange(typeIndex).span);
        // Enumerate only the ages that an animal can reach.
        bool canSurvive = true;
        for (int age = 0; age <= maxAge && isEquivalent && std::exchange(canSurvive, false);
             ++age) {
            forEachReachableRule({&alwaysTrue}, domain, [&](int, EvaluationContext context) {
                const auto computeNextSymbol = [&](const Species &species, int baseAge) {
                    context.age = baseAge + age;
                    const RuleAction action =
                        species.rules[findFirstMatchingRule(species.rules, context)].action;
                    return action.type == RuleAction::Type::Becomes ? action.symbol
                                                                    : species.cellType.symbol;
                };
                const char newbornNextSymbol =
                    computeNextSymbol(*speciesPair[0], speciesPair[0]->birthAge);
                const char initialOccupantNextSymbol =
                    computeNextSymbol(*speciesPair[0], speciesPair[0]->getInitialAge());
                canSurvive = canSurvive || newbornNextSymbol == speciesPair[0]->cellType.symbol
                             || initialOccupantNextSymbol == speciesPair[0]->cellType.symbol;
                isEquivalent =
                    isEquivalent
                    && newbornNextSymbol
                           == computeNextSymbol(*speciesPair[1], speciesPair[1]->birthAge)
                    && initialOccupantNextSymbol
                           == computeNextSymbol(*speciesPair[1], speciesPair[1]->getInitialAge());
            });
        }
    }
    return isEquivalent;
}

} // namespace meadow
