#include "model/grading/scoring/scoring.h"

#include "model/analysis/criteria.h"
#include "model/analysis/inference/aligned_transcript.h"
#include "model/analysis/wording/finding_wording.h"
#include "model/grading/scoring/scorer.h"

namespace meadow {

namespace {

class ScorerFactory final : public RuleSet::Visitor
{
public:
    void visitRuleSet(const AutomatonRuleSet &rules) override
    {
        scorer = createTranscriptScorer(rules);
    }
    void visitRuleSet(const HugLifeRuleSet &rules) override { scorer = createTraceScorer(rules); }

    std::unique_ptr<Scorer> scorer;
};

std::unique_ptr<Scorer> createScorer(const RuleSet &rules)
{
    ScorerFactory factory;
    rules.acceptVisitor(factory);
    return std::move(factory.scorer);
}

} // namespace

Rubric makeRubric(const Assignment &assignment)
{
    Rubric rubric(createScorer(*assignment.rules)->listCriteria());
    for (const QString &weight : assignment.weights)
        rubric.setWeight(weight);
    return rubric;
}

QString findReasonForNoScore(const AnalysisReport &report)
{
    if (const auto finding = std::ranges::find_if(report.findings, &Finding::isInconclusive);
        finding != report.findings.end())
        return formatGroupTitle(finding->getGroup(), *report.reference);
    if (report.rootErrorCount == 0
        && std::ranges::any_of(report.runs, &AlignedTranscript::hasLastGridMismatch))
        return QCoreApplication::translate(
            "meadow::ScoreResult",
            "The last grid is wrong, and with no single step to judge, the mistake cannot be charged to a rule.");
    return {};
}

ScoreResult computeScores(const AnalysisReport &report, qsizetype requiredRunCount,
                          const ProgressReporter &progress)
{
    ScoreResult result;
    const std::unique_ptr<Scorer> scorer = createScorer(*report.reference);
    const Rubric rubric(scorer->listCriteria());
    for (const Rubric::Criterion &criterion : rubric.getCriteria())
        result.criterionScores.insert(criterion.key, 1);
    if (report.verdict == AnalysisReport::Verdict::Match)
        return result;

    const OutputCompleteness completeness =
        scorer->scoreEvidence(result, report, requiredRunCount, progress);
    for (const Finding &finding : report.findings) {
        for (const QString &criterion : finding.getCriteria()) {
            // An estimated score already includes the effect of unverified findings.
            if (result.criterionScores.value(criterion) == 1
                || (result.criterionScores.contains(criterion) && !result.isEstimate))
                result.criterionScores[criterion] = 0;
        }
    }
    if (result.isEstimate && report.hasFindingForCriterion(criteria::loop))
        result.criterionScores[criteria::loop] = 0;
    if (std::ranges::all_of(result.criterionScores, [](double credit) { return credit == 1; }))
        result.criterionScores[scorer->getFallbackCriterion()] = 0;
    for (auto &&[key, credit] : result.criterionScores.asKeyValueRange())
        credit *= key == criteria::start || key == criteria::format ? completeness.startedFraction
                                                                    : completeness.stepFraction;
    return result;
}

} // namespace meadow
