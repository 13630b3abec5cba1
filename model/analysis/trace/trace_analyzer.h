#pragma once

#include "model/analysis/analyzer.h"
#include "model/huglife/huglife_rule_set.h"

namespace meadow {

/// Validates HugLife traces or a probe report. If the rules are null, uses the edition that the
/// first output names, or else the edition with the fewest findings.
class TraceAnalyzer final : public Analyzer
{
    Q_DECLARE_TR_FUNCTIONS(meadow::TraceAnalyzer)

public:
    explicit TraceAnalyzer(std::shared_ptr<const HugLifeRuleSet> rules)
        : m_rules(std::move(rules))
    {
    }

    AnalysisReport analyzeOutputs(std::span<const OutputReader> readers,
                                  const ProgressReporter &progress) const override;
    QList<RunParameters> generateSuite(const QString &key,
                                       const ProgressReporter &progress) const override;
    CoverageGaps findSuiteGaps(const QList<RunParameters> &runs) const override;
    std::optional<RunParameters>
    findCounterexample(const AnalysisReport &report,
                       const ProgressReporter &progress) const override;

private:
    std::shared_ptr<const HugLifeRuleSet> m_rules;
};

} // namespace meadow
