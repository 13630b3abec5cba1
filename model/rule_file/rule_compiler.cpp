#include "model/rule_file/rule_compiler.h"

#include "model/core/limits.h"
#include "model/core/spelling_suggestion.h"
#include "model/io/line_reader.h"
#include "model/rule_file/rule_dialect.h"

#include <cmath>

namespace meadow {

namespace {

template <typename Target>
Target readFields(const std::vector<Field<Target>> &fields, const RuleDocument::Values &values,
                  int speciesIndex)
{
    Target target;
    for (const Field<Target> &field : fields) {
        try {
            if (const QString text = values.value(field.key).simplified(); !text.isEmpty())
                field.setValue(target, text);
        } catch (const UserError &error) {
            throw RuleValidationError({{speciesIndex, -1, field.key}, error.getMessage()});
        }
    }
    return target;
}

} // namespace

std::shared_ptr<const RuleSet> compileRules(const RuleDocument &document, const QString &source,
                                            bool isModified)
{
    return getRuleDialect(document.engine)
        .makeCompiler(document)
        ->compileRuleSet(source, isModified);
}

RuleCompiler::RuleCompiler(const RuleDocument &document)
    : m_document(document)
{
}

std::shared_ptr<const RuleSet> RuleCompiler::compileRuleSet(const QString &source, bool isModified)
{
    const RuleDialect &dialect = getRuleDialect(m_document.engine);
    RuleSetProperties ruleSetProperties =
        readFields(dialect.makeRuleSetFields(), m_document.values, -1);
    RuleSet::Metadata &metadata = ruleSetProperties.metadata;
    metadata = {metadata.name.isEmpty() ? u"unnamed"_s : metadata.name, metadata.title, source,
                isModified};
    if (metadata.title.isEmpty())
        metadata.title = metadata.name;
    readSpecies(dialect.makeSpeciesFields());
    return buildRuleSet(ruleSetProperties);
}

void RuleCompiler::readSpecies(const SpeciesFields &fields)
{
    double totalFraction = 0;
    int speciesCount = 0;
    for (int index = 0; index < m_document.species.size(); ++index) {
        SpeciesProperties properties =
            readFields(fields, m_document.species.at(index).values, index);
        normalizeSpecies(properties);
        if (properties.cellType.name.isEmpty())
            throwValidationError({index, -1, u"name"_s}, tr("This species needs a name."));
        if (properties.cellType.symbol == CellType().symbol)
            throwValidationError({index, -1, u"symbol"_s}, tr("This species needs a symbol."));
        validateUniqueness(properties.cellType, index);
        speciesCount += properties.cellType.isLiving() ? 1 : 0;
        if (speciesCount > limits::maxSpeciesCount)
            throwValidationError(
                {index, -1, u"name"_s},
                tr("A rule set can have at most %1 species.").arg(limits::maxSpeciesCount));
        totalFraction += properties.initialFraction;
        if (totalFraction > 1 + 1e-9)
            throwValidationError({index, -1, u"share"_s},
                                 tr("The species' shares of the start add up to more than 1."));
        if (properties.energyParameters.minEnergy.value_or(-HUGE_VAL)
            > properties.energyParameters.maxEnergy.value_or(HUGE_VAL))
            throwValidationError({index, -1, u"least_energy"_s},
                                 tr("The least energy is more than the most."));
        addSpecies(properties);
    }
    if (speciesCount == 0)
        throwValidationError(
            {}, tr("There is no living species. Each begins with a line [[species]]."));
}

void RuleCompiler::addSpecies(const SpeciesProperties &properties)
{
    m_species.push_back(properties);
    addCellType(properties.cellType);
}

void RuleCompiler::throwValidationError(const FieldPath &fieldPath, const QString &message,
                                        int offset)
{
    throw RuleValidationError({fieldPath, message, offset});
}

void RuleCompiler::validateUniqueness(const CellType &cellType, int index) const
{
    for (const CellType &otherType : m_cellTypes)
        validateDistinct(cellType, otherType, index);
}

void RuleCompiler::validateDistinct(const CellType &cellType, const CellType &otherType, int index)
{
    if (otherType.name.compare(cellType.name, Qt::CaseInsensitive) == 0)
        throwValidationError({index, -1, u"name"_s},
                             tr("The name \"%1\" is taken already.").arg(cellType.name));
    if (otherType.symbol == cellType.symbol)
        throwValidationError({index, -1, u"symbol"_s},
                             tr("The symbol \"%1\" is taken already, by \"%2\".")
                                 .arg(cellType.getSymbolString(), otherType.name));
}

const CellType &RuleCompiler::resolveCellType(const QString &name, const FieldPath &fieldPath,
                                              int offset, const QStringList &extraSuggestions) const
{
    for (const auto sensitivity : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
        for (const CellType &cellType : m_cellTypes) {
            if (QStringList{cellType.name, cellType.getSymbolString()}.contains(name, sensitivity))
                return cellType;
        }
    }
    QStringList knownNames = extraSuggestions;
    for (const CellType &cellType : m_cellTypes)
        knownNames += getSuggestedName(cellType, name);
    throwValidationError(fieldPath,
                         tr("There is no species \"%1\". %2")
                             .arg(truncateForMessage(name), formatSuggestion(name, knownNames)),
                         offset);
}

void RuleCompiler::resolveCondition(Condition &condition, const FieldPath &fieldPath) const
{
    for (LinearExpression *operand : {&condition.comparison.left, &condition.comparison.right}) {
        for (Term &term : *operand)
            resolveTerm(term, fieldPath);
    }
    for (Condition &part : condition.operands)
        resolveCondition(part, fieldPath);
}

} // namespace meadow
