#include "model/analysis/trace/edition_selection.h"

#include "model/builtin/huglife_edition.h"

namespace meadow {

namespace {

class EditionSelectionMessages
{
    Q_DECLARE_TR_FUNCTIONS(meadow::EditionSelectionMessages)
};

AnalysisReport validateWithClosestEdition(std::span<const Trace> traces,
                                          const ProgressReporter &progress)
{
    AnalysisReport best;
    for (const auto &edition : getEditions()) {
        AnalysisReport report = validateTraces(traces, edition, progress);
        if (!best.reference || report.findings.size() < best.findings.size())
            best = std::move(report);
        else if (report.findings.size() > best.findings.size())
            continue;
        best.bestEditionNames += edition->getMetadata().name;
    }
    return best;
}

} // namespace

AnalysisReport validateAcrossEditions(std::span<const Trace> traces,
                                      const std::shared_ptr<const HugLifeRuleSet> &reference,
                                      const ProgressReporter &progress)
{
    if (!reference)
        return validateWithClosestEdition(traces, progress);
    AnalysisReport report = validateTraces(traces, reference, progress);
    // Skip the comparison with other editions if the rule set is modified, so that students are not
    // told that the unmodified rules would match.
    if (report.verdict != AnalysisReport::Verdict::Different || reference->getMetadata().isModified)
        return report;
    for (const auto &edition : getEditions()) {
        const QString &name = edition->getMetadata().name;
        if (name == reference->getMetadata().name)
            continue;
        const qsizetype findingCount = validateTraces(traces, edition, progress).findings.size();
        if (findingCount < report.findings.size())
            report.findingReductionByEdition[name] =
                static_cast<int>(report.findings.size() - findingCount);
        if (findingCount == 0)
            report.warnings.prepend(
                EditionSelectionMessages::tr(
                    "Under the rules \"%1\", another edition of the assignment, this would match.")
                    .arg(name));
        else if (findingCount < report.findings.size())
            report.warnings.prepend(
                EditionSelectionMessages::tr(
                    "Under the rules \"%1\", another edition of the assignment, there would be only %n finding(s).",
                    nullptr, static_cast<int>(findingCount))
                    .arg(name));
    }
    return report;
}

} // namespace meadow
