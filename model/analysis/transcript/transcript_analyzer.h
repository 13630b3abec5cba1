#pragma once

#include "model/analysis/analyzer.h"
#include "model/automaton/automaton_rule_set.h"

namespace meadow {

/// Compares an automaton's transcripts with the reference, and infers the rules that produced the
/// transcripts.
class TranscriptAnalyzer final : public Analyzer
{
public:
    explicit TranscriptAnalyzer(std::shared_ptr<const AutomatonRuleSet> rules)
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
    std::shared_ptr<const AutomatonRuleSet> m_rules;
};

} // namespace meadow
