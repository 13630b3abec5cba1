#include "model/builtin/edition.h"

#include "model/automaton/builtin_species.h"
#include "model/core/string_utils.h"
#include "model/huglife/builtin_creatures.h"

namespace meadow {

namespace {

bool hasHandoutMarker(const LabMarkers &markers)
{
    return markers.mainNamesWorldFile || markers.isNetBeansProject;
}

bool isHandoutLab(const LabMarkers &markers)
{
    return markers.randomEntryTakesList && !markers.randomEntryTakesDeque
           && !markers.readsWorldsFromPackage && markers.mainNamesWorldFile
           && markers.isNetBeansProject;
}

bool isLab6(const LabMarkers &markers)
{
    return markers.randomEntryTakesList && !markers.randomEntryTakesDeque
           && markers.readsWorldsFromPackage && !hasHandoutMarker(markers);
}

bool is2019Lab(const LabMarkers &markers)
{
    return markers.randomEntryTakesDeque && !markers.randomEntryTakesList
           && !hasHandoutMarker(markers);
}

std::vector<Edition> makeEditions()
{
    const QList<RunParameters> foxesExamples{{5, 3, 12349893}, {10, 1, 765}, {7, 4, 397983435}};
    const QString plip = u"plip"_s;
    return {
        {.name = defaultAutomatonName,
         .makeRules = []() -> std::shared_ptr<const RuleSet> { return makeFoxesRules(); },
         .commandPattern = u"java Simulation %1 %2 %3"_s,
         .exampleRuns = foxesExamples,
         .suppliesLivingClass = true},
        {.name = defaultHugLifeName,
         .makeRules = []() -> std::shared_ptr<const RuleSet> { return makeHugLifeRules(); },
         .speciesLenientAtEnergyOne = plip,
         .lab = Edition::Lab{QT_TRANSLATE_NOOP(
                                 "meadow::HugLifeEdition",
                                 "In it, a Clorus replicates only at an energy above 1."),
                             isHandoutLab}},
        {.name = u"foxes-2022"_s,
         .commandPattern = u"java -Dseed=%3 Simulation %1 %2"_s,
         .exampleRuns = foxesExamples,
         .suppliesLivingClass = true},
        {.name = u"wildlife"_s, .usesSpacedLayout = true},
        {.name = u"jungle"_s, .usesSpacedLayout = true},
        {.name = patternRulesName},
        {.name = u"huglife-lab6"_s,
         .speciesLenientAtEnergyOne = plip,
         .anyChildDirectionSpecies = plip,
         .lab =
             Edition::Lab{
                 QT_TRANSLATE_NOOP(
                     "meadow::HugLifeEdition",
                     "In it, a Clorus replicates at an energy of 1 or more, and a Plip's energy can go below 0."),
                 isLab6}},
        {.name = u"huglife-2019"_s,
         .lab =
             Edition::Lab{
                 QT_TRANSLATE_NOOP(
                     "meadow::HugLifeEdition",
                     "In it, both creatures replicate at an energy of 1 or more, and a Plip's energy stops at 0."),
                 is2019Lab}},
        {.name = u"huglife-lurkers"_s, .speciesLenientAtEnergyOne = plip},
    };
}

} // namespace

const std::vector<Edition> &getAllEditions()
{
    static const std::vector<Edition> editions = makeEditions();
    return editions;
}

const Edition &getEdition(const RuleSet &rules)
{
    static const Edition unknownEdition;
    const auto it = std::ranges::find(getAllEditions(), rules.getMetadata().name, &Edition::name);
    return it == getAllEditions().end() ? unknownEdition : *it;
}

} // namespace meadow
