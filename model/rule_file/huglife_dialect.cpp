#include "model/rule_file/huglife_dialect.h"

#include "model/rule_file/huglife_compiler.h"
#include "model/rule_file/huglife_schema.h"

#include <QRegularExpression>

namespace meadow {

QString HugLifeDialect::getEngineName() const
{
    return u"huglife"_s;
}

RuleSetFields HugLifeDialect::makeRuleSetFields() const
{
    return HugLifeSchema::makeRuleSetFields();
}

SpeciesFields HugLifeDialect::makeSpeciesFields() const
{
    return HugLifeSchema::makeSpeciesFields();
}

QStringList HugLifeDialect::getDisplayOnlyKeys() const
{
    // The color is not display-only, because the assignment specifies each creature's color.
    return {u"plural"_s, u"picture"_s};
}

bool HugLifeDialect::isIntegerConstant(const QString &conditionPrefix) const
{
    // Matches if the last variable before the constant is a count.
    static const QRegularExpression countPattern(uR"(#[\p{L}\p{N}_]+\P{L}*$)"_s);
    return conditionPrefix.contains(countPattern);
}

std::unique_ptr<RuleCompiler> HugLifeDialect::makeCompiler(const RuleDocument &document) const
{
    return std::make_unique<HugLifeCompiler>(document);
}

RuleDocument::SpeciesEntry HugLifeDialect::makeSpeciesTemplate(const RuleDocument & /*document*/,
                                                               QChar letter) const
{
    return {{{u"symbol"_s, letter}},
            {makeRule(u"#empty<1"_s, u"STAY"_s), makeRule(u"else"_s, u"MOVE"_s)}};
}

RuleDocument::Values
HugLifeDialect::makeRuleTemplate(const RuleDocument::SpeciesEntry &species) const
{
    // STAY needs no target cell, so it is legal in every neighborhood.
    return makeRule(u"#%1==2"_s.arg(species.values.value(u"name"_s)), u"STAY"_s);
}

FieldInfo::Choices HugLifeDialect::listActions(const RuleDocument &document) const
{
    FieldInfo::Choices actions{{u"STAY"_s, tr("it stays")},
                               {u"MOVE"_s, tr("it moves at random")},
                               {u"MOVE first"_s, tr("it takes the first way out")},
                               {u"REPLICATE"_s, tr("it replicates")},
                               {u"DIE"_s, tr("it dies")},
                               {u"ATTACK"_s, tr("it attacks any creature")}};
    for (const RuleDocument::SpeciesEntry &entry : document.species) {
        const QString name = entry.values.value(u"name"_s);
        actions += {u"ATTACK "_s + name, tr("it attacks: %1").arg(name)};
    }
    return actions;
}

QString HugLifeDialect::formatConditionHint(const RuleDocument &document) const
{
    const QStringList countTerms = listCountTerms(document, u"name"_s) << u"#empty"_s << u"#wall"_s;
    return tr("A condition compares counts of neighbours (%1), energy or a random number, as in #empty>0 and energy>1 and random<0.5. Write else for the last rule.")
        .arg(countTerms.join(u", "_s));
}

} // namespace meadow
