#include "model/analysis/transcript/transcript_diagnosis.h"

#include "model/analysis/criteria.h"
#include "model/analysis/inference/diagnosis.h"
#include "model/analysis/inference/rule_diff.h"
#include "model/analysis/transcript/alternative_diagnoses.h"
#include "model/analysis/transcript/counterexample_selection.h"
#include "model/analysis/transcript/diagnosis_verification.h"
#include "model/analysis/transcript/difference_evidence.h"
#include "model/analysis/transcript/error_heuristics.h"
#include "model/analysis/transcript/printed_ages.h"
#include "model/analysis/transcript/text_findings.h"
#include "model/analysis/transcript/unexplained_mismatches.h"
#include "model/builtin/builtin_registry.h"
#include "model/core/string_utils.h"
#include "model/rule_file/rule_file.h"
#include "model/simulation/transition.h"

namespace meadow {

namespace {

constexpr qsizetype maxListedRootErrorCount = 8;
constexpr int searchedCellCount = 4'000'000;
/// The minimum number of grids to search, so that the initial animals reach their age limit.
constexpr int minSearchedGridCount = 12;

constexpr int maxUnverifiedFindings = 4;

class TranscriptDiagnosis
{
    Q_DECLARE_TR_FUNCTIONS(meadow::TranscriptDiagnosis)

public:
    TranscriptDiagnosis(std::vector<std::shared_ptr<const AlignedTranscript>> runs,
                        const std::shared_ptr<const AutomatonRuleSet> &reference,
                        const ProgressReporter &progress)
        : m_reference(reference)
        , m_progress(progress)
        , m_report{.reference = reference, .studentRules = reference, .runs = std::move(runs)}
        , m_runs(m_report.runs)
    {
    }

    AnalysisReport analyzeRuns()
    {
        for (const auto &run : m_runs) {
            m_report.transcriptNames += run->getTranscript().name;
            m_report.isStartKnown = m_report.isStartKnown && run->isStartKnown();
        }
        findRootErrors();
        const bool isReproduced = m_report.rootErrorCount == 0 || explainErrors();
        for (const auto &run : m_runs)
            reportTextFindings(*run, m_report);

        const std::optional<Finding> ageFinding = checkPrintedAges(m_runs, m_reference, m_progress);
        if (ageFinding)
            m_report.addFinding(*ageFinding);

        // If there is no root error, a `criteria::loop` finding concerns the ages at the end of a
        // run.
        const auto isUnexplained = [this](const Finding &finding) {
            return finding.type == Finding::Type::Unexplained
                   || (finding.criterion == criteria::loop && m_report.rootErrorCount == 0);
        };
        const bool hasGrids = std::ranges::any_of(m_runs, &AlignedTranscript::hasCheckedCells);
        m_report.isExplained = isReproduced && hasGrids && !ageFinding
                               && std::ranges::none_of(m_report.findings, isUnexplained);
        if (m_report.isExplained && m_report.rootErrorCount > 0) {
            const bool ignoresSeed =
                std::ranges::count(m_report.findings, FindingId::SeedIgnored, &Finding::id) > 0;
            m_report.summary =
                m_differenceCount + (ignoresSeed ? 1 : 0) == 1
                    ? tr("With that one change, the reference reproduces your whole output.")
                    : tr("With these changes, the reference reproduces your whole output.");
        } else if (m_report.isExplained && m_report.verdict >= AnalysisReport::Verdict::Different) {
            m_report.summary = tr("Every cell that could be checked is right.");
        } else if (m_report.verdict == AnalysisReport::Verdict::Match && hasGrids) {
            m_report.summary = describeCoverage();
        }
        if (hasGrids && std::ranges::none_of(m_runs, &AlignedTranscript::hasLastGridMismatch))
            m_report.untestedRules = listUnexercisedRules(m_runs, *m_reference, m_progress);
        return m_report;
    }

private:
    DiagnosisInput getInput() const { return {m_runs, m_reference, m_initialErrors, m_progress}; }

    void findCounterexample(const std::shared_ptr<const AutomatonRuleSet> &verifiedRules)
    {
        m_report.counterexample =
            selectCounterexample(getInput(), m_report.findings, verifiedRules);
    }

    QString describeCoverage() const
    {
        const auto [smallestRun, largestRun] =
            std::ranges::minmax(m_runs, {}, &AlignedTranscript::getSize);
        qint64 stepCount = 0;
        for (const auto &run : m_runs)
            stepCount += std::ssize(run->getGrids()) - 1;
        if (m_runs.size() == 1)
            return tr("Meadow checked %Ln step(s) of a world of size %1.", nullptr,
                      static_cast<int>(stepCount))
                .arg(largestRun->getSize());
        return tr("Meadow checked %Ln run(s), of sizes %1 to %2, with %L3 steps in all.", nullptr,
                  static_cast<int>(m_runs.size()))
            .arg(smallestRun->getSize())
            .arg(largestRun->getSize())
            .arg(stepCount);
    }

