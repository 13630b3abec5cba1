#include "model/rule_file/huglife_schema.h"

namespace meadow {

SpeciesFields HugLifeSchema::makeSpeciesFields()
{
    const auto makeEnergyField = [](const QString &key, const QString &label,
                                    auto EnergyParameters::*member, double minValue = -1e6,
                                    double maxValue = 1e6) {
        return makeNumberField<SpeciesProperties>(
            key, label,
            [member](auto &species) -> auto & { return species.energyParameters.*member; },
            minValue, maxValue);
    };
    SpeciesFields fields = makeCommonSpeciesFields(validateIdentifier);
    fields.insert(
        fields.end(),
        {
            makeEnergyField(u"move_energy"_s, tr("Move"), &EnergyParameters::moveDelta),
            makeEnergyField(u"stay_energy"_s, tr("Stay"), &EnergyParameters::stayDelta),
            makeEnergyField(u"most_energy"_s, tr("Cap"), &EnergyParameters::maxEnergy, 0),
            markAdvanced(makeEnergyField(u"least_energy"_s, {}, &EnergyParameters::minEnergy)),
            markAdvanced(
                makeEnergyField(u"prey_share"_s, {}, &EnergyParameters::preyFraction, 0, 1)),
            markAdvanced(
                makeEnergyField(u"child_share"_s, {}, &EnergyParameters::childFraction, 0, 1)),
            markAdvanced(makeColorPerEnergyField()),
            markAdvanced(makeIntegerField<SpeciesProperties>(
                u"red_drift"_s,
                [](auto &species) -> auto & { return species.colorParameters.redDrift; }, 0, 255)),
            markAdvanced(makeTextField<SpeciesProperties>(
                u"class"_s, {}, [](auto &species) -> auto & { return species.className; },
                validateIdentifier)),
        });
    return fields;
}

QString HugLifeSchema::validateIdentifier(const QString &name)
{
    return validateText(
        name, uR"(\p{L}[\p{L}\p{N}_]{0,31})"_s,
        tr("This must be one word of at most 32 letters and digits, starting with a letter."));
}

Field<SpeciesProperties> HugLifeSchema::makeColorPerEnergyField()
{
    return {{u"color_per_energy"_s, {}},
            [](const SpeciesProperties &species) {
                const auto &[red, green, blue] = species.colorParameters.perEnergy;
                return formatExactDecimal(red) + u' ' + formatExactDecimal(green) + u' '
                       + formatExactDecimal(blue);
            },
            [](SpeciesProperties &species, const QString &value) {
                if (splitWords(value).size() != 3)
                    throw UserError(tr("This takes three numbers: for red, green and blue."));
                std::ranges::transform(
                    splitWords(value), species.colorParameters.perEnergy.begin(),
                    [](const QString &word) { return parseNumber(word, -1000, 1000); });
            }};
}

} // namespace meadow
