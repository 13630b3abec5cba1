#include "model/rule_file/automaton_dialect.h"

#include "model/rule_file/automaton_compiler.h"
#include "model/rule_file/automaton_schema.h"

namespace meadow {

QString AutomatonDialect::getEngineName() const
{
    return u"automaton"_s;
}

RuleSetFields AutomatonDialect::makeRuleSetFields() const
{
    return AutomatonSchema::makeRuleSetFields();
}

SpeciesFields AutomatonDialect::makeSpeciesFields() const
{
    return AutomatonSchema::makeSpeciesFields();
}

QStringList AutomatonDialect::getDisplayOnlyKeys() const
{
    return {u"plural"_s, u"picture"_s, u"color"_s};
}

bool AutomatonDialect::isIntegerConstant(const QString & /*conditionPrefix*/) const
{
    return true;
}

std::unique_ptr<RuleCompiler> AutomatonDialect::makeCompiler(const RuleDocument &document) const
{
    return std::make_unique<AutomatonCompiler>(document);
}

RuleDocument::SpeciesEntry AutomatonDialect::makeSpeciesTemplate(const RuleDocument &document,
                                                                 QChar letter) const
{
    const int emptyIndex = document.findEmptySpeciesIndex();
    const QString emptySymbol =
        emptyIndex < 0 ? u"."_s : document.species.at(emptyIndex).values.value(u"symbol"_s);
    return {{{u"symbol"_s, letter.toUpper()}},
            {makeRule(u"age>=5"_s, emptySymbol), makeRule(u"else"_s, u"ages"_s)}};
}

RuleDocument::Values
AutomatonDialect::makeRuleTemplate(const RuleDocument::SpeciesEntry &species) const
{
    // The template uses `==`, which matches few neighborhoods, so that later rules remain
    // reachable.
    const bool hasAgingRule =
        std::ranges::any_of(species.rules, [](const RuleDocument::Values &rule) {
            return rule.value(u"then"_s) == u"ages";
        });
    return makeRule(u"#%1==2"_s.arg(species.values.value(u"symbol"_s)),
                    hasAgingRule ? u"ages"_s : u"stays"_s);
}

FieldInfo::Choices AutomatonDialect::listActions(const RuleDocument &document) const
{
    FieldInfo::Choices actions{{u"ages"_s, tr("it grows older")},
                               {u"stays"_s, tr("it stays as it is")}};
    for (const RuleDocument::SpeciesEntry &entry : document.species) {
        const QString name = entry.values.value(u"name"_s);
        actions += {entry.values.value(u"symbol"_s),
                    isEmptyName(name) ? tr("it is empty") : tr("new: %1").arg(name)};
    }
    return actions;
}

QString AutomatonDialect::formatConditionHint(const RuleDocument &document) const
{
    const QStringList countTerms = listCountTerms(document, u"symbol"_s);
    return tr("A condition compares counts of neighbours (%1) or age, as in %2>2*%3 and not(age>=3). Write else for the last rule.")
        .arg(countTerms.join(u", "_s), countTerms.value(0),
             countTerms.value(1, countTerms.value(0)));
}

} // namespace meadow
