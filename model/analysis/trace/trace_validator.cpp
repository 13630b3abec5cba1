#include "model/analysis/trace/trace_validator.h"

#include "model/analysis/criteria.h"
#include "model/analysis/program_output.h"
#include "model/analysis/trace/child_class_check.h"
#include "model/analysis/trace/probe_findings.h"
#include "model/analysis/trace/tic_choice_validator.h"
#include "model/analysis/trace/tic_effect_validator.h"
#include "model/analysis/trace/tic_example.h"
#include "model/core/string_utils.h"

#include <QSet>

#include <cmath>
#include <deque>

namespace meadow {

namespace {

class TraceValidator
{
    Q_DECLARE_TR_FUNCTIONS(meadow::TraceValidator)

public:
    TraceValidator(std::shared_ptr<const HugLifeRuleSet> rules, const ProgressReporter &progress)
        : m_rules(std::move(rules))
        , m_progress(progress)
        , m_report{.subject = AnalysisReport::Subject::Traces, .reference = m_rules}
    {
    }

    AnalysisReport validateAllTraces(std::span<const Trace> traces)
    {
        for (const Trace &trace : traces)
            validateTrace(trace);
        const bool hasFailed = m_report.verdict == AnalysisReport::Verdict::Failed;
        // Findings for creatures that could not be built are added to a probe's report later.
        if (m_report.ticCountsByType.isEmpty() && !hasFailed && !m_report.isProbe())
            m_report.addFinding({.id = FindingId::NoCheckableTic,
                                 .type = Finding::Type::Failure,
                                 .criterion = criteria::completion});
        for (const Finding &finding : m_ticFindings + m_choiceValidator.listRandomnessFindings())
            m_report.addFinding(finding);
        m_exercisedRuleIds += m_choiceValidator.getExercisedRuleIds();
        for (int ruleId = 0; ruleId < m_ruleInfos.size(); ++ruleId) {
            // A creature that a probe could not build already has a finding.
            const bool isSpeciesAbsent =
                m_report.isProbe()
                && !m_report.ticCountsByType.contains(m_ruleInfos.at(ruleId).typeIndex);
            if (!m_exercisedRuleIds.contains(ruleId) && isRuleChecked(*m_rules, ruleId)
                && !isSpeciesAbsent)
                m_report.untestedRules += criteria::makeKey(*m_rules, m_ruleInfos.at(ruleId));
        }
        if (!m_report.ticCountsByType.isEmpty() && !m_report.isProbe())
            reportUncheckedSpecies(!hasFailed
                                   && std::ranges::any_of(traces, &Trace::requiresAllSpecies));
        if (m_choiceValidator.hasReplicatedAtEnergyOne())
            m_report.warnings += formatReplicationAtEnergyOneWarning();
        if (m_ambiguousTicCount > 0)
            m_report.warnings += tr(
                "A creature bears the name of another kind, so the choice in %Ln tic(s) could not be judged.",
                nullptr, m_ambiguousTicCount);
        m_report.isExplained = m_report.verdict <= AnalysisReport::Verdict::Format;
        return m_report;
    }

private:
    void reportUncheckedSpecies(bool isFailure)
    {
        for (const int typeIndex : m_rules->getLivingTypeIndices()) {
            const qint64 ticCount = m_report.ticCountsByType.value(typeIndex);
            const QString className = m_rules->getClassName(typeIndex);
            if (ticCount >= minTicCount
                || !isRuleChecked(*m_rules, m_rules->getRuleId(typeIndex, 0)))
                continue;
            if (isFailure)
                m_report.addFinding(
                    {.id = ticCount == 0 ? FindingId::SpeciesAbsent : FindingId::TooFewTics,
                     .arguments = {{Argument::ClassName, className}},
                     .type = Finding::Type::Failure,
                     .criterion = criteria::completion});
            else if (ticCount == 0)
                m_report.summary =
                    tr("No %1 acts in this trace, so that class was not checked at all.")
                        .arg(className);
        }
    }

