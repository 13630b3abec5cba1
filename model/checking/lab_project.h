#pragma once

#include "model/checking/java_source.h"
#include "model/huglife/huglife_rule_set.h"

namespace meadow {

/// A HugLife project: the simulator's sources and all other sources under its source root.
struct Lab
{
    QString sourceRoot; ///< The directory that contains the `huglife` package.
    QList<JavaSource> simulatorSources;
    QList<JavaSource> otherSources;
    QStringList libraryPaths; ///< The jar files in the project.
    /// Null if the simulator's markers do not identify an edition.
    std::shared_ptr<const HugLifeRuleSet> edition;
};

/// Returns the parent of `directory` if `directory` is a lab's `huglife` or `creatures` package;
/// otherwise `directory`.
QString findLabSearchRoot(const QString &directory);

/// Returns the relative directories in `files` that contain a simulator, sorted by depth.
QStringList findSimulatorDirectories(const FilePaths &files);

/// Returns whether readLab() would find a lab in `directory`, and the directory does not hold a
/// different program.
bool isLabDirectory(const QString &directory);

/// Reads the lab in or below `directory`, which may also be the lab's `huglife` or `creatures`
/// package. Throws UserError if there is no lab or more than one.
Lab readLab(const QString &directory);

} // namespace meadow
