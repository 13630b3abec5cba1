#include "model/rule_file/rule_dialect.h"

#include "model/core/string_utils.h"
#include "model/rule_file/automaton_dialect.h"
#include "model/rule_file/huglife_dialect.h"

#include <array>

namespace meadow {

namespace {

/// Returns the dialects, indexed by Engine.
const std::array<const RuleDialect *, 2> &getRuleDialects()
{
    static const AutomatonDialect automatonDialect;
    static const HugLifeDialect hugLifeDialect;
    static const std::array<const RuleDialect *, 2> dialects{&automatonDialect, &hugLifeDialect};
    return dialects;
}

} // namespace

RuleDocument::Values RuleDialect::makeRule(const QString &condition, const QString &action)
{
    return {{u"when"_s, condition}, {u"then"_s, action}};
}

QStringList RuleDialect::listCountTerms(const RuleDocument &document, const QString &key)
{
    QStringList countTerms;
    for (const RuleDocument::SpeciesEntry &entry : document.species)
        countTerms += u'#' + entry.values.value(key);
    return countTerms;
}

const RuleDialect &getRuleDialect(Engine engine)
{
    return *getRuleDialects().at(static_cast<size_t>(engine));
}

QStringList getEngineNames()
{
    QStringList names;
    for (const RuleDialect *dialect : getRuleDialects())
        names += dialect->getEngineName();
    return names;
}

} // namespace meadow