    void validateTrace(const Trace &trace)
    {
        m_trace = &trace;
        m_choiceValidator.setTrace(trace, m_nameResolvers.emplace_back(trace, *m_rules));
        m_report.warnings += trace.warnings;
        m_typicalEnergyDeltas.clear();
        for (const TraceRecord &tic : trace.records) {
            if (tic.energyAfter != 0 && tic.hasCallback())
                m_typicalEnergyDeltas.try_emplace({tic.classNameIndex, tic.action},
                                                  tic.energyAfter - tic.energyAfterChoice);
        }
        if (trace.defaultConstructor)
            validateDefaultConstructor(*trace.defaultConstructor);

        for (const TraceRecord &tic : trace.records) {
            if (const qsizetype index = &tic - trace.records.data(); index % 1024 == 0)
                m_progress.reportProgress(index, std::ssize(trace.records));
            if (const int typeIndex = getNameResolver().resolveClass(tic.classNameIndex);
                typeIndex >= 0) {
                validateTic(typeIndex, tic);
                m_report.ticCountsByType[typeIndex] += tic.callCount;
                if (isDirectional(tic.action) && tic.hasChoice())
                    m_report.activeTypeIndices += typeIndex;
            }
        }
        if (trace.probe)
            validateProbe(*trace.probe);
        else
            validateChildClasses();
        reportTextFindings(trace);
    }

    void validateProbe(const ProbeDetails &probe)
    {
        m_report.subject = AnalysisReport::Subject::Creatures;
        for (const Finding &finding :
             listProbeFindings(*m_trace, probe, getNameResolver(), m_rules))
            m_report.addFinding(finding);
        if (!m_trace->records.empty())
            m_report.summary = describeProbeCoverage(*m_trace);
        if (probe.isTruncated)
            m_report.warnings += tr(
                "Your chooseAction is slow, so it was called less often than planned, and a small bias may go unnoticed.");
        // The simulator implements starvation. The creature supplies only its energy, which is
        // checked.
        for (const int typeIndex : m_report.ticCountsByType.keys())
            m_exercisedRuleIds +=
                m_rules->getRuleId(typeIndex, HugLifeRuleSet::starvationRuleIndex);
    }

    void reportTextFindings(const Trace &trace)
    {
        if (trace.crash) {
            Finding finding = makeTextFinding(Finding::Type::Failure, *trace.crash, trace.name);
            if (trace.failure) {
                finding.isInconclusive = trace.failure->isInconclusive;
                finding.errorExcerpt = trace.failure->excerpt;
            }
            m_report.addFinding(finding);
        } else if (trace.failure) {
            m_report.addFinding(makeFailureFinding(*trace.failure, trace.name));
        } else if (trace.records.empty() && !trace.probe) {
            m_report.addFinding(
                makeTextFinding(Finding::Type::Failure, {FindingId::TraceEmpty}, trace.name));
        }
        if (trace.unparsedLines)
            m_report.addFinding(
                makeTextFinding(Finding::Type::Format, *trace.unparsedLines, trace.name));
    }

    const TraceNameResolver &getNameResolver() const { return m_nameResolvers.back(); }

    void validateDefaultConstructor(const Trace::DefaultConstructorInfo &constructorInfo)
    {
        for (const int typeIndex : m_rules->getLivingTypeIndices()) {
            const double expectedEnergy = m_rules->getPrototype(typeIndex).energy();
            if (m_rules->getClassName(typeIndex).compare(constructorInfo.className,
                                                         Qt::CaseInsensitive)
                    != 0
                || constructorInfo.energy == expectedEnergy)
                continue;
            Finding finding =
                makeCreatureFinding(FindingId::DefaultEnergyWrong,
                                    {{Argument::ActualClassName, constructorInfo.className},
                                     {Argument::Expected, expectedEnergy},
                                     {Argument::Actual, constructorInfo.energy}},
                                    *m_rules, typeIndex, criteria::energy);
            finding.fileName = m_trace->name;
            finding.lineNumber = constructorInfo.lineNumber;
            m_report.addFinding(finding);
        }
    }

    void validateChildClasses()
    {
        for (const ChildClassMismatch &mismatch : findChildClassMismatches(*m_trace)) {
            const int typeIndex =
                getNameResolver().resolveClass(mismatch.firstBirth->classNameIndex);
            const auto makeArguments = [&] {
                return FindingArguments{
                    {Argument::ActualClassName, getTruncatedName(mismatch.childClassIndex)}};
            };
            for (int birthIndex = 0; typeIndex >= 0 && birthIndex < mismatch.birthCount;
                 ++birthIndex)
                recordViolation(typeIndex, *mismatch.firstBirth,
                                {TicViolation::ChildClass, FindingId::ChildClassWrong,
                                 criteria::children, makeArguments});
        }
    }