    void findRootErrors()
    {
        for (int fileIndex = 0; fileIndex < std::ssize(m_runs); ++fileIndex) {
            const AlignedTranscript &run = *m_runs[fileIndex];
            OccurrenceCounter &initialErrors = m_initialErrors.emplace_back();
            const qsizetype listLimit = m_report.firstRootErrors.size() + maxListedRootErrorCount;
            run.forEachRootError(
                [&](int cycle, Position position, char expected,
                    const SimulationState *previousState) {
                    ++m_report.rootErrorCount;
                    if (!previousState)
                        initialErrors.addOccurrences({fileIndex, cycle, position}, 1);
                    if (m_report.firstRootErrors.size() == listLimit
                        || (!previousState && initialErrors.count > 1))
                        return;
                    const char actual = run.getGrids()[cycle - run.getFirstCycle()].symbols.at(
                        position.toIndex(run.getSize()));
                    m_report.firstRootErrors += {{fileIndex, cycle, position},
                                                 expected,
                                                 actual,
                                                 explainExpectedCell(position, previousState)};
                },
                m_progress);
        }
        std::ranges::sort(m_report.firstRootErrors, std::less(), &RootError::location);
        m_report.firstRootErrors = m_report.firstRootErrors.mid(0, maxListedRootErrorCount);
    }

    QString explainExpectedCell(Position position, const SimulationState *previousState) const
    {
        if (m_reference->isEdge(position, m_runs[m_initialErrors.size() - 1]->getSize()))
            return tr("the edges stay empty");
        if (!previousState)
            return tr("the seed decides the start");
        return previousState->computeNextTransition(SimulationTime::completeCycle)
            ->describeChange(position.toIndex(previousState->getSize()))
            .annotation;
    }

    /// Returns the prefix of each run that the search uses. The result is then verified against the
    /// complete runs.
    std::vector<std::shared_ptr<const AlignedTranscript>> makeTruncatedRuns() const
    {
        std::vector<std::shared_ptr<const AlignedTranscript>> truncatedRuns;
        for (const auto &run : m_runs) {
            const int firstErrorGridIndex =
                std::max(0, m_report.firstRootErrors.first().location.cycle - run->getFirstCycle());
            const size_t gridCount =
                firstErrorGridIndex
                + std::max(minSearchedGridCount,
                           searchedCellCount / std::max(1, run->getSize() * run->getSize()));
            truncatedRuns.push_back(
                gridCount < run->getGrids().size()
                    ? std::make_shared<AlignedTranscript>(run->copyFirstGrids(gridCount))
                    : run);
        }
        return truncatedRuns;
    }

    /// Returns whether the replay verified the diagnosis.
    bool explainErrors()
    {
        if (const auto emptyGridFinding =
                detectEmptyGrid(m_runs, *m_reference, m_report.firstRootErrors.first().location)) {
            m_report.addFinding(*emptyGridFinding);
            findCounterexample(nullptr);
            return false;
        }
        Diagnosis diagnosis = diagnoseTranscripts(makeTruncatedRuns(), *m_reference, m_progress);
        std::shared_ptr<const AutomatonRuleSet> rules;
        try {
            // Round-trip through the rule file format, so that the replay uses the rules that a
            // user can export.
            rules = requireRuleSet<AutomatonRuleSet>(
                RuleFile({}, formatRuleFile(*diagnosis.best.toRules(*m_reference)))
                    .buildRuleSet(builtin::findRuleSet));
        } catch (const UserError &) {
            diagnosis = {ProgramHypothesis::fromReference(*m_reference)};
            rules = m_reference;
        }
        m_report.studentRules = rules;
        const auto [isVerified, initialGridFindings] =
            verifyByReplay(getInput(), rules, diagnosis.best.loop.isTransposed);
        for (const Finding &finding : initialGridFindings)
            m_report.addFinding(finding);
        if (const auto staleCellFinding =
                isVerified ? std::nullopt : detectStaleCells(m_runs, m_progress)) {
            m_report.studentRules = m_reference;
            Finding finding = *staleCellFinding;
            finding.criterion = criteria::loop;
            m_report.addFinding(finding);
            findCounterexample(nullptr);
            return false;
        }
        m_report.isTransposed = diagnosis.best.loop.isTransposed;
        const ObservationTable observations(m_runs, *m_reference, diagnosis.best.loop, m_progress);
        std::vector<ProgramHypothesis> alternatives =
            isVerified ? listDistinctAlternatives(diagnosis, rules, *m_reference)
                       : std::vector<ProgramHypothesis>();
        QList<RuleDifference> differences =
            listRuleDifferences(diagnosis.best, *m_reference, alternatives);
        if (!isVerified)
            filterUnverifiedFindings(differences, observations);
        for (const RuleDifference &difference : differences) {
            if (const auto finding = makeDifferenceFinding(getInput(), difference, *rules,
                                                           observations, isVerified)) {
                ++m_differenceCount;
                m_report.addFinding(*finding);
            }
        }
        m_report.alternatives =
            describeAlternatives(diagnosis.best, rules, alternatives, *m_reference, m_progress);
        if (std::ranges::none_of(m_runs, &AlignedTranscript::isStartKnown)
            && diagnosis.best.loop == LoopHypothesis{m_reference->getOptions()}
            && isExplainedByLateStart(observations, *m_reference))
            m_report.alternatives += {.differences = {Finding{FindingId::StepBeforeFirstGrid}}};
        if (!isVerified)
            reportUnexplainedMismatches(*rules, observations, !differences.isEmpty());
        findCounterexample(isVerified && !differences.isEmpty() && !diagnosis.best.loop.isTransposed
                               ? rules
                               : nullptr);
        return isVerified;
    }

