#include "model/analysis/inference/program_hypothesis.h"

namespace meadow {

namespace {

Species makeMutatedSpecies(const AutomatonRuleSet &reference, int typeIndex,
                           const MutatedSpeciesRules &mutatedRules)
{
    const Species &original = reference.getSpecies(typeIndex);
    Species species = original;
    species.rules.clear();
    species.birthAge += mutatedRules.birthAgeOffset;
    if (mutatedRules.birthAgeOffset != mutatedRules.initialAgeOffset)
        species.initialAge = original.getInitialAge() + mutatedRules.initialAgeOffset;
    const bool hasAge =
        original.isAnimal()
        || std::ranges::any_of(mutatedRules.rules, [](const MutatedSpeciesRules::Rule &rule) {
               return rule.condition.usesVariable(Term::Variable::Age);
           });

    for (const MutatedSpeciesRules::Rule &rule : mutatedRules.rules) {
        const RuleAction survivalAction = hasAge ? RuleAction::makeAge() : RuleAction::makeStay();
        TransitionRule transitionRule(
            rule.condition,
            rule.nextTypeIndex == typeIndex
                ? survivalAction
                : RuleAction::makeBecome(reference.getCellTypes().at(rule.nextTypeIndex).symbol));
        if (rule.originalIndex >= 0) {
            const TransitionRule &referenceRule = original.rules[rule.originalIndex];
            const bool keepsType = referenceRule.action.type != RuleAction::Type::Becomes
                                   || referenceRule.action.symbol == original.cellType.symbol;
            if (referenceRule.action == transitionRule.action
                || (keepsType && rule.nextTypeIndex == typeIndex && original.isAnimal()))
                transitionRule = {rule.condition, referenceRule.action, referenceRule.description};
        }
        species.rules.push_back(transitionRule);
    }
    return species;
}

} // namespace

ProgramHypothesis ProgramHypothesis::fromReference(const AutomatonRuleSet &reference)
{
    ProgramHypothesis hypothesis{{reference.getOptions()}};
    for (int typeIndex = 0; typeIndex < reference.getCellTypes().size(); ++typeIndex) {
        MutatedSpeciesRules &mutatedRules = hypothesis.speciesRules.emplace_back();
        for (const TransitionRule &rule : reference.getSpecies(typeIndex).rules) {
            const bool changesType = rule.action.type == RuleAction::Type::Becomes;
            mutatedRules.rules.push_back(
                {rule.condition,
                 changesType ? reference.findTypeIndex(rule.action.symbol) : typeIndex,
                 static_cast<int>(mutatedRules.rules.size())});
        }
    }
    return hypothesis;
}

std::shared_ptr<const AutomatonRuleSet>
ProgramHypothesis::toRules(const AutomatonRuleSet &reference) const
{
    std::vector<RuleBasedLiving> prototypes;
    prototypes.reserve(speciesRules.size());
    for (int typeIndex = 0; typeIndex < std::ssize(speciesRules); ++typeIndex)
        prototypes.emplace_back(makeMutatedSpecies(reference, typeIndex,
                                                   isStatic ? MutatedSpeciesRules{{{{}, typeIndex}}}
                                                            : speciesRules[typeIndex]));
    return std::make_shared<AutomatonRuleSet>(
        RuleSet::Metadata{reference.getMetadata().name, reference.getMetadata().title, {}, true},
        std::move(prototypes), loop.options);
}

} // namespace meadow
