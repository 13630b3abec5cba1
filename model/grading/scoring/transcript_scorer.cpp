#include "model/analysis/criteria.h"
#include "model/analysis/inference/observation_table.h"
#include "model/grading/scoring/scorer.h"

namespace meadow {

namespace {

/// Upper bound on the credit for a rule with at least one mismatch.
constexpr double maxPartialCredit = 0.75;

/// Returns the completeness of the required runs. One missing step, or a grid larger than required,
/// is a separate finding and does not reduce completeness.
OutputCompleteness computeCompleteness(const AnalysisReport &report, qsizetype requiredRunCount)
{
    const char emptySymbol =
        report.reference->getCellTypes().at(report.reference->getEmptyTypeIndex()).symbol;
    const auto isEmptyGrid = [emptySymbol](const ParsedGrid &grid) {
        return grid.symbols.count(emptySymbol) == grid.symbols.size();
    };
    OutputCompleteness total;
    for (const auto &output :
         std::span(report.runs).first(std::min<size_t>(requiredRunCount, report.runs.size()))) {
        const RunParameters run =
            output->getRunParameters().value_or(RunParameters{output->getSize()});
        if (output->getSize() < run.size || std::ranges::all_of(output->getGrids(), isEmptyGrid))
            continue;
        // In a fully diagnosed report, the steps before the first printed grid count as completed.
        const auto stepCount = static_cast<double>(
            output->getGrids().size() - 1
            + (report.isExplained && run.size == output->getSize() ? output->getFirstCycle() : 0));
        total.startedFraction += 1;
        total.stepFraction +=
            run.cycleCount == 0 ? 1 : std::min(1.0, stepCount / std::max(1, run.cycleCount - 1));
    }
    return {total.startedFraction / static_cast<double>(requiredRunCount),
            total.stepFraction / static_cast<double>(requiredRunCount)};
}

/// Returns true if no grid changes after the first step.
bool isStaticAfterFirstStep(const AlignedTranscript &run)
{
    const std::vector<ParsedGrid> &grids = run.getGrids();
    return grids.empty()
           || (grids.size() > 3
               && std::all_of(grids.begin() + 2, grids.end(), [&](const ParsedGrid &grid) {
                      return grids[1].symbols.startsWith(grid.symbols);
                  }));
}

/// Estimates the credit for `ruleIndex` as its accuracy minus the baseline accuracy. A program that
/// empties every cell matches each rule that empties a cell, but also produces that result where
/// the rule does not apply.
double estimateRuleCredit(const AutomatonRuleSet &rules, int typeIndex, int ruleIndex,
                          const std::vector<Observation> &observations)
{
    const RuleAction action = rules.getSpecies(typeIndex).rules[ruleIndex].action;
    const int expectedTypeIndex =
        action.type == RuleAction::Type::Becomes ? rules.findTypeIndex(action.symbol) : typeIndex;
    // Each array is {transition count, count that ended in `expectedTypeIndex`}. `ruleCounts`
    // covers transitions where the rule applies; `baselineCounts` covers transitions with a
    // different expected result.
    std::array<double, 2> ruleCounts{};
    std::array<double, 2> baselineCounts{};
    for (const Observation &observation : observations) {
        const auto [matchedRuleIndex, nextTypeIndex] = observation.evaluateRules(rules, typeIndex);
        if (matchedRuleIndex != ruleIndex && nextTypeIndex == expectedTypeIndex)
            continue;
        std::array<double, 2> &counts = matchedRuleIndex == ruleIndex ? ruleCounts : baselineCounts;
        counts[0] += observation.occurrenceCount;
        counts[1] +=
            observation.nextTypeIndex == expectedTypeIndex ? observation.occurrenceCount : 0;
    }
    const double accuracy = ruleCounts[1] / std::max(1.0, ruleCounts[0]);
    const double baselineAccuracy = baselineCounts[1] / std::max(1.0, baselineCounts[0]);
    return accuracy == 1 && baselineAccuracy < 0.5
               ? 1
               : std::clamp(accuracy - baselineAccuracy, 0.0, maxPartialCredit);
}

CriterionScores estimateRuleCredits(const AnalysisReport &report, const AutomatonRuleSet &rules,
                                    const AutomatonOptions &assumedOptions,
                                    const ProgressReporter &progress)
{
    const LoopHypothesis loopHypothesis{assumedOptions, report.isTransposed};
    const ObservationTable observations(report.runs, rules, loopHypothesis, progress);
    const QList<RuleSet::RuleInfo> ruleInfos = rules.listRules();
    CriterionScores criterionScores;
    for (int typeIndex = 0; typeIndex < rules.getCellTypes().size(); ++typeIndex) {
        for (int ruleIndex = 0; ruleIndex < std::ssize(rules.getSpecies(typeIndex).rules);
             ++ruleIndex)
            criterionScores.insert(
                criteria::makeKey(rules, ruleInfos.at(rules.getRuleId(typeIndex, ruleIndex))),
                estimateRuleCredit(rules, typeIndex, ruleIndex,
                                   observations.getObservations(typeIndex)));
    }
    return criterionScores;
}

OutputCompleteness scoreTranscripts(ScoreResult &result, const AnalysisReport &report,
                                    const AutomatonRuleSet &rules, qsizetype requiredRunCount,
                                    const ProgressReporter &progress)
{
    if (report.rootErrorCount == 0 && report.verdict == AnalysisReport::Verdict::Format)
        return {1, 1};
    const OutputCompleteness completeness = computeCompleteness(report, requiredRunCount);
    const double stepFraction = completeness.stepFraction;

    // A few mutations can explain a static grid, but such output is no evidence of any correct
    // rule.
    const bool isStatic = std::ranges::all_of(
        report.runs, [](const auto &run) { return isStaticAfterFirstStep(*run); });
    if (report.rootErrorCount > 0 && (!report.isExplained || isStatic) && stepFraction > 0) {
        const CriterionScores estimatedScores = estimateRuleCredits(
            report, rules, (isStatic ? rules : *report.studentRules).getOptions(), progress);
        result.criterionScores.insert(estimatedScores);
        // The loop score is the mean of the estimated rule scores, at most 1.
        result.criterionScores[criteria::loop] = std::min(
            1.0,
            std::accumulate(estimatedScores.begin(), estimatedScores.end(), 0.0)
                / static_cast<double>(std::max<qsizetype>(
                    1, estimatedScores.size() - (isStatic ? 0 : report.untestedRules.size()))));
        result.isEstimate = !report.isExplained;
    }
    // If the student's initial state differs from the required one, untested rules get no credit.
    const bool hasWrongSize = std::ranges::any_of(report.runs, [](const auto &run) {
        return !run->getGrids().empty()
               && run->getRunParameters().value_or(RunParameters()).size != run->getSize();
    });
    if (hasWrongSize)
        result.criterionScores[criteria::start] = 0;
    if (report.hasFindingForCriterion(criteria::start) || hasWrongSize || stepFraction < 1) {
        for (const QString &ruleKey : report.untestedRules)
            result.criterionScores[ruleKey] = 0;
    }
    return completeness;
}

class TranscriptScorer final : public Scorer
{
    Q_DECLARE_TR_FUNCTIONS(meadow::TranscriptScorer)

public:
    explicit TranscriptScorer(const AutomatonRuleSet &rules)
        : m_rules(rules)
    {
    }

    QList<Rubric::Criterion> listCriteria() const override
    {
        QList<Rubric::Criterion> result{
            {criteria::start, tr("The seed gives the right start."), tr("The start is wrong."),
             tr("the start"), 2},
            {criteria::loop, tr("Neighbours, edges and the order of updates are right."),
             tr("There is a mistake in the neighbours, the edges or the order of updates."),
             tr("the neighbours, the edges and the order of updates"), 3}};
        for (const RuleSet::RuleInfo &ruleInfo : m_rules.listRules())
            result += Rubric::Criterion::makeForRule(m_rules, ruleInfo);
        return result;
    }

    OutputCompleteness scoreEvidence(ScoreResult &result, const AnalysisReport &report,
                                     qsizetype requiredRunCount,
                                     const ProgressReporter &progress) const override
    {
        return scoreTranscripts(result, report, m_rules, requiredRunCount, progress);
    }

    QString getFallbackCriterion() const override { return criteria::loop; }

private:
    const AutomatonRuleSet &m_rules;
};

} // namespace

std::unique_ptr<Scorer> createTranscriptScorer(const AutomatonRuleSet &rules)
{
    return std::make_unique<TranscriptScorer>(rules);
}

} // namespace meadow
