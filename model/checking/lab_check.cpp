#include "model/checking/lab_check.h"

#include "model/checking/lab_build.h"
#include "model/checking/probe_plan.h"
#include "model/checking/tracer_export.h"
#include "model/core/string_utils.h"
#include "model/core/temporary_directory.h"
#include "model/formats/probe_reader.h"
#include "model/io/file_utils.h"

#include <QDir>

namespace meadow {

namespace {

/// The fraction of the timeout available for sampling chooseAction, over all creatures.
constexpr double samplingTimeFraction = 0.5;
constexpr qint64 maxReportBytes = qint64{128} << 20;

class CreatureProbe
{
    Q_DECLARE_TR_FUNCTIONS(meadow::CreatureProbe)

public:
    CreatureProbe(const StudentProgram &workspace, const LabBuild &build,
                  const HugLifeRuleSetList &editions)
        : m_workspace(workspace)
        , m_build(build)
        , m_rules(*editions.front())
    {
        const double timeoutMs = 1000 * samplingTimeFraction
                                 * workspace.resourceLimits.timeoutSeconds
                                 / static_cast<double>(build.builtTypeIndices.size());
        for (const int typeIndex : build.builtTypeIndices)
            m_creatureCommands +=
                planCreatureProbe(editions, typeIndex, static_cast<int>(timeoutMs));
    }

    /// Neighbors whose type is in `stubTypeIndices` are stubs; all other neighbors are instances of
    /// the student's classes.
    ProgramOutput runHarness(const QSet<int> &stubTypeIndices, const ProgressReporter &progress)
    {
        ProgramOutput output{.pastedText = u""_s, .isRequiredRun = true, .isProbe = true};
        ResourceLimits resourceLimits = m_workspace.resourceLimits;
        resourceLimits.maxOutputBytes = maxReportBytes;
        // A call that hangs or exits aborts the harness, which is then rerun without that method.
        while (true) {
            writeTemporaryFile(QDir(m_workspace.directory).filePath(u"plan.txt"_s),
                               makeSetupCommands(stubTypeIndices) + m_creatureCommands);
            const ProcessResult processResult = m_workspace.executeCommand(
                {m_build.command + QStringList{u"plan.txt"_s}}, resourceLimits, progress);
            LineReader reader({}, processResult.standardOutput);
            const Trace trace = readProbeReport(reader);
            const ProbeDetails details = trace.probe.value_or(ProbeDetails());
            if (processResult.isSuccessful() && details.isComplete) {
                output.pastedText += m_abortRecords + processResult.standardOutput;
                collectFaultyTypes(trace, details);
                return output;
            }
            const QString skipCommand =
                details.failures.empty()
                    ? QString()
                    : u"skip\t%1\t%2\n"_s.arg(
                          trace.stringTable.at(details.failures.back().inputs.classNameIndex),
                          details.failures.back().method);
            if (!processResult.isSuccessful() || skipCommand.isEmpty()
                || m_skipCommands.contains(skipCommand)) {
                output.pastedText += m_abortRecords;
                output.failure = describeAbort(processResult);
                return output;
            }
            m_skipCommands += skipCommand;
            m_abortRecords += processResult.standardOutput;
        }
    }

    /// Returns the types whose incorrect name or energy() would affect the decisions of adjacent
    /// creatures.
    const QSet<int> &getFaultyTypeIndices() const { return m_faultyTypeIndices; }

private:
    QByteArray makeSetupCommands(const QSet<int> &stubTypeIndices) const
    {
        QString commands = m_skipCommands;
        for (const auto &[typeIndex, className] : m_build.classNames.asKeyValueRange())
            commands +=
                u"class\t%1\t%2\t%3\n"_s.arg(m_rules.getClassName(typeIndex),
                                             m_rules.getCellTypes().at(typeIndex).name, className);
        for (int typeIndex = 0; typeIndex < m_rules.getCellTypes().size(); ++typeIndex) {
            const bool hasClass =
                m_build.classNames.contains(typeIndex) && !stubTypeIndices.contains(typeIndex);
            commands +=
                u"neighbor\t%1\t%2\n"_s.arg(m_rules.getCellTypes().at(typeIndex).name,
                                            hasClass ? m_rules.getClassName(typeIndex) : u"-"_s);
        }
        return commands.toUtf8();
    }

    void collectFaultyTypes(const Trace &trace, const ProbeDetails &details)
    {
        for (const int typeIndex : m_build.builtTypeIndices) {
            const qsizetype classNameIndex =
                trace.stringTable.indexOf(m_rules.getClassName(typeIndex));
            const auto isMisnamed = [&](const TraceRecord &record) {
                return record.scope == TraceRecord::Scope::Construction
                       && record.classNameIndex == classNameIndex
                       && trace.stringTable.at(record.nameIndex)
                              != m_rules.getCellTypes().at(typeIndex).name;
            };
            const auto affectsNeighbors = [&](const ProbeDetails::Failure &failure) {
                return failure.inputs.classNameIndex == classNameIndex
                       && (failure.method == u"name" || failure.method == u"energy");
            };
            if (std::ranges::any_of(trace.records, isMisnamed)
                || std::ranges::any_of(details.failures, affectsNeighbors)
                || std::ranges::count(details.mismatches, classNameIndex,
                                      &ProbeDetails::EnergyMismatch::classNameIndex)
                       > 0)
                m_faultyTypeIndices += typeIndex;
        }
    }