    QString getTruncatedName(int nameIndex) const
    {
        return truncateForMessage(m_trace->stringTable.at(nameIndex));
    }

    void recordViolation(int typeIndex, const TraceRecord &tic, const TicViolation &violation)
    {
        const auto [entry, isNew] =
            m_findingIndices.try_emplace({typeIndex, violation.key}, m_ticFindings.size());
        if (!isNew) {
            Finding &finding = m_ticFindings[entry->second];
            finding.count += tic.callCount;
            // Falls back to the generic ColorWrong id unless a specific cause fits every tic.
            if (violation.id == FindingId::ColorWrong)
                finding.id = violation.id;
            return;
        }
        QStringList neighborNames;
        for (const int nameIndex : tic.neighbors)
            neighborNames += getTruncatedName(nameIndex);
        Finding &finding = m_ticFindings.emplace_back(violation.toFinding(*m_rules, typeIndex));
        finding.arguments.setValue(Argument::Energy, tic.energyBefore);
        finding.arguments.setValue(Argument::Neighbors, neighborNames);
        finding.count = tic.callCount;
        finding.fileName = m_trace->name;
        finding.lineNumber = tic.lineNumber;
        finding.example = makeTicExample(*m_trace, getNameResolver(), tic, m_rules);
    }

    void validateTic(int typeIndex, const TraceRecord &tic)
    {
        const QString &name = m_rules->getCellTypes().at(typeIndex).name;
        const bool hasName =
            tic.scope == TraceRecord::Scope::Tic || tic.scope == TraceRecord::Scope::Construction;
        if (hasName && m_trace->stringTable.at(tic.nameIndex) != name
            && !m_findingIndices.contains({typeIndex, TicViolation::Name})) {
            const auto makeArguments = [&] {
                return FindingArguments{{Argument::Expected, name},
                                        {Argument::Actual, getTruncatedName(tic.nameIndex)}};
            };
            recordViolation(
                typeIndex, tic,
                {TicViolation::Name, FindingId::NameWrong, criteria::name, makeArguments});
        }
        if (std::isnan(tic.energyBefore) || std::isnan(tic.energyAfter)) {
            recordViolation(typeIndex, tic,
                            {TicViolation::NanEnergy, FindingId::EnergyNan, criteria::energy});
            return;
        }
        if (tic.energyBefore < 0 && tic.action == ActionType::Die) {
            m_exercisedRuleIds +=
                m_rules->getRuleId(typeIndex, HugLifeRuleSet::starvationRuleIndex);
            return;
        }
        if (getNameResolver().isAmbiguous(tic))
            ++m_ambiguousTicCount;
        else if (const auto violation = tic.hasChoice()
                                            ? m_choiceValidator.validateChoice(typeIndex, tic)
                                            : std::nullopt)
            recordViolation(typeIndex, tic, *violation);
        TicContext context{&tic == &m_trace->records.back() && !m_trace->probe};
        if (const auto it = m_typicalEnergyDeltas.find({tic.classNameIndex, tic.action});
            it != m_typicalEnergyDeltas.end())
            context.typicalEnergyDelta = it->second;
        for (const TicViolation &violation : validateTicEffects(*m_rules, typeIndex, tic, context))
            recordViolation(typeIndex, tic, violation);
    }

    std::shared_ptr<const HugLifeRuleSet> m_rules;
    const ProgressReporter &m_progress;
    AnalysisReport m_report;
    const Trace *m_trace = nullptr;
    /// One resolver per trace. The example factories in m_choiceValidator point to these resolvers.
    std::deque<TraceNameResolver> m_nameResolvers;
    QList<Finding> m_ticFindings;
    /// Keyed by (type index, violation key).
    std::map<std::pair<int, int>, qsizetype> m_findingIndices;
    TicChoiceValidator m_choiceValidator{m_rules};
    /// Keyed by (class, action).
    std::map<std::pair<int, ActionType>, double> m_typicalEnergyDeltas;
    QSet<int> m_exercisedRuleIds;
    int m_ambiguousTicCount = 0;

    QList<RuleSet::RuleInfo> m_ruleInfos = m_rules->listRules();
};

} // namespace

AnalysisReport validateTraces(std::span<const Trace> traces,
                              const std::shared_ptr<const HugLifeRuleSet> &rules,
                              const ProgressReporter &progress)
{
    return TraceValidator(rules, progress).validateAllTraces(traces);
}

} // namespace meadow
