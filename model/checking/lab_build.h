#pragma once

#include "model/checking/creature_sources.h"
#include "model/checking/student_program.h"

namespace meadow {

/// The harness, compiled with a simulator and a student's creatures.
struct LabBuild
{
    /// The command that runs the harness when the plan's path is appended. Empty if the harness
    /// could not be built.
    QStringList command;
    /// The qualified class name by type index. A creature that was not built is replaced by a
    /// passive stub.
    QMap<int, QString> classNames;
    QList<int> builtTypeIndices;
    QList<Finding> findings;
    QStringList warnings;
};

/// Compiles the harness in `workspace.directory`. A creature that does not compile is reported and
/// replaced by a stub, so that the remaining creatures can be checked. Of `studentSources`, only
/// the creatures' dependencies are compiled. Throws UserError if there is no JDK.
LabBuild buildLab(const StudentProgram &workspace, const QList<JavaSource> &simulatorSources,
                  const QList<JavaSource> &studentSources, const QList<CreatureSource> &creatures,
                  const HugLifeRuleSet &rules, const ProgressReporter &progress);

} // namespace meadow
