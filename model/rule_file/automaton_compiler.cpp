#include "model/rule_file/automaton_compiler.h"

#include "model/huglife/occupant.h"

#include <cmath>

namespace meadow {

void AutomatonCompiler::normalizeSpecies(SpeciesProperties &properties) const
{
    if (isEmptyName(properties.cellType.name))
        properties = {.cellType = {.name = u"empty"_s,
                                   .symbol = properties.cellType.symbol,
                                   .category = CellType::Category::Empty}};
}

QString AutomatonCompiler::getSuggestedName(const CellType &cellType,
                                            const QString &unknownName) const
{
    return unknownName.size() > 1 ? cellType.name : cellType.getSymbolString();
}

void AutomatonCompiler::resolveTerm(Term &term, const FieldPath &fieldPath) const
{
    using enum Term::Variable;
    if (term.variable == Count) {
        term.countedName =
            resolveCellType(term.countedName, fieldPath, term.offset).getSymbolString();
        term.nameHash = hashName(term.countedName);
    }
    if (term.variable == Energy || term.variable == Random)
        throwValidationError(
            fieldPath,
            tr("Only HugLife has energy and chance. Here a rule can count neighbours and test age."),
            term.offset);
    if (term.factor != std::trunc(term.factor))
        throwValidationError(fieldPath,
                             tr("Use whole numbers here: #G>0.5*#R can be written 2*#G>#R."),
                             term.offset);
    if (term.variable == Age)
        validateAgeUse(fieldPath, term.offset);
}

void AutomatonCompiler::validateAgeUse(const FieldPath &fieldPath, int offset) const
{
    if (getCellTypes().at(fieldPath.speciesIndex).isEmpty())
        throwValidationError(fieldPath, tr("An empty square has no age."), offset);
}

RuleAction AutomatonCompiler::parseAction(const QString &text, const FieldPath &fieldPath) const
{
    for (const RuleAction survivalAction : {RuleAction::makeAge(), RuleAction::makeStay()}) {
        if (text.compare(survivalAction.toString(), Qt::CaseInsensitive) != 0)
            continue;
        if (survivalAction == RuleAction::makeAge())
            validateAgeUse(fieldPath, 0);
        return survivalAction;
    }
    return RuleAction::makeBecome(
        resolveCellType(text, fieldPath, 0, {u"ages"_s, u"stays"_s}).symbol);
}

std::shared_ptr<const RuleSet>
AutomatonCompiler::buildRuleSet(const RuleSetProperties &ruleSetProperties)
{
    if (std::ranges::all_of(getCellTypes(), &CellType::isLiving)) {
        const CellType emptyType = EmptyOccupant().getCellType();
        validateUniqueness(emptyType, static_cast<int>(getCellTypes().size()) - 1);
        addSpecies({emptyType});
    }
    std::vector<RuleBasedLiving> prototypes;
    for (int index = 0; index < std::ssize(getSpecies()); ++index) {
        const SpeciesProperties &properties = getSpecies()[index];
        Species species{properties.cellType, properties.initialFraction,
                        compileSpeciesRules<TransitionRule>(
                            index, std::bind_front(&AutomatonCompiler::parseAction, this)),
                        properties.birthAge, properties.startAge};
        if (needsElseRule(species.rules))
            species.rules.emplace_back(Condition(), species.isAnimal() ? RuleAction::makeAge()
                                                                       : RuleAction::makeStay());
        prototypes.emplace_back(std::move(species));
    }
    try {
        return std::make_shared<AutomatonRuleSet>(ruleSetProperties.metadata, std::move(prototypes),
                                                  ruleSetProperties.options);
    } catch (const StateLimitError &error) {
        throwValidationError({error.getTypeIndex(), -1, u"name"_s}, error.getMessage());
    }
}

} // namespace meadow
