#include "model/rule_file/rule_serializer.h"

#include "model/automaton/automaton_rule_set.h"
#include "model/conditions/condition_formatter.h"
#include "model/core/string_utils.h"
#include "model/huglife/huglife_rule_set.h"
#include "model/rule_file/rule_dialect.h"

namespace meadow {

namespace {

class RuleSetSerializer final : public RuleSet::Visitor
{
    Q_DECLARE_TR_FUNCTIONS(meadow::RuleSetSerializer)

public:
    void visitRuleSet(const AutomatonRuleSet &rules) override
    {
        beginDocument(rules.getEngine(), {rules.getMetadata(), rules.getOptions()});
        for (int typeIndex = 0; typeIndex < rules.getCellTypes().size(); ++typeIndex) {
            const Species &species = rules.getSpecies(typeIndex);
            addEntry({.cellType = species.cellType,
                      .initialFraction = species.initialFraction,
                      .birthAge = species.birthAge,
                      .startAge = species.initialAge},
                     species.rules);
        }
    }

    void visitRuleSet(const HugLifeRuleSet &rules) override
    {
        beginDocument(rules.getEngine(), {rules.getMetadata()});
        for (const int typeIndex : rules.getLivingTypeIndices()) {
            const CreatureSpecies *species = rules.getSpecies(typeIndex);
            if (!species)
                throw UserError(
                    tr("The %1 is written in C++ with no list of rules, so it cannot be written down.")
                        .arg(rules.getCellTypes().at(typeIndex).name));
            addEntry({species->cellType, species->initialFraction, 0, std::nullopt,
                      species->className, species->energyParameters, species->colorParameters},
                     species->rules);
        }
    }

    RuleDocument document;

private:
    template <typename Target>
    static RuleDocument::Values serializeFields(const std::vector<Field<Target>> &fields,
                                                const Target &target)
    {
        RuleDocument::Values values;
        for (const Field<Target> &field : fields) {
            if (const QString text = field.getValue(target);
                !text.isEmpty() && (!field.isAdvanced || text != field.getValue({})))
                values.insert(field.key, text);
        }
        return values;
    }

    void beginDocument(Engine engine, const RuleSetProperties &properties)
    {
        document = {engine,
                    serializeFields(getRuleDialect(engine).makeRuleSetFields(), properties)};
    }

    template <typename Rule>
    void addEntry(const SpeciesProperties &properties, const std::vector<Rule> &rules)
    {
        RuleDocument::SpeciesEntry entry{
            serializeFields(getRuleDialect(document.engine).makeSpeciesFields(), properties)};
        if (properties.cellType.isEmpty())
            entry.values = {{u"name"_s, properties.cellType.name},
                            {u"symbol"_s, properties.cellType.getSymbolString()}};
        for (const Rule &rule : rules) {
            entry.rules +=
                {{u"when"_s, formatCondition(rule.condition)}, {u"then"_s, rule.action.toString()}};
            if (!rule.description.isEmpty())
                entry.rules.last().insert(u"says"_s, rule.description);
        }
        document.species += entry;
    }
};

/// Returns the document of `rules` without display-only fields.
RuleDocument extractBehavior(const RuleSet &rules)
{
    RuleDocument document = serializeRules(rules);
    document.values.remove(u"title"_s);
    const QStringList displayOnlyKeys = getRuleDialect(document.engine).getDisplayOnlyKeys();
    for (RuleDocument::SpeciesEntry &entry : document.species) {
        for (const QString &key : displayOnlyKeys)
            entry.values.remove(key);
        for (RuleDocument::Values &rule : entry.rules)
            rule.remove(u"says"_s);
    }
    return document;
}

} // namespace

RuleDocument serializeRules(const RuleSet &rules)
{
    RuleSetSerializer serializer;
    rules.acceptVisitor(serializer);
    return serializer.document;
}

bool canSerializeRules(const RuleSet &rules)
{
    try {
        serializeRules(rules);
        return true;
    } catch (const UserError &) {
        return false;
    }
}

bool haveSameBehavior(const RuleSet &first, const RuleSet &second)
{
    return extractBehavior(first) == extractBehavior(second);
}

} // namespace meadow
