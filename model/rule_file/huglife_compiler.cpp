#include "model/rule_file/huglife_compiler.h"

#include "model/core/spelling_suggestion.h"
#include "model/huglife/huglife_rule_set.h"
#include "model/huglife/rule_based_creature.h"
#include "model/io/line_reader.h"

namespace meadow {

void HugLifeCompiler::validateUniqueness(const CellType &cellType, int index) const
{
    const QStringList reservedNames{u"empty"_s, u"impassible"_s, u"impassable"_s, u"wall"_s,
                                    u"first"_s};
    if (reservedNames.contains(cellType.name, Qt::CaseInsensitive))
        throwValidationError(
            {index, -1, u"name"_s},
            tr("\"%1\" has a meaning of its own, so no creature can be called that.")
                .arg(cellType.name));
    RuleCompiler::validateUniqueness(cellType, index);
    validateDistinct(cellType, EmptyOccupant().getCellType(), index);
}

QString HugLifeCompiler::getSuggestedName(const CellType &cellType,
                                          const QString & /*unknownName*/) const
{
    return cellType.name;
}

const CellType &HugLifeCompiler::resolveOccupantType(const QString &name,
                                                     const FieldPath &fieldPath, int offset) const
{
    const bool isWallAlias =
        QStringList{u"wall"_s, u"impassable"_s}.contains(name, Qt::CaseInsensitive);
    return isWallAlias ? getCellTypes().constLast() : resolveCellType(name, fieldPath, offset);
}

void HugLifeCompiler::resolveTerm(Term &term, const FieldPath &fieldPath) const
{
    if (term.variable == Term::Variable::Age)
        throwValidationError(fieldPath, tr("A creature has energy, but no age."), term.offset);
    if (term.variable == Term::Variable::Count) {
        term.countedName = resolveOccupantType(term.countedName, fieldPath, term.offset).name;
        term.nameHash = hashName(term.countedName);
    }
}

ActionSpec HugLifeCompiler::parseAction(const QString &text, const FieldPath &fieldPath) const
{
    QStringList tokens = text.split(u' ');
    QStringList actionKeywords;
    for (const ActionType type : allActionTypes)
        actionKeywords += getKeyword(type);
    const QString actionKeyword = tokens.takeFirst();
    if (!actionKeywords.contains(actionKeyword.toUpper()))
        throwValidationError(fieldPath, tr("There is no action \"%1\". %2")
                                            .arg(truncateForMessage(actionKeyword),
                                                 formatSuggestion(actionKeyword, actionKeywords)));
    const ActionType type = allActionTypes.at(actionKeywords.indexOf(actionKeyword.toUpper()));

    const bool usesFirstDirection =
        isDirectional(type) && tokens.value(0).compare(u"first", Qt::CaseInsensitive) == 0;
    tokens = tokens.mid(usesFirstDirection ? 1 : 0);
    const int offset = static_cast<int>(text.size() - tokens.join(u' ').size());
    if (tokens.size() > (type == ActionType::Attack ? 1 : 0))
        throwValidationError(fieldPath,
                             tr("\"%1\" has no meaning after %2.")
                                 .arg(truncateForMessage(tokens.join(u' ')), getKeyword(type)),
                             offset);
    if (!tokens.isEmpty() && !resolveOccupantType(tokens.first(), fieldPath, offset).isLiving())
        throwValidationError(fieldPath, tr("Only a creature can be attacked."), offset);
    const ActionSpec actionSpec(
        type,
        tokens.isEmpty() ? QString() : resolveOccupantType(tokens.first(), fieldPath, offset).name);
    return usesFirstDirection ? actionSpec.toFirstTarget() : actionSpec;
}

std::shared_ptr<const RuleSet>
HugLifeCompiler::buildRuleSet(const RuleSetProperties &ruleSetProperties)
{
    addCellType(EmptyOccupant().getCellType());
    addCellType(Impassible().getCellType());
    HugLifeRuleSet::Prototypes prototypes;
    for (int index = 0; index < std::ssize(getSpecies()); ++index) {
        const SpeciesProperties &properties = getSpecies()[index];
        CreatureSpecies species{properties.cellType,
                                properties.className,
                                properties.initialFraction,
                                compileSpeciesRules<CreatureRule>(
                                    index, std::bind_front(&HugLifeCompiler::parseAction, this)),
                                properties.energyParameters,
                                properties.colorParameters};
        if (needsElseRule(species.rules))
            species.rules.emplace_back(Condition(), ActionType::Stay);
        prototypes.push_back(std::make_shared<RuleBasedCreature>(std::move(species)));
    }
    return std::make_shared<HugLifeRuleSet>(ruleSetProperties.metadata, std::move(prototypes));
}

} // namespace meadow
