#include "model/analysis/criteria.h"
#include "model/analysis/trace/trace_validator.h"
#include "model/builtin/huglife_edition.h"
#include "model/grading/scoring/scorer.h"

namespace meadow {

namespace {

void scoreCreature(ScoreResult &result, const AnalysisReport &report, const HugLifeRuleSet &rules,
                   int typeIndex)
{
    const QString prefix = criteria::makeKey(rules, typeIndex, {});
    // A creature that always stays matches every STAY rule even if no rule is implemented.
    const CreatureSpecies *species = rules.getSpecies(typeIndex);
    const bool isStatic = species && !report.activeTypeIndices.contains(typeIndex)
                          && std::ranges::any_of(species->rules, [](const CreatureRule &rule) {
                                 return isDirectional(rule.action.type);
                             });
    const double ticCoverage =
        std::min(1.0, static_cast<double>(report.ticCountsByType.value(typeIndex))
                          / (report.isProbe() ? 1 : minTicCount));
    for (auto &&[key, credit] : result.criterionScores.asKeyValueRange()) {
        // A probe invokes the callbacks regardless of the chosen action.
        const bool isActionIndependent =
            key == prefix + criteria::name || key == prefix + criteria::color
            || (report.isProbe()
                && (key == prefix + criteria::energy || key == prefix + criteria::children));
        if (key.startsWith(prefix))
            credit = (isStatic && !isActionIndependent)
                             || (report.verdict == AnalysisReport::Verdict::Failed
                                 && report.untestedRules.contains(key))
                         ? 0
                         : ticCoverage;
    }
}

class TraceScorer final : public Scorer
{
    Q_DECLARE_TR_FUNCTIONS(meadow::TraceScorer)

public:
    explicit TraceScorer(const HugLifeRuleSet &rules)
        : m_rules(rules)
    {
    }

    QList<Rubric::Criterion> listCriteria() const override
    {
        QList<Rubric::Criterion> result;
        const QList<RuleSet::RuleInfo> ruleInfos = m_rules.listRules();
        for (int ruleId = 0; ruleId < ruleInfos.size(); ++ruleId) {
            const RuleSet::RuleInfo &ruleInfo = ruleInfos.at(ruleId);
            const int typeIndex = ruleInfo.typeIndex;
            if (!isRuleChecked(m_rules, ruleId))
                continue;
            result += Rubric::Criterion::makeForRule(m_rules, ruleInfo);
            if (ruleId + 1 < ruleInfos.size() && ruleInfos.at(ruleId + 1).typeIndex == typeIndex)
                continue;
            const QString className = m_rules.getClassName(typeIndex);
            result +=
                {{criteria::makeKey(m_rules, typeIndex, criteria::energy),
                  tr("A %1's energy follows its actions.").arg(className),
                  tr("A %1's energy changes wrongly.").arg(className),
                  tr("a %1's energy").arg(className), 3},
                 {criteria::makeKey(m_rules, typeIndex, criteria::children),
                  tr("A %1 shares its energy with a new child.").arg(className),
                  tr("A %1 replicates wrongly.").arg(className),
                  tr("how a %1 replicates").arg(className)},
                 {criteria::makeKey(m_rules, typeIndex, criteria::color),
                  tr("A %1 has the right colour.").arg(className),
                  tr("A %1 has the wrong colour.").arg(className),
                  tr("a %1's colour").arg(className)},
                 {criteria::makeKey(m_rules, typeIndex, criteria::name),
                  tr("A %1 has the right name.").arg(className),
                  tr("A %1 has the wrong name.").arg(className), tr("a %1's name").arg(className)}};
        }
        return result;
    }

    OutputCompleteness scoreEvidence(ScoreResult &result, const AnalysisReport &report,
                                     qsizetype /*requiredRunCount*/,
                                     const ProgressReporter & /*progress*/) const override
    {
        for (const int typeIndex : m_rules.getLivingTypeIndices())
            scoreCreature(result, report, m_rules, typeIndex);
        return report.ticCountsByType.isEmpty() ? OutputCompleteness() : OutputCompleteness{1, 1};
    }

    QString getFallbackCriterion() const override { return criteria::completion; }

private:
    const HugLifeRuleSet &m_rules;
};

} // namespace

std::unique_ptr<Scorer> createTraceScorer(const HugLifeRuleSet &rules)
{
    return std::make_unique<TraceScorer>(rules);
}

} // namespace meadow
