#include "model/analysis/analysis_report.h"

#include "model/analysis/criteria.h"
#include "model/core/string_utils.h"

namespace meadow {

void AnalysisReport::addFinding(const Finding &finding)
{
    const FindingGroup group = finding.getGroup();
    const auto duplicate = std::ranges::find_if(findings, [&](const Finding &other) {
        return other.type == finding.type && other.fileName != finding.fileName
               && !other.otherFileNames.contains(finding.fileName) && !other.example
               && (!other.location || other.criterion == criteria::start)
               && other.getGroup() == group;
    });
    if (duplicate != findings.end()) {
        duplicate->count += finding.count;
        duplicate->otherFileNames += finding.fileName;
        return;
    }
    findings.insert(std::ranges::upper_bound(findings, finding.type, {}, &Finding::type), finding);
    Verdict findingVerdict =
        finding.type == Finding::Type::Format ? Verdict::Format : Verdict::Different;
    if (finding.type == Finding::Type::Failure)
        findingVerdict = Verdict::Failed;
    verdict = std::max(verdict, findingVerdict);
}

QString AnalysisReport::getVerdictKey(Verdict verdict)
{
    return QStringList{u"match"_s, u"format"_s, u"different"_s, u"failed"_s}.at(
        static_cast<int>(verdict));
}

bool AnalysisReport::hasFindingForCriterion(const QString &criterion) const
{
    return std::ranges::count(findings, criterion, &Finding::criterion) > 0;
}

bool AnalysisReport::isInconclusive() const
{
    return std::ranges::any_of(findings, &Finding::isInconclusive);
}

} // namespace meadow
