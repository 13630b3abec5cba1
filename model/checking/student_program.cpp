#include "model/checking/student_program.h"

#include "model/builtin/builtin_registry.h"
#include "model/checking/java_source.h"
#include "model/core/limits.h"
#include "model/core/string_utils.h"
#include "model/core/temporary_directory.h"
#include "model/core/user_error.h"
#include "model/formats/transcript/transcript_reader.h"
#include "model/formats/world_file.h"
#include "model/io/file_utils.h"
#include "model/process/bubblewrap_sandbox.h"

#include <QDateTime>
#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QStorageInfo>

namespace meadow {

namespace {

/// The heap's fraction of the memory limit. The remainder is for the JVM's non-heap memory.
constexpr double javaHeapFraction = 0.6;
constexpr qint64 minFreeDiskBytes = qint64{1} << 20;
constexpr qint64 maxTraceBytes = qint64{64} << 20;

/// Returns the output limit in bytes for `run`, with a margin for spaces between cells and for
/// debug output.
qint64 computeOutputLimit(const RunParameters &run)
{
    const double expectedByteCount = (run.size * (run.size + 1.0) + 16) * (run.cycleCount + 1.0);
    return static_cast<qint64>(
        std::clamp(20 * expectedByteCount, 0x1p20, static_cast<double>(limits::maxInputBytes)));
}

/// Returns the class file that a command such as `java Simulation` would run, if the build uses
/// javac and no source has that name; otherwise an empty string.
QString findSourcelessMainClass(const StudentProgram &program)
{
    static const QRegularExpression mainClassPattern(
        uR"((?:^|\s)java(?:\s+-\S+)*\s+(\w+)(?:\s|$))"_s);
    const QString stem =
        QDir(program.directory)
            .filePath(mainClassPattern.match(program.command.join(u' ')).captured(1));
    return program.buildCommand.join(u' ').contains(u"javac")
                   && !QFileInfo::exists(stem + u".java"_s)
               ? stem + u".class"_s
               : QString();
}

/// Returns the failure of `processResult`, if any, with a more specific id if stderr
/// identifies the cause.
std::optional<ProgramFailure> classifyFailure(const ProcessResult &processResult)
{
    if (processResult.isSuccessful()) {
        if (processResult.standardOutput.trimmed().isEmpty()
            && processResult.standardError.contains(u"Cycle = 0"))
            return ProgramFailure{FindingId::OutputOnStderr};
        return std::nullopt;
    }
    if (processResult.standardError.contains(u"NoClassDefFoundError")
        && processResult.standardError.contains(u"(wrong name: "))
        return ProgramFailure{
            FindingId::PackageMismatch, {}, truncateMiddle(processResult.standardError)};
    return ProgramFailure{processResult.failureId, processResult.getFailureArguments(),
                          truncateMiddle(processResult.standardError)};
}

/// Throws UserError if the process failed because the system lacks disk space, memory or threads.
void throwOnSystemFailure(const ProcessResult &processResult, const QString &directory)
{
    static const QRegularExpression systemErrorPattern(
        u"No space left on device|Disk quota exceeded|Could not reserve enough space"
        "|unable to create (new )?native thread|Cannot allocate memory"
        "|Error occurred during initialization of VM"_s);
    if (processResult.isSuccessful() || processResult.wasStopped())
        return;
    const QRegularExpressionMatch match = systemErrorPattern.match(
        processResult.standardError.left(1 << 16) + processResult.standardOutput.left(1 << 10));
    if (match.hasMatch())
        throw UserError(StudentProgram::tr("The program could not be run on this machine: %1.")
                            .arg(match.captured()));
    if (const QStorageInfo storage(directory); directory.startsWith(QDir::tempPath())
                                               && storage.isValid() && storage.bytesTotal() > 0
                                               && storage.bytesAvailable() < minFreeDiskBytes)
        throw UserError(
            StudentProgram::tr(
                "The program could not be run, because the temporary directory %1 is full.")
                .arg(QDir::toNativeSeparators(QDir::tempPath())));
}

/// Returns the number of grids in `output`, or 0 if that number exceeds the grid count of `run`,
/// since excess output does not indicate progress.
int countPrintedCycles(const QString &output, const RuleSet &rules, const RunParameters &run)
{
    try {
        LineReader text({}, output);
        const auto gridCount = std::ssize(
            readTranscript(text, rules, nullptr, getEdition(rules).usesSpacedLayout).grids);
        return gridCount <= qint64{run.cycleCount} + 1 ? static_cast<int>(gridCount) : 0;
    } catch (const UserError &) {
        return 0;
    }
}

StudentProgram::RunResult makeRunResult(ProgramOutput output, const ProcessResult &processResult)
{
    output.pastedText = u""_s + processResult.standardOutput;
    output.failure = classifyFailure(processResult);
    output.isRequiredRun = true;
    output.caughtException = processResult.caughtException;
    return {output, processResult.wasStopped()};
}

} // namespace

QStringList StudentProgram::parseCommandLine(const QString &commandLine, const QString &directory)
{
    QStringList arguments;
    for (const QString &token : QProcess::splitCommand(commandLine)) {
        const QString directoryPrefix = token.left(token.lastIndexOf(u'/') + 1);
        const QString pattern = token.mid(directoryPrefix.size());
        const QStringList names =
            pattern.startsWith(u"*.")
                ? QDir(QDir(directory).filePath(directoryPrefix)).entryList({pattern}, QDir::Files)
                : QStringList();
        if (names.isEmpty())
            arguments += token;
        for (const QString &name : names)
            arguments +=
                (directoryPrefix.isEmpty() && name.startsWith(u'-') ? u"./"_s : directoryPrefix)
                + name;
    }
    return arguments;
}

bool StudentProgram::hasRunPlaceholder(const QString &command)
{
    return command.contains(u"{size}") || command.contains(u"{cycles}")
           || command.contains(u"{seed}") || command.contains(u"{world}");
}

QStringList StudentProgram::parseClassPath(const QString &text)
{
    QStringList entries;
    for (const QString &entry : text.split(QDir::listSeparator(), Qt::SkipEmptyParts)) {
        entries += QDir::cleanPath(QFileInfo(entry).absoluteFilePath());
        if (!QFileInfo::exists(entries.last().endsWith(u'*') ? entries.last().chopped(1)
                                                             : entries.last()))
            throw UserError(tr("The class path entry \"%1\" does not exist.").arg(entry));
    }
    return entries;
}

bool StudentProgram::readsWorld() const
{
    return (command.join(u' ') + input.value_or(QString())).contains(u"{world}");
}

ResourceLimits StudentProgram::getBuildLimits() const
{
    return {std::max(resourceLimits.timeoutSeconds, minBuildTimeoutSeconds), maxTraceBytes,
            resourceLimits.maxMemoryBytes, resourceLimits.initialDirectoryBytes};
}

ProcessResult StudentProgram::executeCommand(ProcessRequest request,
                                             const ResourceLimits &processLimits,
                                             const ProgressReporter &progress) const
{
    request.workingDirectory = directory;
    // Python buffers output to a pipe, which would prevent detecting that the cycle count
    // increases.
    request.environment.insert(u"PYTHONUNBUFFERED"_s, u"1"_s);
    if (!classPath.isEmpty())
        request.environment.insert(u"CLASSPATH"_s,
                                   (QStringList{u"."_s} + classPath).join(QDir::listSeparator()));
    // By default the JVM sizes its heap from physical memory, and would exceed the limit before
    // collecting garbage.
    const QString javaOptions = u"-Xmx%1m"_s.arg(std::max<qint64>(
        16, qRound64(javaHeapFraction * static_cast<double>(processLimits.maxMemoryBytes >> 20))));
    if (processLimits.maxMemoryBytes > 0)
        request.environment.insert(u"JAVA_TOOL_OPTIONS"_s, javaOptions);

    ProcessResult processResult = ProcessResult::runProcess(
        sandbox ? sandbox->wrapRequest(request) : request, processLimits, progress);
    if (sandbox && !BubblewrapSandbox::consumeStartMarker(processResult.standardError))
        throw UserError(
            tr("The sandbox failed: %1").arg(truncateMiddle(processResult.standardError)));
    processResult.standardError.remove(u"Picked up JAVA_TOOL_OPTIONS: %1\n"_s.arg(javaOptions));
    throwOnSystemFailure(processResult, directory);
    if (defersTimeouts && processResult.status == ProcessResult::Status::TimedOut)
        throw DeferredTimeout();
    return processResult;
}

bool StudentProgram::canBuildWithStudentSources(const ProgressReporter &progress) const
{
    for (const auto &[path, text] : replacedSources.asKeyValueRange())
        writeTemporaryFile(path, text.toUtf8());
    return executeCommand({buildCommand}, getBuildLimits(), progress).isSuccessful();
}

std::optional<ProgramOutput> StudentProgram::buildProgram(const ProgressReporter &progress) const
{
    if (buildCommand.isEmpty())
        return std::nullopt;
    const QString mainClassPath = findSourcelessMainClass(*this);
    const QDateTime previousBuildTime = QFileInfo(mainClassPath).lastModified();
    const ProcessResult processResult = executeCommand({buildCommand}, getBuildLimits(), progress);
    const bool isStale =
        previousBuildTime.isValid() && previousBuildTime == QFileInfo(mainClassPath).lastModified();
    if (processResult.isSuccessful() && !isStale)
        return std::nullopt;

    const QString messages = processResult.standardError.isEmpty() ? processResult.standardOutput
                                                                   : processResult.standardError;
    ProgramFailure failure{FindingId::CompileError, {}, truncateMiddle(messages)};
    if (processResult.isSuccessful())
        failure = {FindingId::StaleClassFile,
                   {{Argument::Files, QStringList{QFileInfo(mainClassPath).fileName()}}}};
    else if (processResult.wasStopped())
        failure = {processResult.failureId, processResult.getFailureArguments(), failure.excerpt};
    else if (const QString package = findMissingLibraryPackage(messages, directory);
             !package.isEmpty())
        failure = {
            FindingId::LibraryMissing, {{Argument::Library, package}}, failure.excerpt, true};
    else if (!replacedSources.isEmpty() && canBuildWithStudentSources(progress))
        failure.id = FindingId::StarterFileChanged;
    return ProgramOutput{.pastedText = u""_s, .failure = failure, .isRequiredRun = true};
}

StudentProgram::RunResult StudentProgram::captureTrace(const ProgressReporter &progress) const
{
    ResourceLimits processLimits = resourceLimits;
    processLimits.maxOutputBytes = maxTraceBytes;
    ProcessRequest request{command};
    if (input)
        request.input = input->toUtf8();
    return makeRunResult({.name = tr("the trace"), .isTransient = true},
                         executeCommand(request, processLimits, progress));
}

StudentProgram::RunResult
StudentProgram::captureTranscript(const RunRequest &request,
                                  const std::shared_ptr<const RuleSet> &rules,
                                  const ProgressReporter &progress) const
{
    const RunParameters &run = request.run;
    ProgramOutput output{.name = formatRunName(run),
                         .runParameters = request.omitsSeed ? std::nullopt : std::optional(run)};
    QMap<QString, QString> values{
        {u"{size}"_s, QString::number(run.size)},
        {u"{cycles}"_s, QString::number(run.cycleCount)},
        {u"{seed}"_s, request.omitsSeed ? QString() : QString::number(run.seed)}};
    std::optional<TemporaryDirectory> worldDirectory;
    if (readsWorld()) {
        const auto state =
            RunConfig{rules, run.size, request.startCycle, run.seed}.makeInitialState();
        state->stepToCycle(request.startCycle);
        const QString path = worldDirectory.emplace().filePath(u"world.txt"_s);
        saveAtomically(path, [&](QIODevice &file) { writeWorld(file, *state); });
        values.insert(u"{world}"_s, QDir::toNativeSeparators(path));
        if (request.startCycle > 0)
            output.name = tr("the step from cycle %1 of size %2 and seed %3")
                              .arg(request.startCycle)
                              .arg(run.size)
                              .arg(run.seed);
        output.runParameters.reset();
        output.initialState = std::make_shared<InitialState>(state->toInitialState());
        output.cycleCount = run.cycleCount;
    }
    const auto substitutePlaceholders = [&](QString text) {
        for (const auto &[placeholder, value] : std::as_const(values).asKeyValueRange())
            text.replace(placeholder, value);
        return text;
    };

    ProcessRequest processRequest{command};
    if (std::ranges::none_of(command, hasRunPlaceholder)
        && !hasRunPlaceholder(input.value_or(QString())))
        processRequest.arguments += {u"{size}"_s, u"{cycles}"_s, u"{seed}"_s};
    if (request.omitsSeed)
        processRequest.arguments.removeIf([](const QString &argument) {
            return argument.contains(u"{seed}") && !argument.contains(u' ');
        });
    std::ranges::transform(processRequest.arguments, processRequest.arguments.begin(),
                           substitutePlaceholders);
    // Closes stdin, so that a program that prompts for the omitted seed reads EOF immediately.
    if (input || request.omitsSeed)
        processRequest.input =
            substitutePlaceholders(input.value_or(QString()).replace(u"\\n"_s, u"\n"_s)).toUtf8();
    processRequest.countCycles = [&](const QString &standardOutput) {
        return countPrintedCycles(standardOutput, *rules, run);
    };
    ResourceLimits processLimits = resourceLimits;
    processLimits.maxOutputBytes = computeOutputLimit(run);
    return makeRunResult(output, executeCommand(processRequest, processLimits, progress));
}

} // namespace meadow
