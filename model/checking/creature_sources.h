#pragma once

#include "model/analysis/analysis_report.h"
#include "model/checking/java_source.h"
#include "model/huglife/huglife_rule_set.h"

namespace meadow {

/// The class that a student wrote for one creature type.
struct CreatureSource
{
    int typeIndex = 0;
    std::optional<JavaSource> source; ///< nullopt if the class is missing.
    QString typeName;
};

/// Returns one entry per creature that the student must implement. A class is matched by its
/// case-insensitive name, or else by the name that it passes to Creature's constructor, in any file
/// and package. Throws UserError if two different files match equally well.
QList<CreatureSource> findCreatureSources(const QList<JavaSource> &sources,
                                          const HugLifeRuleSet &rules);

/// Returns the findings for creatures that are missing, or whose class, file or package is
/// misnamed.
QList<Finding> checkCreatureLayout(const QList<CreatureSource> &creatures,
                                   const HugLifeRuleSet &rules);

} // namespace meadow
