#pragma once

#include "model/simulation/rule_set.h"
#include "model/simulation/run_parameters.h"

namespace meadow {

/// Features that distinguish the editions' lab files. Students edit these files, so any marker may
/// be missing.
struct LabMarkers
{
    bool randomEntryTakesList = false;
    bool randomEntryTakesDeque = false;
    bool readsWorldsFromPackage =
        false; ///< True if the lab's readWorld opens "huglife/" + name + ".world".
    bool mainNamesWorldFile = false;
    bool isNetBeansProject = false;
};

/// A bundled rule set and the additional requirements of its course's handout.
struct Edition
{
    /// The properties that identify one edition of the HugLife lab.
    struct Lab
    {
        /// The rule that distinguishes this edition. Untranslated, in the context
        /// meadow::HugLifeEdition.
        const char *distinction = nullptr;
        bool (*matchesMarkers)(const LabMarkers &) = nullptr;
    };

    QString name;
    /// Null for a rule set that is compiled from resources/rules/`name`.toml.
    std::shared_ptr<const RuleSet> (*makeRules)() = nullptr;

    /// The command template for a student's program: %1 is the size, %2 the cycle count and %3 the
    /// seed.
    QString commandPattern;
    QList<RunParameters> exampleRuns; ///< The runs that the handout prints.
    bool suppliesLivingClass = false; ///< If true, the grader replaces the student's Living.java.
    bool usesSpacedLayout =
        false; ///< If true, grids are printed as with `--ages`, under arbitrary titles.

    /// The name of the species for which replication is optional at an energy of exactly 1.
    QString speciesLenientAtEnergyOne;
    /// The name of the species whose child may be placed in any legal cell, randomly or
    /// deterministically.
    QString anyChildDirectionSpecies;
    Lab lab; ///< Empty unless this edition can be the reference for a HugLife lab.
};

/// Returns all editions. The default rule sets come first.
const std::vector<Edition> &getAllEditions();

/// Returns the edition that has the name of `rules`, modified or not. If there is none, returns an
/// edition with no name and no properties.
const Edition &getEdition(const RuleSet &rules);

/// The names of the default rule set of each engine, and of the rule set for Life patterns.
inline constexpr QLatin1String defaultAutomatonName("foxes");
inline constexpr QLatin1String defaultHugLifeName("huglife");
inline constexpr QLatin1String patternRulesName("life");

} // namespace meadow