    /// Removes unreliable `differences`, which could report correct code as defective.
    void filterUnverifiedFindings(QList<RuleDifference> &differences,
                                  const ObservationTable &observations)
    {
        for (const int typeIndex : m_reference->getLivingTypeIndices()) {
            std::optional<Finding> massDeathFinding =
                detectMassDeath(typeIndex, observations, *m_reference);
            if (!massDeathFinding)
                continue;
            massDeathFinding->fileName =
                m_runs[massDeathFinding->location.value_or(CellLocation()).fileIndex]
                    ->getTranscript()
                    .name;
            m_report.addFinding(*massDeathFinding);
            differences.removeIf([typeIndex](const RuleDifference &difference) {
                return difference.typeIndex == typeIndex;
            });
        }
        const auto isSpeciesDifference = [](const RuleDifference &difference) {
            return difference.typeIndex >= 0;
        };
        if (std::ranges::count_if(differences, isSpeciesDifference) > maxUnverifiedFindings)
            differences.removeIf(isSpeciesDifference);
    }

    void reportUnexplainedMismatches(const AutomatonRuleSet &rules,
                                     const ObservationTable &observations, bool hasDifferences)
    {
        qint64 unexplainedCount = 0;
        observations.forEachMismatch(rules, [&](int, const Observation &observation) {
            unexplainedCount += observation.occurrenceCount;
        });
        for (Finding finding : findUnexplainedMismatches(observations, rules, *m_reference)) {
            finding.fileName =
                m_runs[finding.location.value_or(CellLocation()).fileIndex]->getTranscript().name;
            m_report.addFinding(finding);
        }
        if (m_report.findings.isEmpty()) {
            const CellLocation firstLocation = m_report.firstRootErrors.first().location;
            m_report.addFinding(
                {.id = FindingId::CellsUnexplained,
                 .type = Finding::Type::Unexplained,
                 .location = firstLocation,
                 .fileName = m_runs[firstLocation.fileIndex]->getTranscript().name});
        }
        m_report.summary =
            hasDifferences
                ? tr("This diagnosis is not proven. Your output has %L1 root errors; with these changes, %L2 of its %L3 steps are still unexplained.")
                      .arg(m_report.rootErrorCount)
                      .arg(unexplainedCount)
                      .arg(observations.getTransitionCount())
                : tr("No simple change to the rules accounts for this output. It has %Ln root error(s).",
                     nullptr, static_cast<int>(std::min<qint64>(m_report.rootErrorCount, INT_MAX)));
    }

    std::shared_ptr<const AutomatonRuleSet> m_reference;
    const ProgressReporter &m_progress;
    AnalysisReport m_report;
    AlignedTranscripts m_runs;
    std::vector<OccurrenceCounter>
        m_initialErrors; ///< The root errors of each run's first grid, indexed by file index.
    int m_differenceCount = 0;
};

} // namespace

AnalysisReport analyzeTranscripts(std::vector<std::shared_ptr<const AlignedTranscript>> runs,
                                  const std::shared_ptr<const AutomatonRuleSet> &reference,
                                  const ProgressReporter &progress)
{
    return TranscriptDiagnosis(std::move(runs), reference, progress).analyzeRuns();
}

} // namespace meadow
