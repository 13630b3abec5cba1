#include "model/analysis/suite/mutants.h"

#include "model/analysis/inference/mutation_generator.h"

namespace meadow {

void forEachSpeciesMutant(const AutomatonRuleSet &rules, int typeIndex,
                          std::span<const Observation> observations, PredicateTable &predicates,
                          const std::function<void(const SpeciesMutant &, const Bitset &)> &visitor,
                          const ProgressReporter &progress)
{
    const Species &species = rules.getSpecies(typeIndex);
    const auto makeBitsets = [&](std::pair<int, int> ageOffsets) {
        return ObservationBitsets(
            observations, rules, predicates,
            {species.birthAge + ageOffsets.first, species.getInitialAge() + ageOffsets.second});
    };
    const PostfixRuleList reference(rules, typeIndex, predicates);
    if (species.isAnimal()) {
        for (const std::pair<int, int> &ageOffsets : ageOffsetMutations)
            visitor({std::nullopt, ageOffsets},
                    makeBitsets(ageOffsets).computeMismatches(reference));
    }

    ObservationBitsets bitsets = makeBitsets({});
    const MutationGenerator generator(rules, typeIndex, predicates);
    for (int ruleIndex = 0; ruleIndex < std::ssize(reference.rules); ++ruleIndex) {
        generator.forEachMutation(
            reference, ruleIndex, std::numeric_limits<int>::max(), [&](const Mutation &mutation) {
                progress.reportProgress(ruleIndex, std::ssize(reference.rules));
                visitor({mutation}, bitsets.computeMismatches(reference.applyMutation(mutation)));
            });
    }
}

std::vector<ProgramHypothesis> listLoopMutants(const AutomatonRuleSet &rules)
{
    const ProgramHypothesis reference = ProgramHypothesis::fromReference(rules);
    std::vector<ProgramHypothesis> mutants;
    const auto appendMutant = [&]() -> AutomatonOptions & {
        return mutants.emplace_back(reference).loop.options;
    };

    for (unsigned neighborhood = 1; neighborhood < 512; ++neighborhood)
        appendMutant().neighborhood = neighborhood;
    for (const std::optional<int> firstInPlaceCycle :
         {std::optional<int>(), std::optional(1), std::optional(2)})
        appendMutant().firstInPlaceCycle = firstInPlaceCycle;
    using enum AutomatonOptions::BoundaryMode;
    for (const AutomatonOptions::BoundaryMode boundaryMode : {Empty, Live, Wrap}) {
        AutomatonOptions &options = appendMutant();
        options.initOptions.hasEmptyEdges |= options.boundaryMode == Empty && boundaryMode != Empty;
        options.boundaryMode = boundaryMode;
    }
    using InitOptions = AutomatonOptions::InitOptions;
    for (const auto initFlag : {&InitOptions::isColumnMajor, &InitOptions::usesNextFloat})
        appendMutant().initOptions.*initFlag ^= true;
    if (std::ranges::count_if(
            rules.getLivingTypeIndices(),
            [&](int typeIndex) { return rules.getSpecies(typeIndex).initialFraction > 0; })
        > 1)
        appendMutant().initOptions.samplesPerThreshold ^= true;
    if (rules.getOptions().isInitiallyEmpty({}, 3))
        appendMutant().initOptions.samplesEdges ^= true;

    std::erase_if(mutants,
                  [&](const ProgramHypothesis &mutant) { return mutant.loop == reference.loop; });
    mutants.emplace_back(reference).isStatic = true;
    return mutants;
}

std::optional<int>
findFirstDifferingCycle(const std::shared_ptr<const AutomatonRuleSet> &mutantRules,
                        const AlignedTranscript &reference)
{
    return reference.findFirstDifferingGrid(reference.makeConfig(mutantRules, true), false);
}

} // namespace meadow
