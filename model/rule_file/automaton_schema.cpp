#include "model/rule_file/automaton_schema.h"

#include "model/core/limits.h"

namespace meadow {

namespace {

constexpr size_t selfBit = 4;
constexpr AutomatonOptions::NeighborhoodMask mooreMask = 0b111'101'111;
constexpr AutomatonOptions::NeighborhoodMask vonNeumannMask = 0b010'101'010;

} // namespace

RuleSetFields AutomatonSchema::makeRuleSetFields()
{
    RuleSetFields fields = makeCommonRuleSetFields();
    fields.insert(
        fields.end(),
        {
            makeChoiceField(
                u"edges"_s, tr("Edges"),
                [](auto &properties) -> auto & { return properties.options.boundaryMode; },
                {{u"empty"_s, tr("stay empty")},
                 {u"live"_s, tr("live")},
                 {u"wrap"_s, tr("wrap around")}}),
            makeNeighborsField(),
            makeCountSelfField(),
            makeUpdateField(),
            markAdvanced(makeInPlaceFromField()),
            markAdvanced(makeChoiceField(u"start_order"_s, {},
                                         [](auto &properties) -> auto & {
                                             return properties.options.initOptions.isColumnMajor;
                                         },
                                         {{u"rows"_s, {}}, {u"columns"_s, {}}})),
            markAdvanced(makeChoiceField(
                u"start_draws_on_edges"_s, {},
                [](auto &properties) -> auto & {
                    return properties.options.initOptions.samplesEdges;
                },
                getBooleanChoices())),
            markAdvanced(makeChoiceField(
                u"start_edges_empty"_s, {},
                [](auto &properties) -> auto & {
                    return properties.options.initOptions.hasEmptyEdges;
                },
                getBooleanChoices())),
            markAdvanced(makeChoiceField(
                u"start_draw_per_test"_s, {},
                [](auto &properties) -> auto & {
                    return properties.options.initOptions.samplesPerThreshold;
                },
                getBooleanChoices())),
            markAdvanced(makeChoiceField(u"start_draw"_s, {},
                                         [](auto &properties) -> auto & {
                                             return properties.options.initOptions.usesNextFloat;
                                         },
                                         {{u"nextDouble"_s, {}}, {u"nextFloat"_s, {}}})),
        });
    return fields;
}

SpeciesFields AutomatonSchema::makeSpeciesFields()
{
    SpeciesFields fields = makeCommonSpeciesFields(validateDisplayName);
    fields.push_back(markAdvanced(makeIntegerField<SpeciesProperties>(
        u"birth_age"_s, [](auto &species) -> auto & { return species.birthAge; }, 0,
        limits::maxStateCount)));
    fields.push_back(markAdvanced(makeIntegerField<SpeciesProperties>(
        u"start_age"_s, [](auto &species) -> auto & { return species.startAge; }, 0,
        limits::maxStateCount)));
    return fields;
}

FieldInfo::Choices AutomatonSchema::getBooleanChoices()
{
    return {{u"false"_s, tr("no")}, {u"true"_s, tr("yes")}};
}

Field<RuleSetProperties> AutomatonSchema::makeNeighborsField()
{
    Choices directionChoices;
    for (const QString &directionName : splitWords(u"NW N NE W self E SW S SE"_s))
        directionChoices += {directionName, directionName};
    return {{u"neighbors"_s,
             tr("Neighbours"),
             FieldInfo::Type::Choice,
             {{u"eight"_s, tr("all eight")}, {u"four"_s, tr("the four sides")}}},
            [=](const RuleSetProperties &properties) {
                const AutomatonOptions::NeighborhoodMask neighborMask =
                    properties.options.neighborhood & mooreMask;
                if (neighborMask == mooreMask || neighborMask == vonNeumannMask)
                    return neighborMask == mooreMask ? u"eight"_s : u"four"_s;
                QStringList directionNames;
                for (int bitIndex = 0; bitIndex < directionChoices.size(); ++bitIndex)
                    directionNames +=
                        neighborMask[bitIndex] ? directionChoices.at(bitIndex).first : QString();
                return neighborMask.none() ? u"none"_s : directionNames.join(u' ').simplified();
            },
            [=](RuleSetProperties &properties, const QString &value) {
                const Choices allChoices =
                    directionChoices + Choices{{u"eight"_s, {}}, {u"four"_s, {}}, {u"none"_s, {}}};
                const std::array<AutomatonOptions::NeighborhoodMask, 3> presetMasks{
                    mooreMask, vonNeumannMask, {}};
                properties.options.neighborhood.reset();
                for (const QString &word : splitWords(value)) {
                    const int index = parseChoice(word, allChoices);
                    properties.options.neighborhood |=
                        index < directionChoices.size()
                            ? AutomatonOptions::NeighborhoodMask().set(index)
                            : presetMasks.at(index - directionChoices.size());
                }
            }};
}

Field<RuleSetProperties> AutomatonSchema::makeCountSelfField()
{
    return {
        {u"count_self"_s, tr("A cell counts itself"), FieldInfo::Type::Flag, getBooleanChoices()},
        [](const RuleSetProperties &properties) {
            return getBooleanChoices().at(properties.options.neighborhood[selfBit] ? 1 : 0).first;
        },
        [](RuleSetProperties &properties, const QString &value) {
            properties.options.neighborhood[selfBit] = parseChoice(value, getBooleanChoices()) == 1;
        }};
}

Field<RuleSetProperties> AutomatonSchema::makeUpdateField()
{
    const Choices choices{{u"together"_s, tr("all together")},
                          {u"in place"_s, tr("one by one, in place")}};
    return {{u"update"_s, tr("Cells change"), FieldInfo::Type::Choice, choices},
            [=](const RuleSetProperties &properties) {
                return choices.at(properties.options.firstInPlaceCycle ? 1 : 0).first;
            },
            [=](RuleSetProperties &properties, const QString &value) {
                properties.options.firstInPlaceCycle =
                    parseChoice(value, choices) == 1 ? std::optional(1) : std::nullopt;
            }};
}

Field<RuleSetProperties> AutomatonSchema::makeInPlaceFromField()
{
    return {{u"in_place_from"_s, {}, FieldInfo::Type::Number},
            [](const RuleSetProperties &properties) {
                return QString::number(properties.options.firstInPlaceCycle.value_or(1));
            },
            [](RuleSetProperties &properties, const QString &value) {
                if (!properties.options.firstInPlaceCycle)
                    throw UserError(tr("This needs update = \"in place\"."));
                properties.options.firstInPlaceCycle =
                    parseIntegerValue(value, 1, limits::maxCliCycleCount);
            }};
}

} // namespace meadow
