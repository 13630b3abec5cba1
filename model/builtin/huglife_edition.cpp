#include "model/builtin/huglife_edition.h"

#include "model/builtin/builtin_registry.h"
#include "model/core/string_utils.h"

namespace meadow {

namespace {

// These species names are identical in every lab edition and in rule sets derived from an edition.
constexpr QLatin1String defaultConstructedSpecies("plip");
constexpr QLatin1String ungradedSpecies("samplecreature");

bool hasLeniency(const RuleSet &rules, int typeIndex, const QString Edition::*species)
{
    return !rules.getMetadata().isModified
           && rules.getCellTypes().at(typeIndex).name == getEdition(rules).*species;
}

} // namespace

const HugLifeRuleSetList &getEditions()
{
    static const HugLifeRuleSetList labEditions = [] {
        HugLifeRuleSetList ruleSets;
        for (const Edition &edition : getAllEditions()) {
            if (edition.lab.matchesMarkers)
                ruleSets.push_back(
                    requireRuleSet<HugLifeRuleSet>(builtin::findRuleSet(edition.name)));
        }
        return ruleSets;
    }();
    return labEditions;
}

QString describeEdition(const RuleSet &edition)
{
    return QCoreApplication::translate("meadow::HugLifeEdition",
                                       getEdition(edition).lab.distinction);
}

std::shared_ptr<const HugLifeRuleSet> recognizeEdition(const LabMarkers &markers)
{
    const auto it = std::ranges::find_if(getEditions(), [&](const auto &rules) {
        return getEdition(*rules).lab.matchesMarkers(markers);
    });
    return it == getEditions().end() ? nullptr : *it;
}

bool mayReplicateAtEnergyOne(const RuleSet &rules, int typeIndex)
{
    return hasLeniency(rules, typeIndex, &Edition::speciesLenientAtEnergyOne);
}

QString formatReplicationAtEnergyOneWarning()
{
    return QCoreApplication::translate(
        "meadow::HugLifeEdition",
        "Your Plips replicate at exactly 1. The handout's prose says \"greater than 1\" and its skeleton \"1 or more\", so both are accepted.");
}

bool allowsFixedDirection(const RuleSet &rules, int typeIndex, ActionType action)
{
    return action == ActionType::Replicate
           && hasLeniency(rules, typeIndex, &Edition::anyChildDirectionSpecies);
}

bool isDefaultConstructed(const RuleSet &rules, int typeIndex)
{
    return rules.getCellTypes().at(typeIndex).name == defaultConstructedSpecies;
}

bool isStudentCreature(const HugLifeRuleSet &rules, int typeIndex)
{
    return rules.isCreature(typeIndex) && rules.getSpecies(typeIndex)
           && rules.getCellTypes().at(typeIndex).name != ungradedSpecies;
}

bool isRuleChecked(const HugLifeRuleSet &rules, int ruleId)
{
    const int typeIndex = rules.listRules().at(ruleId).typeIndex;
    const bool cannotStarve =
        ruleId == rules.getRuleId(typeIndex, HugLifeRuleSet::starvationRuleIndex)
        && rules.getSpecies(typeIndex)
        && rules.getSpecies(typeIndex)->energyParameters.minEnergy >= 0;
    return !cannotStarve && isStudentCreature(rules, typeIndex);
}

} // namespace meadow
