#include "model/rule_file/common_schema.h"

namespace meadow {

RuleSetFields CommonSchema::makeCommonRuleSetFields()
{
    return {
        makeTextField<RuleSetProperties>(
            u"name"_s, {}, [](auto &properties) -> auto & { return properties.metadata.name; },
            [](const QString &name) {
                return validateText(
                    name, uR"([\p{L}\p{N}][\p{L}\p{N} _-]{0,59})"_s,
                    tr("The name must be at most 60 letters, digits, spaces and hyphens."));
            }),
        makeTextField<RuleSetProperties>(
            u"title"_s, {}, [](auto &properties) -> auto & { return properties.metadata.title; }),
    };
}

SpeciesFields CommonSchema::makeCommonSpeciesFields(TextValidator validateSpeciesName)
{
    return {
        makeTextField<SpeciesProperties>(
            u"name"_s, tr("Name"), [](auto &species) -> auto & { return species.cellType.name; },
            validateSpeciesName),
        makeTextField<SpeciesProperties>(
            u"plural"_s, tr("Plural"),
            [](auto &species) -> auto & { return species.cellType.pluralName; },
            validateDisplayName),
        makeSymbolField(),
        makeColorField(),
        makeSpriteField(),
        makeNumberField<SpeciesProperties>(
            u"share"_s, tr("Share"),
            [](auto &species) -> auto & { return species.initialFraction; }, 0, 1),
    };
}

QString CommonSchema::validateDisplayName(const QString &name)
{
    return validateText(
        name, uR"(\p{L}[\p{L}\p{N} _'-]{0,31})"_s,
        tr("A name starts with a letter, and has at most 32 letters, digits, spaces and hyphens."));
}

Field<SpeciesProperties> CommonSchema::makeSymbolField()
{
    return {{u"symbol"_s, tr("Symbol")},
            [](const SpeciesProperties &species) { return species.cellType.getSymbolString(); },
            [](SpeciesProperties &species, const QString &value) {
                species.cellType.symbol =
                    validateText(
                        value, uR"([A-Za-z.*@%$~^_])"_s,
                        tr("A symbol is one letter from A to Z, or one of . * @ % $ ~ ^ _"))
                        .at(0)
                        .toLatin1();
            }};
}

Field<SpeciesProperties> CommonSchema::makeColorField()
{
    return {{u"color"_s, tr("Colour"), FieldInfo::Type::Color},
            [](const SpeciesProperties &species) {
                return u"#%1"_s.arg(species.cellType.color, 6, 16, QChar(u'0')).toUpper();
            },
            [](SpeciesProperties &species, const QString &value) {
                species.cellType.color = validateText(value, u"#?[0-9A-Fa-f]{6}"_s,
                                                      tr("A colour is written as \"#D55E00\"."))
                                             .right(6)
                                             .toUInt(nullptr, 16);
            }};
}

Field<SpeciesProperties> CommonSchema::makeSpriteField()
{
    const Choices choices{
        {u"fox"_s, tr("fox")},        {u"rabbit"_s, tr("rabbit")}, {u"grass"_s, tr("grass")},
        {u"wolf"_s, tr("wolf")},      {u"badger"_s, tr("badger")}, {u"deer"_s, tr("deer")},
        {u"cat"_s, tr("cat")},        {u"jaguar"_s, tr("jaguar")}, {u"bird"_s, tr("bird")},
        {u"flower"_s, tr("flower")},  {u"tree"_s, tr("tree")},     {u"plip"_s, tr("plip")},
        {u"clorus"_s, tr("clorus")},  {u"square"_s, tr("square")}, {u"disc"_s, tr("disc")},
        {u"diamond"_s, tr("diamond")}};
    return {{u"picture"_s, tr("Picture"), FieldInfo::Type::Sprite, choices},
            [](const SpeciesProperties &species) { return species.cellType.spriteName; },
            [=](SpeciesProperties &species, const QString &value) {
                species.cellType.spriteName = choices.at(parseChoice(value, choices)).first;
            }};
}

} // namespace meadow