    static ProgramFailure describeAbort(const ProcessResult &processResult)
    {
        if (processResult.status == ProcessResult::Status::NotStarted)
            throw UserError(tr("Checking a HugLife lab needs a JDK, and java is not on the PATH."));
        // The harness detects infinite loops itself, so a timeout indicates only slow calls.
        if (processResult.status == ProcessResult::Status::TimedOut)
            return {.id = FindingId::HarnessTimeout, .isInconclusive = true};
        if (processResult.wasStopped())
            return {processResult.failureId, processResult.getFailureArguments()};
        return {FindingId::HarnessAborted, {}, truncateMiddle(processResult.standardError), true};
    }

    const StudentProgram &m_workspace;
    const LabBuild &m_build;
    const HugLifeRuleSet &m_rules;
    QByteArray m_creatureCommands;
    QString m_skipCommands;
    QString m_abortRecords;
    QSet<int> m_faultyTypeIndices;
};

StudentProgram addUserLibraries(StudentProgram program, const Lab &lab)
{
    program.classPath +=
        lab.libraryPaths
        + qEnvironmentVariable("CLASSPATH").split(QDir::listSeparator(), Qt::SkipEmptyParts);
    return program;
}

} // namespace

CheckResult checkCreatures(const StudentProgram &baseProgram, const Lab &lab,
                           const QList<JavaSource> &studentSources, const Assignment &assignment,
                           const ProgressReporter &progress)
{
    const std::shared_ptr<const RuleSet> &rules = assignment.rules;
    const auto reference =
        rules ? std::dynamic_pointer_cast<const HugLifeRuleSet>(rules) : lab.edition;
    if (rules && !reference)
        throw UserError(CreatureProbe::tr("A lab goes only with HugLife's rules."));
    const HugLifeRuleSetList editions = reference ? HugLifeRuleSetList{reference} : getEditions();
    const TemporaryDirectory directory;
    StudentProgram workspace = baseProgram;
    workspace.directory = directory.path();

    const QList<CreatureSource> creatures = findCreatureSources(studentSources, *editions.front());
    const LabBuild build = buildLab(workspace, lab.simulatorSources, studentSources, creatures,
                                    *editions.front(), progress.makeSubReporter(0, 2));
    const ProgressReporter probeProgress = progress.makeSubReporter(1, 2);
    const auto analyzeOutput = [&](ProgramOutput output) {
        output.findings = checkCreatureLayout(creatures, *editions.front()) + build.findings;
        output.warnings = build.warnings;
        if (!rules && reference) {
            output.labEdition = reference;
            output.warnings +=
                CreatureProbe::tr(
                    "The lab's simulator is that of the edition %1, so those rules were used.")
                    .arg(reference->getMetadata().name);
        }
        return CheckResult{{output}, analyzeOutputs({output}, assignment, probeProgress)};
    };
    if (build.builtTypeIndices.isEmpty())
        return analyzeOutput({.pastedText = u""_s, .isRequiredRun = true, .isProbe = true});

    CreatureProbe probe(workspace, build, editions);
    CheckResult checkResult = analyzeOutput(probe.runHarness({}, probeProgress));
    if (const QSet<int> faultyTypeIndices = probe.getFaultyTypeIndices();
        !faultyTypeIndices.isEmpty()) {
        // A creature may identify a faulty neighbor by the handout's definition or by the student's
        // definition. Both definitions are accepted, so that one defect is not reported twice.
        CheckResult resultWithStubs =
            analyzeOutput(probe.runHarness(faultyTypeIndices, probeProgress));
        if (resultWithStubs.report.findings.size() <= checkResult.report.findings.size())
            return resultWithStubs;
    }
    return checkResult;
}

CheckResult checkUserLab(StudentProgram baseProgram, const Lab &lab, const Assignment &assignment,
                         const ProgressReporter &progress)
{
    return checkCreatures(addUserLibraries(std::move(baseProgram), lab), lab,
                          lab.otherSources + lab.simulatorSources, assignment, progress);
}

QString recordLabTrace(StudentProgram baseProgram, const Lab &lab, const ProgressReporter &progress)
{
    const TemporaryDirectory directory;
    StudentProgram program = addUserLibraries(std::move(baseProgram), lab);
    program.directory = directory.path();
    program.buildCommand =
        u"javac -nowarn -proc:none -encoding UTF-8 -sourcepath . huglife/Tracer.java"_s.split(u' ');
    program.command = u"java -Djava.awt.headless=true huglife.Tracer crowded 40 8 -"_s.split(u' ');
    program.classPath.prepend(u"."_s);
    exportTracerFiles(directory.filePath(u"huglife"_s));
    const QList<JavaSource> sources = lab.otherSources + lab.simulatorSources;
    for (const JavaSource &source : sources) {
        if (source.getFileName() != u"Tracer.java")
            source.removeImports(source.listUnusedImports())
                .saveAs(directory.filePath(source.getCanonicalPath()));
    }
    for (const CreatureSource &creature : findCreatureSources(sources, *getEditions().front())) {
        if (creature.source)
            program.buildCommand += creature.source->getCanonicalPath();
    }
    if (program.buildProgram(progress))
        throw UserError(CreatureProbe::tr(
            "No trace was written, because the tracer does not compile with this lab."));
    return program.captureTrace(progress).output.pastedText;
}

} // namespace meadow
