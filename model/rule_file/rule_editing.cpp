#include "model/rule_file/rule_editing.h"

#include "model/core/string_utils.h"
#include "model/rule_file/rule_dialect.h"

#include <QRegularExpression>

namespace meadow {

namespace {

bool isValueUsed(const RuleDocument &document, const QString &key, const QString &value)
{
    return std::ranges::any_of(document.species, [&](const RuleDocument::SpeciesEntry &entry) {
        return entry.values.value(key).compare(value, Qt::CaseInsensitive) == 0;
    });
}

} // namespace

int addPresetSpecies(RuleDocument &document)
{
    struct SpeciesPreset
    {
        QString name;
        QString plural;
        QString color;
    };
    // Each preset name has a sprite.
    const QList<SpeciesPreset> presets{{u"wolf"_s, u"wolves"_s, u"#7A8594"_s},
                                       {u"bird"_s, u"birds"_s, u"#CC79A7"_s},
                                       {u"deer"_s, {}, u"#B07A3C"_s},
                                       {u"cat"_s, u"cats"_s, u"#E69F00"_s},
                                       {u"tree"_s, u"trees"_s, u"#4D7C2A"_s},
                                       {u"jaguar"_s, u"jaguars"_s, u"#C9B21F"_s},
                                       {u"badger"_s, u"badgers"_s, u"#5F5668"_s},
                                       {u"flower"_s, u"flowers"_s, u"#9B6BD3"_s},
                                       {u"diamond"_s, u"diamonds"_s, u"#17B6CF"_s}};
    const auto unusedPreset = std::ranges::find_if(presets, [&](const SpeciesPreset &candidate) {
        return !isValueUsed(document, u"name"_s, candidate.name);
    });
    const SpeciesPreset &preset =
        unusedPreset == presets.end() ? presets.constLast() : *unusedPreset;
    const QString symbolCandidates = preset.name + u"zyxwvutsrq"_s;
    const QChar symbol =
        *std::find_if(symbolCandidates.begin(), symbolCandidates.end() - 1, [&](QChar candidate) {
            return !isValueUsed(document, u"symbol"_s, candidate);
        });

    RuleDocument::SpeciesEntry entry =
        getRuleDialect(document.engine).makeSpeciesTemplate(document, symbol);
    entry.values.insert({{u"name"_s, preset.name},
                         {u"plural"_s, preset.plural},
                         {u"color"_s, preset.color},
                         {u"picture"_s, preset.name},
                         {u"share"_s, u"0"_s}});
    const int emptyIndex = document.findEmptySpeciesIndex();
    const int index = emptyIndex < 0 ? static_cast<int>(document.species.size()) : emptyIndex;
    document.species.insert(index, entry);
    return index;
}

void setSpeciesValue(RuleDocument &document, int index, const QString &key, const QString &value)
{
    const bool isReference = key == u"name" || key == u"symbol";
    const bool wasUnused = !value.isEmpty() && !isValueUsed(document, key, value);
    const QString oldValue = std::exchange(document.species[index].values[key], value);
    if (!isReference || !wasUnused || oldValue.isEmpty() || isValueUsed(document, key, oldValue))
        return;

    const QString wordPattern = QRegularExpression::escape(oldValue) + u"(?![\\p{L}\\p{N}_])"_s;
    const QString replacement = QString(value).remove(u'\\');
    const QRegularExpression conditionPattern(u"(?<=#)"_s + wordPattern);
    const QRegularExpression actionPattern(u"(?<!\\S)"_s + wordPattern);
    for (RuleDocument::SpeciesEntry &entry : document.species) {
        for (RuleDocument::Values &rule : entry.rules) {
            rule[u"when"_s].replace(conditionPattern, replacement);
            rule[u"then"_s].replace(actionPattern, replacement);
        }
    }
}

} // namespace meadow
