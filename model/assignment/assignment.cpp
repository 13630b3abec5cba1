#include "model/assignment/assignment.h"

#include "model/analysis/criteria.h"
#include "model/analysis/trace/trace_analyzer.h"
#include "model/analysis/transcript/transcript_analyzer.h"
#include "model/builtin/builtin_registry.h"

namespace meadow {

namespace {

class AnalyzerFactory final : public RuleSet::Visitor
{
public:
    void visitRuleSet(const AutomatonRuleSet &rules) override
    {
        analyzer = std::make_unique<TranscriptAnalyzer>(
            std::shared_ptr<const AutomatonRuleSet>(rules.shared_from_this(), &rules));
    }

    void visitRuleSet(const HugLifeRuleSet &rules) override
    {
        analyzer = std::make_unique<TraceAnalyzer>(
            std::shared_ptr<const HugLifeRuleSet>(rules.shared_from_this(), &rules));
    }

    std::unique_ptr<Analyzer> analyzer = std::make_unique<TraceAnalyzer>(nullptr);
};

/// Returns the engine of the outputs in `readers`. A file that is neither a trace nor a transcript,
/// such as an empty file, is assigned the engine of the remaining files.
Engine detectEngine(std::span<const OutputReader> readers, const Assignment &assignment)
{
    const bool isRequired =
        std::ranges::any_of(readers, &ProgramOutput::isRequiredRun, &OutputReader::getOutput);
    if (assignment.rules && isRequired)
        return assignment.rules->getEngine();
    if (std::ranges::any_of(readers, &OutputReader::isTrace)
        || (!readers.empty() && readers.front().getOutput().name.endsWith(u".trace")))
        return Engine::HugLife;
    return assignment.rules && !assignment.areRulesTentative ? assignment.rules->getEngine()
                                                             : Engine::Automaton;
}

/// Adds the build and run results stored in `outputs` to `report`.
void addRunResults(AnalysisReport &report, const QList<ProgramOutput> &outputs)
{
    for (const ProgramOutput &output : outputs) {
        for (const Finding &finding : output.findings)
            report.addFinding(finding);
        report.warnings += output.warnings;
    }
    report.warnings.removeDuplicates();
    if (!report.isProbe())
        return;
    if (report.ticCountsByType.isEmpty() && report.verdict != AnalysisReport::Verdict::Failed)
        report.addFinding({.id = FindingId::NoCheckableCreature,
                           .type = Finding::Type::Failure,
                           .criterion = criteria::completion,
                           .isInconclusive = true});
    report.isExplained = report.verdict <= AnalysisReport::Verdict::Format;
}

} // namespace

Assignment Assignment::adaptToEngine(Engine workEngine) const
{
    if (rules && rules->getEngine() == workEngine)
        return withRules(rules);
    const std::shared_ptr<const RuleSet> defaultRules = builtin::getDefaultRules(workEngine);
    // A lab has several editions, so null rules are used to select the edition closest to the
    // students' work.
    return withRules(getEdition(*defaultRules).lab.matchesMarkers ? nullptr : defaultRules);
}

Assignment Assignment::withRules(std::shared_ptr<const RuleSet> newRules) const
{
    Assignment copy = *this;
    copy.rules = std::move(newRules);
    copy.areRulesTentative = false;
    return copy;
}

std::unique_ptr<Analyzer> Assignment::createAnalyzer() const
{
    AnalyzerFactory factory;
    if (rules)
        rules->acceptVisitor(factory);
    return std::move(factory.analyzer);
}

QList<RunParameters> Assignment::selectRuns(const ProgressReporter &progress) const
{
    return runs.isEmpty() ? createAnalyzer()->generateSuite(suiteKey, progress) : runs;
}

QList<RunParameters> Assignment::selectPublicRuns(const ProgressReporter &progress) const
{
    return runs.isEmpty() && !suiteKey.isEmpty() ? createAnalyzer()->generateSuite({}, progress)
                                                 : QList<RunParameters>();
}

AnalysisReport analyzeOutputs(const QList<ProgramOutput> &outputs, const Assignment &assignment,
                              const ProgressReporter &progress)
{
    std::vector<OutputReader> readers;
    for (const ProgramOutput &output : outputs)
        readers.emplace_back(output, progress);
    const Assignment adaptedAssignment =
        assignment.adaptToEngine(detectEngine(readers, assignment));
    if (assignment.rules && adaptedAssignment.rules != assignment.rules
        && !assignment.areRulesTentative)
        throw UserError(
            Assignment::tr("This is a HugLife trace, but \"%1\" has the rules of an automaton.")
                .arg(assignment.rules->getMetadata().name));
    AnalysisReport report = adaptedAssignment.createAnalyzer()->analyzeOutputs(readers, progress);
    addRunResults(report, outputs);
    return report;
}

} // namespace meadow
