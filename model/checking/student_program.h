#pragma once

#include "model/assignment/assignment.h"
#include "model/process/process_runner.h"

namespace meadow {

class BubblewrapSandbox;

/// Thrown instead of returning a timeout result if StudentProgram::defersTimeouts is set.
class DeferredTimeout : public std::exception
{
};

/// The parameters of one invocation of a student's automaton.
struct RunRequest
{
    RunParameters run;
    bool omitsSeed = false;
    /// For a program that reads a world file: the cycle of the seeded run that is used as its
    /// initial state.
    int startCycle = 0;
};

/// A student's program, with its build and run commands.
struct StudentProgram
{
    Q_DECLARE_TR_FUNCTIONS(meadow::StudentProgram)

public:
    static constexpr double minBuildTimeoutSeconds = 60;

    /// Splits `commandLine` into arguments, and expands globs such as `*.java` relative to
    /// `directory`.
    static QStringList parseCommandLine(const QString &commandLine, const QString &directory);
    static bool hasRunPlaceholder(const QString &command);
    /// Returns the entries of a Java class path as absolute paths. Throws UserError if one does not
    /// exist.
    static QStringList parseClassPath(const QString &text);

    /// Returns whether the program takes a world file through `{world}` instead of a seed.
    bool readsWorld() const;

    /// Returns nullopt if the build succeeds or there is no build command; otherwise an output that
    /// describes the failure.
    std::optional<ProgramOutput> buildProgram(const ProgressReporter &progress) const;

    struct RunResult
    {
        ProgramOutput output;
        bool wasStopped = false;
    };
    RunResult captureTranscript(const RunRequest &request,
                                const std::shared_ptr<const RuleSet> &rules,
                                const ProgressReporter &progress) const;
    RunResult captureTrace(const ProgressReporter &progress) const;

    /// Runs `request` in `directory` under `processLimits`. Like the other methods that build or
    /// run the program, throws UserError on a system or sandbox failure.
    ProcessResult executeCommand(ProcessRequest request, const ResourceLimits &processLimits,
                                 const ProgressReporter &progress) const;
    ResourceLimits getBuildLimits() const;

    QString directory;
    QStringList buildCommand;
    /// The run command. Receives the run parameters through `{size}`, `{cycles}`, `{seed}` and
    /// `{world}`, or else as three appended arguments.
    QStringList command;
    ResourceLimits resourceLimits;
    std::shared_ptr<const BubblewrapSandbox> sandbox;
    /// The standard input, with the same placeholders as `command`.
    std::optional<QString> input;
    QStringList classPath;
    bool defersTimeouts = false;
    /// The student's original text of each replaced Living.java, keyed by path.
    QMap<QString, QString> replacedSources;

private:
    bool canBuildWithStudentSources(const ProgressReporter &progress) const;
};

} // namespace meadow
